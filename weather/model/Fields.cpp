#include "weather/model/Fields.h"

#include "bsp/base/Error.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace squall::weather {
namespace {

constexpr double million = 1'000'000;

constexpr std::array<Choice, 2> modes{
    {{0, {"Rain", "Дождь", [] { return Text::tr("Rain"); }}}, {1, {"Snow", "Снег", [] { return Text::tr("Snow"); }}}}};

// clang-format off
constexpr std::array<FieldInfo, 9> fieldTable{{
    {.field = Field::Drips, .pcsKey = "drips", .entityKey = "m_iDripsPerSecond", .owner = Owner::Modifier,
     .isInteger = true, .sliderMin = 0, .sliderMax = 10000, .sliderRange = SliderRange::DripLimit, .limit = million, .defaultValue = 800,
     .caption = {"Drips per second", "Капель в секунду", [] { return Text::tr("Drips"); }},
     .unit = [] { return Text::tr("/s"); },
     .help = [] { return Text::tr("How many drips or flakes the game tries to make each second. Those that would "
                                  "start inside a wall are lost."); }},
    {.field = Field::Distance, .pcsKey = "distance", .entityKey = "m_flDistance", .owner = Owner::Settings,
     .sliderMin = 0, .sliderMax = 4000, .limit = million, .defaultValue = 1000,
     .caption = {"Rain distance", "Радиус осадков", [] { return Text::tr("Distance"); }},
     .row = 2, .unit = unitsOfLength,
     .help = [] { return Text::tr("Half the side of the square around the player in which drips are born. A larger "
                                  "square spreads the same drips thinner."); }},
    {.field = Field::WindX, .pcsKey = "windx", .entityKey = "m_flWindX", .owner = Owner::Modifier,
     .sliderMin = -1000, .sliderMax = 1000, .limit = million,
     .caption = {"Wind X", "Ветер по X", [] { return Text::tr("Wind X"); }},
     .row = 2, .unit = unitsOfSpeed,
     .help = [] { return Text::tr("The speed of every drip along the map's x axis."); }},
    {.field = Field::WindY, .pcsKey = "windy", .entityKey = "m_flWindY", .owner = Owner::Modifier,
     .sliderMin = -1000, .sliderMax = 1000, .limit = million,
     .caption = {"Wind Y", "Ветер по Y", [] { return Text::tr("Wind Y"); }},
     .row = 3, .unit = unitsOfSpeed,
     .help = [] { return Text::tr("The speed of every drip along the map's y axis."); }},
    {.field = Field::RandX, .pcsKey = "randx", .entityKey = "m_flRandX", .owner = Owner::Modifier,
     .sliderMin = 0, .sliderMax = 500, .limit = million,
     .caption = {"Random spread X", "Разброс по X", [] { return Text::tr("Spread X"); }},
     .row = 4, .unit = unitsOfSpeed,
     .help = [] { return Text::tr("Each drip's speed along x differs from the wind by up to this much."); }},
    {.field = Field::RandY, .pcsKey = "randy", .entityKey = "m_flRandY", .owner = Owner::Modifier,
     .sliderMin = 0, .sliderMax = 500, .limit = million,
     .caption = {"Random spread Y", "Разброс по Y", [] { return Text::tr("Spread Y"); }},
     .row = 5, .unit = unitsOfSpeed,
     .help = [] { return Text::tr("Each drip's speed along y differs from the wind by up to this much."); }},
    {.field = Field::Mode, .pcsKey = "mode", .entityKey = "m_iMode", .owner = Owner::Settings,
     .isInteger = true, .choices = modes, .limit = million,
     .caption = {"Weather type", "Тип осадков", [] { return Text::tr("Mode"); }},
     .help = [] { return Text::tr("0 is rain, which falls at 900 units a second. 1 is snow, which falls at 200."); }},
    {.field = Field::Height, .pcsKey = "height", .owner = Owner::Settings,
     .sliderMin = -4096, .sliderMax = 4095, .sliderRange = SliderRange::MapHeight,
     .limit = million, .defaultValue = 500,
     .caption = {.label = [] { return Text::tr("Height"); }},
     .row = 1, .unit = unitsOfLength,
     .help = [] { return Text::tr("The z at which drips are born: the height of the settings entity. Above the sky "
                                  "there is no rain, and under a roof it rains indoors."); }},
    {.field = Field::FadeTime, .entityKey = "m_flTime", .owner = Owner::Modifier,
     .sliderMin = 0, .sliderMax = 120, .step = 1, .limit = 86'400,
     .caption = {"Fade time (seconds)", "Время перехода (секунды)", [] { return Text::tr("Fade time"); }},
     .row = 1, .unit = unitsOfTime,
     .help = [] { return Text::tr("How long the weather takes to reach this modifier's values once it is triggered, "
                                  "in one step a second. 0 changes it at once."); }},
}};
// clang-format on

/// "1.500" is one and a half to some and fifteen hundred to others, and a rate is rarely written with a fraction.
bool mayGroupThousands(std::string_view text) {
    const std::size_t point = text.find_first_not_of("0123456789");
    return (point == 1 || point == 2) && text.front() != '0' && text[point] == '.' && text.size() == point + 4 &&
           text.find_last_not_of("0123456789") == point;
}

} // namespace

