#pragma once

#include "bsp/base/Text.h"
#include "weather/model/Number.h"
#include "weather/model/Weather.h"

#include <cstdint>
#include <span>
#include <string_view>

namespace squall::weather {

enum class Field : std::uint8_t { Drips, Distance, WindX, WindY, RandX, RandY, Mode, Height, FadeTime };
enum class Owner : std::uint8_t { Settings, Modifier };

/// What a slider's ends follow, besides FieldInfo::sliderMin and sliderMax.
enum class SliderRange : std::uint8_t {
    Fixed,
    /// The slider spans the open map's lowest and highest points. Fit chooses the value of such a field.
    MapHeight,
    /// The slider's maximum grows with the profile's drip limit.
    DripLimit
};

/// One of the named values of a field.
struct Choice {
    int value = 0;
    /// The caption in an English FGD. It can also be typed for the value.
    std::string_view english;
    std::string_view russian;
    Text (*label)() = nullptr;
};

struct FieldInfo {
    Field field = Field::Drips;
    /// The key in a .pcs. The fade time has none.
    std::string_view pcsKey;
    /// The key in an entity. The height has none, since it is the z of the settings' origin.
    std::string_view entityKey;
    Owner owner = Owner::Modifier;
    bool isInteger = false;
    double sliderMin = 0;
    double sliderMax = 0;
    SliderRange sliderRange = SliderRange::Fixed;
    /// By how much an arrow key or the wheel changes the value.
    int step = 10;
    /// A field that has choices gets buttons instead of a slider. A value that is not listed acts as the last choice.
    std::span<const Choice> choices;
    /// Values beyond plus or minus this are refused. It leaves room for the values that the checks report.
    double limit = 0;
    double defaultValue = 0;
    /// Captions in an FGD, whose language is not the interface's.
    std::string_view fgdEnglish;
    std::string_view fgdRussian;
    /// The field's place among its owner's in the Weather panel, from the top.
    int row = 0;
    /// The field's texts in the interface. The unit is abbreviated, and the mode has none.
    Text (*label)() = nullptr;
    Text (*unit)() = nullptr;
    Text (*help)() = nullptr;

    /// The choice that a value acts as. The field must have choices.
    const Choice& choiceFor(double value) const;
};

/// The fields are in the order of the enum Field.
std::span<const FieldInfo> allFields();
/// The eight fields that a Weather holds: all but the fade time.
std::span<const FieldInfo> weatherFields();
const FieldInfo& infoOf(Field field);
/// Ignores letter case. Null for an unknown key.
const FieldInfo* findPcsField(std::string_view key);

/// Reads as readNumber does, but refuses a value beyond the field's limit, and cuts it to a whole number if the field
/// is one. A choice may be given by name, such as "snow".
NumberReading readValue(Field field, std::string_view text);

/// The value that the game reads from a field's text, with atoi or atof.
double gameValue(Field field, std::string_view text);
/// The value as the field stores it: clamped to its limit, and a whole number or a float.
double clampedValue(Field field, double value);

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
