#pragma once

#include "bsp/Entity.h"
#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"

#include <string>
#include <string_view>
#include <vector>

namespace squall::weather {

/// A rain entity of either kind as the keys that a map stores, each in its plainest spelling.
struct EntityKeys {
    /// The keys that Squall edits: the same keys in the same order for one kind. An empty value stands for no key.
    std::vector<bsp::KeyValue> own;
    std::vector<bsp::KeyValue> other;

    bool operator==(const EntityKeys&) const = default;
};

EntityKeys keysOf(const Settings& settings, const Profile& profile);
EntityKeys keysOf(const Modifier& modifier, const Profile& profile);

/// The text of a new entity, from '{' to '}'.
std::string newEntityText(const EntityKeys& keys, std::string_view lineEnd);

/// The entity's text, which means `before`, with the least change that makes it mean `after`.
std::string editedEntityText(std::string_view text, const bsp::Entity& entity, const EntityKeys& before,
                             const EntityKeys& after, bool respellsNumbers);

/// The text with its last entity closed, if it was cut short. Only the remains of a half-written pair are lost.
bsp::EntityText closedEntityText(const bsp::EntityText& text);

} // namespace squall::weather
