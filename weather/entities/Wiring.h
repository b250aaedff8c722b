#pragma once

#include "bsp/Entity.h"
#include "bsp/Map.h"
#include "bsp/base/Text.h"
#include "weather/entities/EntityFile.h"
#include "weather/model/RainEntities.h"
#include "weather/model/Story.h"

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

// A story as stock entities. The lists of entities here keep the file's indices, and each entity keeps those of its
// pairs: what is taken out stays as an entity with no pairs, or as an empty pair.
namespace squall::weather {

struct StoredStory {
    Story story;
    /// The file's entities as they would be without the story.
    std::vector<bsp::Entity> bare;
    /// The entities that the wiring is joined to, under the references that it was written with. They hold even if the
    /// mapper has since moved an entity.
    std::vector<std::pair<EntityRef, std::size_t>> bindings;
};

/// Reads the wiring that Squall wrote, with any delays and names that have been edited in it since. Never fails.
StoredStory readStory(const EntityFile& file);

struct Wiring {
    /// The bare entities with the story's key changes.
    std::vector<bsp::Entity> changed;
    /// The same with the cues joined up, and then Squall's entities, which have no origins yet.
    std::vector<bsp::Entity> wired;
    /// The entity of each track's cue, and of each key change, where there is one.
    std::vector<std::optional<std::size_t>> cues;
    std::vector<std::optional<std::size_t>> changedEntities;
    /// Why the file cannot hold the whole story. What is at fault is left loose.
    std::vector<Text> problems;
};

/// Wires the story of `rainEntities` in place of the stored one. `map` tells what each class is.
Wiring wireStory(const EntityFile& file, const StoredStory& stored, const RainEntities& rainEntities,
                 const bsp::Map& map);

/// Whether a multi_manager can have this name for a key, with room for the number of a repeated one.
bool canBeListed(std::string_view name);

/// The index of the last pair that equals this one.
std::optional<std::size_t> findPair(const bsp::Entity& entity, const bsp::KeyValue& pair);
/// The pair's value as the seconds of a delay, held to a story's limits.
float delayIn(const bsp::KeyValue& pair);
/// The pair of this key that counts, or an empty pair.
bsp::KeyValue pairOf(const bsp::Entity& entity, std::string_view key);

} // namespace squall::weather
