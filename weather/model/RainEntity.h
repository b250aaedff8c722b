#pragma once

#include "bsp/Entity.h"
#include "bsp/base/Text.h"

#include <glm/vec3.hpp>

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace squall::weather {

inline constexpr int notInDeathmatchFlag = 2048;

/// The longest key and value that the map compilers accept.
inline constexpr std::size_t maxKeyBytes = 31;
inline constexpr std::size_t maxValueBytes = 1023;

/// What the settings, the modifiers and the effects share.
struct RainEntity {
    glm::vec3 origin{0};
    int spawnflags = 0;
    /// The keys that have no member, in order and as the file's bytes.
    std::vector<bsp::KeyValue> otherKeys;
    /// The index of the map's entity that this was read from. A stale or repeated index does no harm when writing.
    std::optional<std::size_t> source;

    bool spawns(bool isDeathmatch) const { return !isDeathmatch || (spawnflags & notInDeathmatchFlag) == 0; }
    bool operator==(const RainEntity&) const = default;
};

/// keyProblem and valueProblem say why an entity cannot hold the text, or return nothing if it can.
std::optional<Text> keyProblem(std::string_view key);
std::optional<Text> valueProblem(std::string_view value);

} // namespace squall::weather
