#pragma once

#include "bsp/Entity.h"
#include "weather/model/Fields.h"
#include "weather/model/RainEntity.h"

#include <glm/vec3.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace squall::weather {

/// Squall plays and edits no more of a map's effects than this. The rest are kept as they are.
inline constexpr std::size_t maxEffects = 256;

/// An entity of fog, or of a weather system other than BUzer's. Its values stay in `otherKeys` as they were written,
/// since what they mean depends on the game: read them through the fields of its EffectClass.
struct Effect : RainEntity {
    /// An effect of the class worldspawn holds only that entity's keys for fog.
    std::string className;
    /// The targetname, as the file's bytes.
    std::string name;

    bool isWorld() const { return className == "worldspawn"; }
    bool isFog() const { return isWorld() || className == "env_fog"; }
    bool isBrush() const { return className.starts_with("func_"); }
    bool isSnow() const { return className.find("snow") != std::string::npos; }
    bool has(std::string_view key) const;
    /// The last value of the key, or empty. On worldspawn the key may also start with an underscore.
    std::string_view value(std::string_view key) const;
    void set(std::string_view key, std::string text);

    bool operator==(const Effect&) const = default;
};

/// An index into RainEntities::effects, or none.
using EffectIndex = std::optional<std::size_t>;

/// The text of a field: its key's value, or the words of it that are the field's.
std::string textOf(const Effect& effect, const FieldInfo& info);
/// A number or a flag as the game's client receives it.
double valueOf(const Effect& effect, const FieldInfo& info);
void setValue(Effect& effect, const FieldInfo& info, double value);
/// A colour as the game's client receives it, from 0 to 255.
glm::vec3 colourOf(const Effect& effect, const FieldInfo& info);
void setColour(Effect& effect, const FieldInfo& info, glm::vec3 colour);
/// The sprite that the game loads for a field.
std::string spriteOf(const Effect& effect, const FieldInfo& info);

/// Sets a field of any type from what a user has typed. Throws Error with a sentence that says why it cannot.
void setTyped(Effect& effect, const FieldInfo& info, std::string_view text);
/// The blank-separated words of a value.
std::vector<std::string> wordsOf(std::string_view text);

} // namespace squall::weather
