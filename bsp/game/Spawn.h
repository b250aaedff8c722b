#pragma once

#include "bsp/Entity.h"
#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "bsp/game/EntityClass.h"
#include "bsp/game/Movers.h"

#include <glm/vec3.hpp>

#include <optional>

namespace squall::bsp {

// What the games' own code does with an entity when the map starts.

/// Reads rendermode, rendercolor and renderamt. The alpha is 0 for an entity that they hide.
Appearance entityAppearance(const Entity& entity);

/// Whether a sprite or a beam starts switched off, as it does if it has a name and lacks its flag to start on.
bool waitsToBeFired(const Entity& entity, const EntityClass& entityClass);

/// Adds the entity to Map::brushEntities, and its state to Map::spawnStates.
void spawnBrushEntity(Map& map, const BrushEntity& brushEntity, const EntitiesByName& named);

/// The origin of the first env_sky that is switched on, unless it lies in solid.
std::optional<glm::vec3> findSkyRoom(const Map& map);

/// Returns nothing unless the entity shows a sprite, from the start or once it is fired.
std::optional<SpriteState> spawnSprite(const Map& map, const Entity& entity);

} // namespace squall::bsp
