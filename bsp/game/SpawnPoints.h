#pragma once

#include "bsp/Map.h"

#include <glm/vec3.hpp>

#include <optional>

namespace squall::bsp {

struct SpawnPoint {
    /// The player's origin, not the eye.
    glm::vec3 origin{0};
    float yaw = 0;
};

/// The player start, else any spawn point, else an open place.
SpawnPoint findStart(const Map& map);

/// The point itself if it is in an empty leaf of the world, else a near one that is, with whole x and y and the same
/// z. Nothing if the map has no such place at that height.
std::optional<glm::vec3> emptyPointNear(const Map& map, glm::vec3 point);

} // namespace squall::bsp
