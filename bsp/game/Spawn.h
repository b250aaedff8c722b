#pragma once

#include "bsp/Entity.h"
#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "bsp/game/Movers.h"

#include <glm/vec3.hpp>

#include <optional>

namespace squall::bsp {

// What the games' own code does with an entity when the map starts.

/// Adds the entity to Map::brushEntities, and its state to Map::spawnStates.
void spawnBrushEntity(Map& map, const BrushEntity& brushEntity, const EntitiesByName& named);

/// The origin of the first env_sky that is switched on, unless it lies in solid.
std::optional<glm::vec3> findSkyRoom(const Map& map);

/// Returns nothing unless the entity shows a sprite from the start.
std::optional<SpriteState> spawnSprite(const Map& map, const Entity& entity);

} // namespace squall::bsp
