#pragma once

#include "bsp/Entity.h"
#include "bsp/EntityState.h"
#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "bsp/game/EntityClass.h"

#include <cstdint>
#include <string_view>
#include <unordered_map>

namespace squall::bsp {

/// The first entity with each targetname.
using EntitiesByName = std::unordered_map<std::string_view, const Entity*>;

EntitiesByName entitiesByName(const Map& map);

/// Where a brush entity stands when the map starts: doors may start open, lifts down, and trains at their first stop.
Pose startingPose(const Map& map, const BrushEntity& brushEntity, const EntityClass& entityClass,
                  const EntitiesByName& named);

/// Gives one of Map::brushEntities a new pose, and works out its bounds and the clusters that it touches there.
void moveBrushEntity(const Map& map, EntityStates& states, std::uint32_t brushEntity, const Pose& pose);

} // namespace squall::bsp
