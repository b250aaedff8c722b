#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "bsp/Visibility.h"
#include "viewer/Camera.h"
#include "weather/model/Weather.h"
#include "weather/systems/Obstacles.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace squall::viewer {

struct ScoredView {
    Camera camera;
    /// From 0, for an eye in a wall or under water, to 1.
    float score = 0;
};

/// Judges views by a fan of rays, without drawing them. The map and the states must outlive it.
class Outlook {
public:
    /// With no weather, or one without drips, the open sky stands in for it.
    Outlook(const bsp::Map& map, const bsp::EntityStates& states, const std::optional<weather::Weather>& weather = {});

    /// A guess from three rays at how good the views from an eye are, from 0 to 1.
    float promiseOf(glm::vec3 eye);
    /// The best level view from an eye, by a coarse fan all round.
    ScoredView bestFrom(glm::vec3 eye);
    /// By a finer fan, over 90 degrees whatever the camera's field of view.
    float scoreOf(const Camera& camera);

private:
    /// What a ray shows.
    struct Sight {
        float distance = 0;
        /// From 0 to 1, as it is drawn.
        float brightness = 0;
        /// How far off the first glass or grating on the way is, else `distance`.
        float clearance = 0;
        /// Null for the sky, and where the map has no face.
        const bsp::Face* face = nullptr;
        bool isSky = false;
        bool isGround = false;
    };
    struct Slice;

    bool standAt(glm::vec3 eye);
    Sight look(glm::vec3 direction) const;
    bool isSky(const bsp::Face& face) const;
    bool isInWeather(glm::vec3 point) const;
    Slice sliceAt(float yaw, float pitch, int rows) const;
    float judge(std::span<const Slice> slices) const;

    const bsp::Map& map_;
    const bsp::EntityStates& states_;
    std::optional<weather::Weather> weather_;
    weather::Obstacles obstacles_;
    /// For each texture, whether the mapper has named it as sky.
    std::vector<bool> isNamedSky_;

    glm::vec3 eye_{0};
    bool isOutdoors_ = false;
    bsp::Pvs pvs_;
    /// The brush entities that are drawn for this eye, in Map::brushEntities.
    std::vector<std::uint32_t> drawn_;
};

} // namespace squall::viewer
