#pragma once

#include "bsp/Entity.h"
#include "bsp/base/Text.h"
#include "weather/model/Fields.h"
#include "weather/model/RainEntities.h"

#include <glm/vec3.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace squall::weather {

/// Checks a pair that is meant for RainEntity::otherKeys.
std::optional<Text> pairProblem(const bsp::KeyValue& pair, Owner owner);

/// Whether this kind of entity has a member for the key, so that it is not among the other keys.
bool isOwnKey(Owner owner, std::string_view key);

std::string formatOrigin(glm::vec3 origin);

/// Writes one `"key" "value"` a line, in UTF-8 that is safe to show.
std::string keysAsText(std::span<const bsp::KeyValue> keys);

struct KeysReading {
    std::vector<bsp::KeyValue> keys;
    /// The problem names the line and the reason. It is empty if the text is good.
    Text problem;
};

/// Reads edited raw text; the quotes may be left out. A line that still shows one of `previous` keeps its bytes.
KeysReading keysFromText(std::string_view text, Owner owner, std::span<const bsp::KeyValue> previous);

} // namespace squall::weather
