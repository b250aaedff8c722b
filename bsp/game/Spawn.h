#pragma once

#include "bsp/Entity.h"
#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "bsp/game/Movers.h"

#include <optional>

namespace squall::bsp {

// What the games' own code does with an entity when the map starts.

/// Adds the entity to Map::brushEntities, and its state to Map::spawnStates.
void spawnBrushEntity(Map& map, const BrushEntity& brushEntity, const EntitiesByName& named);

/// Returns nothing unless the entity shows a sprite from the start.
std::optional<SpriteState> spawnSprite(const Map& map, const Entity& entity);

} // namespace squall::bsp
