#include "weather/model/RainEntities.h"

#include "bsp/game/TargetIndex.h"

#include <algorithm>
#include <utility>

namespace squall::weather {
namespace {

/// Keeps the entities' 16-unit boxes apart in a level editor.
constexpr float entitySpacing = 32;

template <typename ModifierType>
auto* floatMember(ModifierType& modifier, Field field) {
    switch (field) {
    case Field::WindX:
        return &modifier.windX;
    case Field::WindY:
        return &modifier.windY;
    case Field::RandX:
        return &modifier.randX;
    case Field::RandY:
        return &modifier.randY;
    case Field::FadeTime:
        return &modifier.fadeTime;
    default:
        return decltype(&modifier.windX){};
    }
}

bool isValid(const RainEntities& rainEntities, ModifierIndex modifier) {
    return modifier && *modifier < rainEntities.modifiers.size();
}

glm::vec3 nextModifierOrigin(const RainEntities& rainEntities) {
    const glm::vec3 anchor = rainEntities.settings ? rainEntities.settings->origin : glm::vec3(0);
    return anchor + glm::vec3(entitySpacing * static_cast<float>(rainEntities.modifiers.size() + 1), 0, 0);
}

void rename(RainEntities& rainEntities, std::string& own, const std::string& name) {
    if (const std::string old = std::exchange(own, name); rainEntities.countNamed(old) == 0) {
        rainEntities.story.retarget(old, name);
    }
}

} // namespace

std::ptrdiff_t RainEntities::countNamed(const std::string& name) const {
    return std::ranges::count(modifiers, name, &Modifier::name) + std::ranges::count(effects, name, &Effect::name);
}

std::string freeName(const RainEntities& rainEntities, const bsp::Map& map, std::string_view wanted) {
    const std::size_t lastLetter = wanted.find_last_not_of("0123456789");
    const std::string stem(wanted.substr(0, std::min(lastLetter + 1, maxValueBytes - 10)));
    std::string name(wanted);
    for (int number = 2; rainEntities.countNamed(name) > 0 || bsp::usesName(map, name); ++number) {
        name = stem + std::to_string(number);
    }
    return name;
}

double valueOf(const Settings& settings, Field field) {
    return valueOf(Weather{.distance = settings.distance, .mode = settings.mode, .height = settings.origin.z}, field);
}

double valueOf(const Modifier& modifier, Field field) {
    if (field == Field::Drips) {
        return modifier.drips;
    }
    const float* member = floatMember(modifier, field);
    return member != nullptr ? *member : 0;
}

void setValue(Settings& settings, Field field, double value) {
    const double clamped = clampedValue(infoOf(field), value);
    if (field == Field::Distance) {
        settings.distance = static_cast<float>(clamped);
    } else if (field == Field::Mode) {
        settings.mode = static_cast<int>(clamped);
    } else if (field == Field::Height) {
        settings.origin.z = static_cast<float>(clamped);
    }
}

void setValue(Modifier& modifier, Field field, double value) {
    const double clamped = clampedValue(infoOf(field), value);
    if (field == Field::Drips) {
        modifier.drips = static_cast<int>(clamped);
    } else if (float* member = floatMember(modifier, field)) {
        *member = static_cast<float>(clamped);
    }
}

double valueOf(const RainEntities& rainEntities, ModifierIndex modifier, Field field) {
    if (infoOf(field).owner == Owner::Settings) {
        return rainEntities.settings ? valueOf(*rainEntities.settings, field) : 0;
    }
    return isValid(rainEntities, modifier) ? valueOf(rainEntities.modifiers[*modifier], field) : 0;
}

void setValue(RainEntities& rainEntities, ModifierIndex modifier, Field field, double value) {
    if (rainEntities.settings) {
        setValue(*rainEntities.settings, field, value);
    }
    if (isValid(rainEntities, modifier)) {
        setValue(rainEntities.modifiers[*modifier], field, value);
    }
}

Weather weatherOf(const RainEntities& rainEntities, ModifierIndex modifier) {
    Weather weather;
    for (const FieldInfo& info : weatherFields()) {
        setValue(weather, info.field, valueOf(rainEntities, modifier, info.field));
    }
    return weather;
}

ModifierIndex firstShownModifier(const RainEntities& rainEntities) {
    if (rainEntities.modifiers.empty()) {
        return std::nullopt;
    }
    const auto constant = std::ranges::find_if(rainEntities.modifiers, &Modifier::isConstant);
    return constant != rainEntities.modifiers.end() ? constant - rainEntities.modifiers.begin() : 0;
}

RainEntities rainEntitiesFrom(const Weather& weather, glm::vec2 place) {
    RainEntities rainEntities;
    applyConstantWeather(rainEntities, weather, place);
    return rainEntities;
}

void applyConstantWeather(RainEntities& rainEntities, const Weather& weather, glm::vec2 place) {
    if (!rainEntities.settings) {
        rainEntities.settings.emplace().origin = {place, 0};
    }
    setValue(*rainEntities.settings, Field::Height, weather.height);
    if (std::ranges::none_of(rainEntities.modifiers, &Modifier::isConstant)) {
        Modifier constant;
        constant.origin = nextModifierOrigin(rainEntities);
        rainEntities.modifiers.push_back(constant);
    }
    const ModifierIndex constant = firstShownModifier(rainEntities);
    for (const FieldInfo& info : weatherFields()) {
        setValue(rainEntities, constant, info.field, valueOf(weather, info.field));
    }
}

Modifier newModifier(const RainEntities& rainEntities, const bsp::Map& map, std::string_view wantedName) {
    Modifier modifier;
    modifier.origin = nextModifierOrigin(rainEntities);
    modifier.name = freeName(rainEntities, map, wantedName);
    for (const FieldInfo& info : allFields()) {
        setValue(modifier, info.field, info.defaultValue);
    }
    return modifier;
}

Modifier duplicateOf(const RainEntities& rainEntities, std::size_t modifier, const bsp::Map& map) {
    Modifier copy = rainEntities.modifiers.at(modifier);
    copy.origin = nextModifierOrigin(rainEntities);
    copy.source.reset();
    copy.name = freeName(rainEntities, map, copy.name.empty() ? "rain" : copy.name);
    return copy;
}

void renameModifier(RainEntities& rainEntities, std::size_t modifier, const std::string& name) {
    rename(rainEntities, rainEntities.modifiers.at(modifier).name, name);
}

void renameEffect(RainEntities& rainEntities, std::size_t effect, const std::string& name) {
    rename(rainEntities, rainEntities.effects.at(effect).name, name);
}

void removeEffect(RainEntities& rainEntities, std::size_t effect) {
    renameEffect(rainEntities, effect, {});
    rainEntities.effects.erase(rainEntities.effects.begin() + static_cast<std::ptrdiff_t>(effect));
}

void removeModifier(RainEntities& rainEntities, std::size_t modifier) {
    renameModifier(rainEntities, modifier, {});
    rainEntities.modifiers.erase(rainEntities.modifiers.begin() + static_cast<std::ptrdiff_t>(modifier));
}

bool fitsInPcs(const RainEntities& rainEntities) {
    if (!rainEntities.settings || !rainEntities.laterSettings.empty() || rainEntities.modifiers.size() != 1 ||
        !rainEntities.story.isEmpty()) {
        return false;
    }
    const Modifier& modifier = rainEntities.modifiers.front();
    return rainEntities.settings->spawnflags == 0 && rainEntities.settings->otherKeys.empty() &&
           modifier.name.empty() && modifier.fadeTime == 0 && (modifier.spawnflags & ~constantFlag) == 0 &&
           modifier.otherKeys.empty();
}

} // namespace squall::weather
