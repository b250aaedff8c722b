#include "weather/entities/Dialects.h"

#include "bsp/base/Text.h"

#include <algorithm>
#include <initializer_list>

namespace squall::weather {
namespace {

/// Five unrelated systems have a class called env_rain.
enum class System : std::uint8_t {
    None,
    Buzer,
    SpiritBeams,
    Featureful,
    CounterStrike,
    Trinity,
    Action,
    DesertCrisis,
    DayOfDefeat,
    HouseholdDeath,
    ModsOwn
};

constexpr std::string_view diffusionKey = "RainUseSmoke";

bool hasAny(const bsp::Entity& entity, std::initializer_list<std::string_view> keys) {
    return std::ranges::any_of(keys, [&](std::string_view key) { return entity.has(key); });
}

const Profile* profileNaming(std::string_view className) {
    const auto profiles = allProfiles();
    const auto found = std::ranges::find_if(
        profiles, [&](const Profile& p) { return p.settingsClass == className || p.modifierClass == className; });
    return found != profiles.end() ? &*found : nullptr;
}

System systemOf(const bsp::Entity& entity) {
    const std::string_view name = entity.className();
    if (name == "env_rain" && entity.value("model").starts_with('*')) {
        return System::SpiritBeams;
    }
    if (name == "env_rain" &&
        hasAny(entity, {infoOf(Field::Distance).entityKey, infoOf(Field::Mode).entityKey, diffusionKey})) {
        return System::Buzer;
    }
    if (name == "env_rain" || name == "env_snow") {
        if (hasAny(entity, {"m_dripSpeed", "m_dripSize", "m_burstSize", "texture"})) {
            return System::SpiritBeams;
        }
        if (name == "env_rain" && hasAny(entity, {"sprite", "type", "quantity"})) {
            return System::Action;
        }
        return hasAny(entity, {"intensity", "update_period", "distance", "min_height", "max_height"})
                   ? System::Featureful
                   : System::CounterStrike;
    }
    if (name == "func_rain" || name == "func_snow") {
        return System::CounterStrike;
    }
    if (name == "func_rainvolume" || name == "func_snowvolume") {
        return System::Featureful;
    }
    if (name == "env_particle_system") {
        return System::Trinity;
    }
    if (name == "env_precip") {
        return System::DesertCrisis;
    }
    if (name == "info_doddetect") {
        return entity.integer("detect_weather_type") > 0 ? System::DayOfDefeat : System::None;
    }
    if (name.starts_with("weather_")) {
        return name == "weather_genie" ? System::HouseholdDeath : System::ModsOwn;
    }
    return profileNaming(name) != nullptr ? System::Buzer : System::None;
}

Text ownWeatherOf(std::string_view mod, std::string_view name) {
    return Text::tr("This {} belongs to the weather of {}: another system, which Squall leaves alone.", name, mod);
}

Text explain(System system, std::string_view name, const Profile& profile) {
    switch (system) {
    case System::SpiritBeams:
        return Text::tr("This {} is Spirit of Half-Life's rain of beams inside a brush: another system, which Squall "
                        "leaves alone.",
                        name);
    case System::Featureful:
        return ownWeatherOf("Half-Life Featureful", name);
    case System::CounterStrike:
        return Text::tr("This {} switches on Counter-Strike's weather, which has no settings: another system, which "
                        "Squall leaves alone.",
                        name);
    case System::Trinity:
        return Text::tr("This {} runs a particle script of the Trinity renderer: another system, which Squall leaves "
                        "alone.",
                        name);
    case System::Action:
        return ownWeatherOf("Action Half-Life", name);
    case System::DesertCrisis:
        return ownWeatherOf("Desert Crisis", name);
    case System::DayOfDefeat:
        return ownWeatherOf("Day of Defeat", name);
    case System::HouseholdDeath:
        return ownWeatherOf("Household Death", name);
    case System::ModsOwn:
        return Text::tr("The weather_* entities belong to a mod's own weather: another system, which Squall leaves "
                        "alone.");
    default:
        return Text::tr("This {} is read by the {} profile, and not by {}.", name, profileNaming(name)->id, profile.id);
    }
}

} // namespace

std::optional<Owner> rainRole(const bsp::Entity& entity, const Profile& profile) {
    if (entity.className() == profile.modifierClass) {
        return Owner::Modifier;
    }
    if (entity.className() != profile.settingsClass) {
        return std::nullopt;
    }
    // An env_rain with no keys looks like Counter-Strike's, but XashXT takes it as its settings.
    const System system = systemOf(entity);
    return system == System::Buzer || system == System::CounterStrike ? std::optional(Owner::Settings) : std::nullopt;
}

const Profile* guessProfile(std::span<const bsp::Entity> entities) {
    const Profile* guess = nullptr;
    for (const bsp::Entity& entity : entities) {
        if (entity.className() == defaultProfile().settingsClass) {
            return nullptr;
        }
        if (systemOf(entity) == System::Buzer && !rainRole(entity, defaultProfile())) {
            guess = profileNaming(entity.className());
        }
    }
    const auto isDiffusions = [](const bsp::Entity& entity) { return entity.has(diffusionKey); };
    return guess != nullptr && std::ranges::any_of(entities, isDiffusions) ? findProfile("diffusion") : guess;
}

std::vector<OtherWeather> findOtherWeather(std::span<const bsp::Entity> entities, const Profile& profile) {
    std::vector<OtherWeather> found;
    for (std::size_t index = 0; index < entities.size(); ++index) {
        const System system = systemOf(entities[index]);
        if (system != System::None && !rainRole(entities[index], profile)) {
            found.push_back({index, explain(system, entities[index].className(), profile)});
        }
    }
    return found;
}

} // namespace squall::weather
