#pragma once

#include "bsp/Entity.h"
#include "bsp/Map.h"
#include "bsp/base/Text.h"
#include "weather/model/Fields.h"
#include "weather/model/Story.h"
#include "weather/model/Weather.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace squall::weather {

inline constexpr int constantFlag = 1;
inline constexpr int notInDeathmatchFlag = 2048;

/// The longest key and value that the map compilers accept.
inline constexpr std::size_t maxKeyBytes = 31;
inline constexpr std::size_t maxValueBytes = 1023;

/// What the two kinds of rain entity share.
struct RainEntity {
    glm::vec3 origin{0};
    int spawnflags = 0;
    /// The keys that Squall has no control for, in order and as the file's bytes.
    std::vector<bsp::KeyValue> otherKeys;
    /// The index of the map's entity that this was read from. A stale or repeated index does no harm when writing.
    std::optional<std::size_t> source;

    bool spawns(bool isDeathmatch) const { return !isDeathmatch || (spawnflags & notInDeathmatchFlag) == 0; }
    bool operator==(const RainEntity&) const = default;
};

/// The spawn height is origin.z.
struct Settings : RainEntity {
    float distance = 0;
    int mode = 0;

    bool operator==(const Settings&) const = default;
};

struct Modifier : RainEntity {
    /// The targetname, as the file's bytes.
    std::string name;
    float fadeTime = 0;
    int drips = 0;
    float windX = 0;
    float windY = 0;
    float randX = 0;
    float randY = 0;

    bool hasConstantFlag() const { return (spawnflags & constantFlag) != 0; }
    void setConstantFlag(bool isSet) { spawnflags = isSet ? spawnflags | constantFlag : spawnflags & ~constantFlag; }
    bool isConstant() const { return name.empty() || hasConstantFlag(); }

    bool operator==(const Modifier&) const = default;
};

/// A map's weather as it is edited: its rain entities, in the map's order, and the story that fires them.
struct RainEntities {
    std::optional<Settings> settings;
    /// The settings entities after the first, which the game ignores.
    std::vector<Settings> laterSettings;
    std::vector<Modifier> modifiers;
    Story story;
    /// When set, writing also respells the unchanged numbers that the game would misread, such as "0,5".
    bool respellsNumbers = false;

    bool isEmpty() const { return !settings && laterSettings.empty() && modifiers.empty() && story.isEmpty(); }

    bool operator==(const RainEntities&) const = default;
};

/// An index into RainEntities::modifiers, or none.
using ModifierIndex = std::optional<std::size_t>;

/// The settings with one modifier at full strength, neither rounded nor wrapped. What is missing reads as 0.
Weather weatherOf(const RainEntities& rainEntities, ModifierIndex modifier);
/// The first constant modifier, else the first named one.
ModifierIndex firstShownModifier(const RainEntities& rainEntities);

/// A field of the other kind of entity reads as 0, and setting it does nothing.
double valueOf(const Settings& settings, Field field);
double valueOf(const Modifier& modifier, Field field);
void setValue(Settings& settings, Field field, double value);
void setValue(Modifier& modifier, Field field, double value);

/// A field whose entity is missing reads as 0, and setting it does nothing.
double valueOf(const RainEntities& rainEntities, ModifierIndex modifier, Field field);
void setValue(RainEntities& rainEntities, ModifierIndex modifier, Field field, double value);

/// Makes settings and one unnamed modifier for this weather, above `place`.
RainEntities rainEntitiesFrom(const Weather& weather, glm::vec2 place = {0, 0});
/// Updates or adds the settings and the first constant modifier, and keeps the rest. New entities go above `place`.
void applyConstantWeather(RainEntities& rainEntities, const Weather& weather, glm::vec2 place = {0, 0});
/// A modifier with the fields' defaults, beside the settings. No modifier has its name, and no entity of the map has or
/// fires it.
Modifier newModifier(const RainEntities& rainEntities, const bsp::Map& map, std::string_view wantedName = "rain");
/// A copy of a modifier under a name that is still free.
Modifier duplicateOf(const RainEntities& rainEntities, std::size_t modifier, const bsp::Map& map);

/// The story's clips follow a modifier that is renamed or removed, unless another modifier has its name.
void renameModifier(RainEntities& rainEntities, std::size_t modifier, const std::string& name);
void removeModifier(RainEntities& rainEntities, std::size_t modifier);

/// True for settings and one unnamed modifier with nothing that a .pcs would lose.
bool fitsInPcs(const RainEntities& rainEntities);

/// A place where the game reads a file otherwise than it was meant.
struct Misreading {
    /// The message says where the misreading is, and gives both values.
    Text message;
    /// The line in a .pcs, from 1; 0 for an entity text.
    int line = 0;
    /// The entity's index, for a misreading in an entity text.
    std::optional<std::size_t> entity;
};

} // namespace squall::weather
