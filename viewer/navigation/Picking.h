#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "viewer/Camera.h"
#include "viewer/Projection.h"
#include "viewer/Scene.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>

namespace squall::viewer {

/// Whether a point in a face's plane is inside each of its edges, or less than `margin` outside.
bool isWithinEdges(const bsp::Map& map, const bsp::Face& face, glm::vec3 point, float margin);

/// What a ray meets first. Everything is empty if it meets nothing.
struct Pick {
    /// An index in Map::entities(). The world is no entity here.
    std::optional<std::uint32_t> entity;
    /// An index in Map::faces, for the world and for a brush entity that is drawn.
    std::optional<std::uint32_t> face;
    std::optional<glm::vec3> point;
};

/// Meets walls, and the entities that the options show. Projection::rayThrough gives the ray under the cursor.
/// Models are met as they are posed at `time`, the scene's clock.
Pick pick(const bsp::Map& map, const bsp::EntityStates& states, const Ray& ray, const ViewOptions& options,
          double time = 0);

/// Drags the spawn plane up and down so that the grabbed point stays level with the cursor.
class HeightDrag {
public:
    /// Empty unless the ray meets the spawn square, as drawn around this camera, before any wall.
    static std::optional<HeightDrag> grab(const bsp::Map& map, const Camera& camera, const weather::Weather& weather,
                                          const Ray& ray);

    /// The spawn plane's height for the ray under the cursor.
    float heightAt(const Ray& ray) const;

private:
    HeightDrag(glm::vec3 handle, const Ray& ray) : handle_(handle), firstRay_(ray) {}

    float riseAlong(const Ray& ray) const;

    glm::vec3 handle_;
    Ray firstRay_;
};

} // namespace squall::viewer
