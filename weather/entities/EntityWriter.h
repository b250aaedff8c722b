#pragma once

#include "bsp/Map.h"
#include "bsp/base/Text.h"
#include "weather/entities/EntityFile.h"
#include "weather/model/Effect.h"
#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"

#include <string>
#include <vector>

namespace squall::weather {

struct WrittenEntities {
    /// The entity text, with no NUL at the end.
    std::string text;
    std::vector<Text> warnings;
};

/// Makes the file's rain entities, effects and story read as `rainEntities`, or removes them if that is empty. Only
/// changed values differ, and all else stays byte for byte. The file need not be the one that `rainEntities` was read
/// from. Entities that were read under another profile get this one's class names. A new or moved origin is shifted in
/// x and y into an empty leaf of `map`. Throws Error, which names no file, for a new name, key or value that the syntax
/// cannot hold, and for a story whose triggers the file lacks.
WrittenEntities writeRainEntities(const EntityFile& file, const RainEntities& rainEntities, const Profile& profile,
                                  const bsp::Map& map);

/// The entities alone, for no map in particular. readWeather reads them back, but for the fog of worldspawn.
std::string rainEntitiesAsText(const RainEntities& rainEntities, const Profile& profile);
/// All the effects, in the same way.
std::string effectsAsText(const std::vector<Effect>& effects);
/// The entities alone, placed and wired for this map, as a level editor pastes them. The warnings list the keys that
/// the mapper must then set by hand.
WrittenEntities rainEntitiesForEditor(const RainEntities& rainEntities, const Profile& profile, const bsp::Map& map);
/// A source that holds the same, after a worldspawn with no brushes.
WrittenEntities weatherAsSource(const RainEntities& rainEntities, const Profile& profile, const bsp::Map& map);

} // namespace squall::weather
