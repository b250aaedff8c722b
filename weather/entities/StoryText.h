#pragma once

#include "bsp/Map.h"
#include "bsp/base/Text.h"
#include "weather/entities/EntityFile.h"
#include "weather/model/RainEntities.h"

#include <string>
#include <vector>

// The story's part of what EntityWriter.h writes.
namespace squall::weather {

/// The file's text with the story of `rainEntities` in place of its own. Throws Error.
std::string textWithStory(const EntityFile& file, const RainEntities& rainEntities, const bsp::Map& map);
/// The story's entities, joined to nothing.
std::string looseStoryText(const RainEntities& rainEntities);
/// The story's entities as they would be in this map. Adds a sentence for each key of the mapper's that must change.
std::string storyTextForEditor(const RainEntities& rainEntities, const bsp::Map& map, std::vector<Text>& steps);

} // namespace squall::weather
