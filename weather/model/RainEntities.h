#pragma once

#include "bsp/Map.h"
#include "bsp/base/Text.h"
#include "weather/model/Effect.h"
#include "weather/model/Fields.h"
#include "weather/model/RainEntity.h"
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

/// A map's weather as it is edited: BUzer's entities and the effects, in the map's order, and the story that fires
/// them.
struct RainEntities {
    std::optional<Settings> settings;
    /// The settings entities after the first, which the game ignores.
    std::vector<Settings> laterSettings;
    std::vector<Modifier> modifiers;
    Story story;
    std::vector<Effect> effects;
    /// When set, this weather says nothing about effects, and those of the file or the document that gets it stay.
    bool leavesEffects = false;
    /// When set, writing also respells the unchanged numbers that the game would misread, such as "0,5".
    bool respellsNumbers = false;

    /// Whether there are entities of BUzer's system.
    bool hasRain() const { return settings || !laterSettings.empty() || !modifiers.empty(); }
    bool isEmpty() const { return !hasRain() && story.isEmpty() && effects.empty(); }
    /// How many of the modifiers and the effects have this name.
    std::ptrdiff_t countNamed(const std::string& name) const;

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
/// A modifier with the fields' defaults, beside the settings, under a free name.
Modifier newModifier(const RainEntities& rainEntities, const bsp::Map& map, std::string_view wantedName = "rain");
/// `wanted`, or that with a number, so that no modifier or effect has the name and no entity of the map has or fires
/// it.
std::string freeName(const RainEntities& rainEntities, const bsp::Map& map, std::string_view wanted);
/// A copy of a modifier under a name that is still free.
Modifier duplicateOf(const RainEntities& rainEntities, std::size_t modifier, const bsp::Map& map);

/// The story's clips follow a modifier that is renamed or removed, unless another modifier or an effect has its name.
void renameModifier(RainEntities& rainEntities, std::size_t modifier, const std::string& name);
void removeModifier(RainEntities& rainEntities, std::size_t modifier);

/// The same for an effect.
void renameEffect(RainEntities& rainEntities, std::size_t effect, const std::string& name);
void removeEffect(RainEntities& rainEntities, std::size_t effect);

/// True for settings and one unnamed modifier with nothing that a .pcs would lose. The effects play no part.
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
