#pragma once

#include "bsp/Entity.h"
#include "weather/entities/EntityFile.h"
#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"

#include <span>
#include <vector>

namespace squall::weather {

struct RainEntitiesReading {
    /// The values as the mapper meant them, which may not be how the game reads them.
    RainEntities rainEntities;
    /// Writing with RainEntities::respellsNumbers set cures these misreadings.
    std::vector<Misreading> misreadings;
};

/// Reads the entities of the profile's two classes, and the effects. Never fails: where a value's meaning is unclear,
/// the game's reading is taken and listed.
RainEntitiesReading readRainEntities(std::span<const bsp::Entity> entities, const Profile& profile);
/// The same with the story.
RainEntitiesReading readWeather(const EntityFile& file, const Profile& profile);

/// readSettings and readModifier read one entity, whatever its class. The misreadings name no entity index.
Settings readSettings(const bsp::Entity& entity, std::vector<Misreading>& misreadings);
Modifier readModifier(const bsp::Entity& entity, std::vector<Misreading>& misreadings);

} // namespace squall::weather
