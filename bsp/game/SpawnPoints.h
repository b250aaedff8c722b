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

/// Whether the map has no level change, and either several deathmatch spawn points or one and no player start.
bool looksLikeDeathmatch(const Map& map);

/// The point itself, or a near one with whole x and y and the same z, at which an entity does not make a compile leak:
/// in an empty leaf if that height has one, else in a liquid or in the sky, from which compilers do not flood.
std::optional<glm::vec3> leakFreePointNear(const Map& map, glm::vec3 point);

} // namespace squall::bsp
