#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <memory>
#include <span>

namespace squall::bsp {

/// The one light that falls on a whole model. With c = normal · direction, a vertex shows its texel times
/// colour × (ambient + shade × (1 - max(0, (c + 0.4953) / 1.4953))) / 255.
struct ModelLight {
    float ambient = 255;
    float shade = 0;
    /// The largest channel is 1, or up to 2 in a game that brightens its models.
    glm::vec3 colour{1};
    /// The way that the light travels, as a unit vector.
    glm::vec3 direction{0, 0, -1};

    bool operator==(const ModelLight&) const = default;
};

/// Finds the light on a map's model entities, tracing for each only once. The map must outlive it.
class ModelLights {
public:
    explicit ModelLights(const Map& map);
    ~ModelLights();

    /// `modelEntity` is an index in Map::modelEntities. A style weighs 1 at the letter 'm'. Allocates nothing.
    ModelLight on(std::uint32_t modelEntity, const EntityStates& states, std::span<const float, 256> styleWeights);
    /// Whether that light comes in part from a style whose pattern changes. Valid after `on`.
    bool flickers(std::uint32_t modelEntity, const EntityStates& states) const;

private:
    struct Probes;
    std::unique_ptr<Probes> probes_;
};

} // namespace squall::bsp
