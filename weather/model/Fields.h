#pragma once

#include "bsp/base/Text.h"
#include "weather/model/Number.h"
#include "weather/model/Weather.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace squall::weather {

/// The fields of BUzer's system. A field of an effect is Keyed: it is known by its key alone.
enum class Field : std::uint8_t { Drips, Distance, WindX, WindY, RandX, RandY, Mode, Height, FadeTime, Keyed };
enum class Owner : std::uint8_t { Settings, Modifier, Effect };

enum class FieldType : std::uint8_t { Number, Colour, Sprite, Flag };

/// What a slider's ends follow, besides FieldInfo::sliderMin and sliderMax.
enum class SliderRange : std::uint8_t {
    Fixed,
    /// The slider spans the open map's lowest and highest points. Fit chooses the value of such a field.
    MapHeight,
    /// The slider's maximum grows with the profile's drip limit.
    DripLimit
};

struct Caption {
    /// The words in an FGD, whose language is not the interface's.
    std::string_view english;
    std::string_view russian;
    Text (*label)() = nullptr;
};

/// One of the named values of a field.
struct Choice {
    int value = 0;
    /// The English caption can also be typed for the value.
    Caption caption;
};

struct FieldInfo {
    Field field = Field::Keyed;
    /// The key in a .pcs. The fade time has none.
    std::string_view pcsKey;
    /// The key in an entity. The height has none, since it is the z of the settings' origin.
    std::string_view entityKey;
    Owner owner = Owner::Effect;
    bool isInteger = false;
    double sliderMin = 0;
    double sliderMax = 0;
    SliderRange sliderRange = SliderRange::Fixed;
    /// By how much an arrow key or the wheel changes the value.
    double step = 10;
    /// A field that has choices gets buttons instead of a slider. A value that is not listed acts as the last choice.
    std::span<const Choice> choices;
    /// Values beyond plus or minus this are refused, and so is an effect's below 0. It leaves room for the values that
    /// the checks report. For a colour it is the value of white.
    double limit = 0;
    double defaultValue = 0;
    Caption caption;
    /// The field's place among its owner's in the Weather panel, from the top.
    int row = 0;
    /// The unit is abbreviated, and null if there is none.
    Text (*unit)() = nullptr;
    Text (*help)() = nullptr;

    // The rest is for the fields of effects.
    FieldType type = FieldType::Number;
    /// The part of the panel that folds the field away, or null for a common field.
    const Caption* group = nullptr;
    /// The slider's positions, and the steps of a value that has `bits`, for each unit.
    double resolution = 1;
    /// The width in which the server sends the value as a whole number of steps, or 0 if it sends it as it is.
    int bits = 0;
    bool losesSign = false;
    /// When set, the client takes the default for a value of 0 or less, and for black.
    bool zeroIsDefault = false;
    int flag = 0;
    /// The first word of the key's value that is the field's, if several fields share the key.
    std::optional<std::size_t> word;
    std::string_view defaultSprite;

    Text label() const { return caption.label(); }
    /// What --set calls a field of an effect.
    std::string_view name() const { return !word ? entityKey : type == FieldType::Colour ? "rendercolor" : "density"; }
    /// The choice that a value acts as. The field must have choices.
    const Choice& choiceFor(double value) const;
};

Text unitsOfLength();
Text unitsOfSpeed();
Text unitsOfTime();

/// The fields are in the order of the enum Field.
std::span<const FieldInfo> allFields();
/// The eight fields that a Weather holds: all but the fade time.
std::span<const FieldInfo> weatherFields();
const FieldInfo& infoOf(Field field);
/// Ignores letter case. Null for an unknown key.
const FieldInfo* findPcsField(std::string_view key);

/// Reads as readNumber does, but refuses a value beyond the field's limit, and cuts it to a whole number if the field
/// is one. A choice may be given by name, such as "snow".
NumberReading readValue(const FieldInfo& info, std::string_view text);

/// The value that the game reads from a field's text, with atoi or atof.
double gameValue(const FieldInfo& info, std::string_view text);
/// The value as the field stores it: clamped to its limit, and a whole number or a float.
double clampedValue(const FieldInfo& info, double value);

/// A Weather has no fade time: it reads as 0 and setting it does nothing.
double valueOf(const Weather& weather, Field field);
void setValue(Weather& weather, Field field, double value);

Weather defaultWeather();

struct Assignment {
    Field field = Field::Drips;
    double value = 0;
};

/// Reads "KEY=VALUE" with a .pcs key. Throws Error.
Assignment readAssignment(std::string_view text);

} // namespace squall::weather
