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

/// keyProblem, valueProblem and nameProblem say why an entity cannot hold the text, or return nothing if it can.
std::optional<Text> keyProblem(std::string_view key);
std::optional<Text> valueProblem(std::string_view value);
/// An empty name is fine: it makes a modifier constant.
std::optional<Text> nameProblem(std::string_view name);
/// Checks a pair that is meant for RainEntity::otherKeys.
std::optional<Text> pairProblem(const bsp::KeyValue& pair, Owner owner);

/// Whether Settings or Modifier has a member for the key, so that it is not among the other keys.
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
