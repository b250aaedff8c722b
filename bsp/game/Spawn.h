#pragma once

#include "bsp/Contents.h"
#include "bsp/Entity.h"
#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "bsp/game/EntityClass.h"
#include "bsp/game/Movers.h"

#include <glm/vec3.hpp>

#include <cstddef>
#include <optional>
#include <string>

namespace squall::bsp {

// What the games' own code does with an entity when the map starts.

inline constexpr int lightStyleCount = 256;

/// The keys rendermode, rendercolor and renderamt as they are written, whether or not the mode reads them.
Appearance renderKeys(const Entity& entity);

/// What those keys make of a model, a brush entity or a sprite. The alpha is 0 for an entity that they hide.
Appearance modelAppearance(Appearance keys);
Appearance brushAppearance(Appearance keys);
Appearance spriteAppearance(Appearance keys);

/// Whether the key "effects" hides the entity.
bool hasNoDrawEffect(const Entity& entity);

/// The angles of a sprite or a model, after EntityClass::rollsByYaw.
glm::vec3 shownAngles(const Entity& entity, const EntityClass& entityClass);

/// Whether a brush entity starts hidden, or a trigger or a track switched off.
bool startsOff(const Entity& entity, const EntityClass& entityClass);

/// Whether the game leaves the entity out at every skill.
bool isLeftOut(const Map& map, const Entity& entity);

/// What a brush entity is made of while it is shown.
Contents contentsOf(const Map& map, const Entity& entity, const EntityClass& entityClass);

/// Whether a trigger that is switched on does damage. Maps heal with negative damage.
bool doesDamage(const Entity& entity);

/// The style that a light switches, if it has one of its own.
std::optional<std::size_t> switchedStyle(const Entity& light);

/// The letters that a light gives its style.
std::string lightPattern(const Entity& light, bool isOn);

/// Whether a sprite or a beam starts switched off, as it does if it has a name and lacks its flag to start on.
bool waitsToBeFired(const Entity& entity, const EntityClass& entityClass);

/// Adds the entity to Map::brushEntities, and its state to Map::spawnStates.
void spawnBrushEntity(Map& map, const BrushEntity& brushEntity, const EntitiesByName& named);

/// The origin of the first env_sky that is switched on, unless it lies in solid.
std::optional<glm::vec3> findSkyRoom(const Map& map);

/// Returns nothing unless the entity shows a sprite, from the start or once it is fired.
std::optional<SpriteState> spawnSprite(const Map& map, const Entity& entity);

} // namespace squall::bsp
