#pragma once

#include "bsp/Entity.h"
#include "bsp/base/Text.h"
#include "bsp/base/TextEdits.h"
#include "weather/entities/EntityFile.h"
#include "weather/model/Effect.h"
#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace squall::weather {

/// A rain entity of any kind as the keys that a map stores, each in its plainest spelling.
struct EntityKeys {
    /// The keys that Squall edits: the same keys in the same order for one kind. An empty value stands for no key.
    std::vector<bsp::KeyValue> own;
    std::vector<bsp::KeyValue> other;

    bool operator==(const EntityKeys&) const = default;
};

EntityKeys keysOf(const Settings& settings, const Profile& profile);
EntityKeys keysOf(const Modifier& modifier, const Profile& profile);
EntityKeys keysOf(const Effect& effect, const Profile& profile);

/// The text of a new entity, from '{' to '}'.
std::string newEntityText(const EntityKeys& keys, std::string_view lineEnd);

/// Puts a new entity's text after the file's last entity.
void appendEntityText(TextEdits& edits, const EntityFile& file, const std::string& text);
/// Throws the Error for a pair that the syntax cannot hold.
[[noreturn]] void refusePair(const bsp::KeyValue& pair, const Text& problem);
/// Throws the Error for a text that does not read back as it was written.
[[noreturn]] void refuseAsMisread();

/// The entity's text, which means `before`, with the least change that makes it mean `after`.
std::string editedEntityText(const EntityFile& file, std::size_t which, const EntityKeys& before,
                             const EntityKeys& after, bool respellsNumbers);

/// The entity's text with these pairs in the places of its own, and any more after them. An empty pair is removed.
std::string editedEntityText(const EntityFile& file, std::size_t which, const std::vector<bsp::KeyValue>& pairs);

/// The file with its last entity closed, if it was cut short. Only the remains of a half-written pair are lost.
EntityFile closedEntityFile(const EntityFile& file);

} // namespace squall::weather
