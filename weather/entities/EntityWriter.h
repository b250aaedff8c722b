#pragma once

#include "bsp/Entity.h"
#include "bsp/Map.h"
#include "bsp/base/Text.h"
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

/// Makes the text's rain entities read as `rainEntities`, or removes them if that is empty. Only changed values differ,
/// and all else stays byte for byte. The text need not be the one that `rainEntities` was read from. Entities that were
/// read under another profile get this one's class names. A new or moved origin is shifted in x and y into an empty
/// leaf of `map`. Throws Error, which names no file, for a new name, key or value that the syntax cannot hold.
WrittenEntities writeRainEntities(const bsp::EntityText& text, const RainEntities& rainEntities, const Profile& profile,
                                  const bsp::Map& map);

/// The entities alone, as a level editor pastes them. parseEntities and readRainEntities read them back.
std::string rainEntitiesAsText(const RainEntities& rainEntities, const Profile& profile);

/// The text of rainEntitiesAsText, with new and moved origins shifted as writeRainEntities would shift them.
WrittenEntities rainEntitiesForEditor(RainEntities rainEntities, const Profile& profile, const bsp::Map& map);

} // namespace squall::weather
