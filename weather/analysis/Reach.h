#pragma once

#include "bsp/Map.h"
#include "weather/analysis/Floors.h"

#include <stop_token>

namespace squall::weather {

/// Sets Floor::isReached on what a player can get to from the spawn points, teleport exits and pickups, by walking,
/// jumping, falling, swimming, ladders and lifts. In a map with none of these, every floor counts.
void markReachedFloors(const bsp::Map& map, Floors& floors, const std::stop_token& stop);

} // namespace squall::weather