Text unitsOfLength() {
    return Text::tr("u");
}

Text unitsOfSpeed() {
    return Text::tr("u/s");
}

Text unitsOfTime() {
    return Text::tr("s");
}

const Choice& FieldInfo::choiceFor(double value) const {
    const auto found = std::ranges::find(choices, static_cast<int>(value), &Choice::value);
    return found != choices.end() ? *found : choices.back();
}

std::span<const FieldInfo> allFields() {
    return fieldTable;
}

std::span<const FieldInfo> weatherFields() {
    return allFields().first(static_cast<std::size_t>(Field::FadeTime));
}

const FieldInfo& infoOf(Field field) {
    return fieldTable[static_cast<std::size_t>(field)];
}

const FieldInfo* findPcsField(std::string_view key) {
    const auto fields = weatherFields();
    const auto found = std::ranges::find_if(fields, [&](const auto& f) { return equalsIgnoringCase(f.pcsKey, key); });
    return found != fields.end() ? &*found : nullptr;
}

double clampedValue(const FieldInfo& info, double value) {
    const double clamped = std::isnan(value) ? 0 : std::clamp(value, -info.limit, info.limit);
    return info.isInteger ? static_cast<double>(static_cast<int>(clamped)) : static_cast<float>(clamped);
}

NumberReading readValue(const FieldInfo& info, std::string_view text) {
    text = trimmed(text);
    for (const Choice& choice : info.choices) {
        if (equalsIgnoringCase(text, choice.caption.english)) {
            return {choice.value, {}};
        }
    }
    if (info.field == Field::Drips && mayGroupThousands(text)) {
        std::string whole(text);
        std::erase(whole, '.');
        return {{},
                Text::tr("“{}” could mean {} or {}. Write it in one of those ways.", excerpt(text), whole,
                         gameInteger(text))};
    }
    NumberReading reading = readNumber(text);
    if (!reading.value) {
        return reading;
    }
    const double limit = info.limit;
    if (const double least = info.owner == Owner::Effect ? 0 : -limit;
        *reading.value < least || *reading.value > limit) {
        return {{},
                Text::tr("“{}” is out of range: the limits are {} and {}.", excerpt(text), formatNumber(least),
                         formatNumber(limit))};
    }
    return {clampedValue(info, *reading.value), {}};
}

double gameValue(const FieldInfo& info, std::string_view text) {
    return info.isInteger ? static_cast<double>(gameInteger(text)) : gameFloat(text);
}

double valueOf(const Weather& weather, Field field) {
    switch (field) {
    case Field::Drips:
        return weather.drips;
    case Field::Distance:
        return weather.distance;
    case Field::WindX:
        return weather.windX;
    case Field::WindY:
        return weather.windY;
    case Field::RandX:
        return weather.randX;
    case Field::RandY:
        return weather.randY;
    case Field::Mode:
        return weather.mode;
    case Field::Height:
        return weather.height;
    case Field::FadeTime:
    case Field::Keyed:
        break;
    }
    return 0;
}

void setValue(Weather& weather, Field field, double value) {
    const auto clamped = static_cast<float>(clampedValue(infoOf(field), value));
    switch (field) {
    case Field::Drips:
        weather.drips = static_cast<int>(clamped);
        break;
    case Field::Distance:
        weather.distance = clamped;
        break;
    case Field::WindX:
        weather.windX = clamped;
        break;
    case Field::WindY:
        weather.windY = clamped;
        break;
    case Field::RandX:
        weather.randX = clamped;
        break;
    case Field::RandY:
        weather.randY = clamped;
        break;
    case Field::Mode:
        weather.mode = static_cast<int>(clamped);
        break;
    case Field::Height:
        weather.height = clamped;
        break;
    case Field::FadeTime:
    case Field::Keyed:
        break;
    }
}

Weather defaultWeather() {
    Weather weather;
    for (const FieldInfo& info : weatherFields()) {
        setValue(weather, info.field, info.defaultValue);
    }
    return weather;
}

Assignment readAssignment(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw Error(Text::tr("“{}” is not of the form KEY=VALUE.", excerpt(text)));
    }
    const std::string_view key = trimmed(text.substr(0, equals));
    const FieldInfo* info = findPcsField(key);
    if (info == nullptr) {
        std::string keys;
        for (const FieldInfo& known : weatherFields()) {
            keys += (keys.empty() ? "" : ", ") + std::string(known.pcsKey);
        }
        throw Error(Text::tr("“{}” is not a weather key. The keys are: {}.", excerpt(key), keys));
    }
    const NumberReading reading = readValue(*info, text.substr(equals + 1));
    if (!reading.value) {
        throw Error(info->pcsKey, reading.problem);
    }
    return {info->field, *reading.value};
}

} // namespace squall::weather
