#pragma once

#include "bsp/EntityState.h"
#include "bsp/Geometry.h"
#include "bsp/Map.h"

#include <cstdint>
#include <optional>

namespace squall::bsp {

/// The index in Map::brushEntities of an entity of Map::entities(). Nothing unless it is a brush entity.
std::optional<std::uint32_t> brushEntityOf(const Map& map, std::uint32_t entity);

/// Where an entity of Map::entities() is in the world. Nothing for one that has no place, such as worldspawn.
std::optional<Box> entityBox(const Map& map, const EntityStates& states, std::uint32_t entity);

} // namespace squall::bsp
