#include "weather/entities/Dialects.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "weather/entities/EntitySyntax.h"
#include "weather/host/EffectClasses.h"
#include "weather/systems/featureful/FeaturefulClasses.h"
#include "weather/systems/fog/FogClasses.h"

#include <algorithm>
#include <initializer_list>

namespace squall::weather {
namespace {

/// Five unrelated systems have a class called env_rain.
enum class Dialect : std::uint8_t {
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
    ModsOwn,
    Fog,
    VampireSlayer,
    ModsOwnFog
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

Dialect fogDialectOf(const bsp::Entity& entity) {
    if (entity.className() == "env_fog") {
        if (hasAny(entity, {"fogcolour", "fogstart", "fogend"})) {
            return Dialect::VampireSlayer;
        }
        return hasAny(entity, {"fog_start", "fog_end"}) ? Dialect::DesertCrisis : Dialect::Fog;
    }
    const std::size_t count = wordsOf(effectOf(entity).value("fog")).size();
    return count == 0 ? Dialect::None : count <= 4 ? Dialect::Fog : Dialect::ModsOwnFog;
}

bool hasFeaturefulKey(const bsp::Entity& entity) {
    const EffectClass& own = featurefulClasses()[entity.className() == "env_snow" ? 1 : 0];
    // Level editors give the render keys to many classes.
    return std::ranges::any_of(entity.pairs, [&](const bsp::KeyValue& pair) {
        return !pair.key.starts_with("render") && own.find(pair.key) != nullptr;
    });
}

Dialect dialectOf(const bsp::Entity& entity) {
    const std::string_view name = entity.className();
    if (name == "env_fog" || name == "worldspawn") {
        return fogDialectOf(entity);
    }
    if (name == "env_rain" && entity.value("model").starts_with('*')) {
        return Dialect::SpiritBeams;
    }
    if (name == "env_rain" &&
        hasAny(entity, {infoOf(Field::Distance).entityKey, infoOf(Field::Mode).entityKey, diffusionKey})) {
        return Dialect::Buzer;
    }
    if (name == "env_rain" || name == "env_snow") {
        if (hasAny(entity, {"m_dripSpeed", "m_dripSize", "m_burstSize", "texture"})) {
            return Dialect::SpiritBeams;
        }
        if (name == "env_rain" && hasAny(entity, {"sprite", "type", "quantity"})) {
            return Dialect::Action;
        }
        return hasFeaturefulKey(entity) ? Dialect::Featureful : Dialect::CounterStrike;
    }
    if (name == "func_rain" || name == "func_snow") {
        return Dialect::CounterStrike;
    }
    if (name == "func_rainvolume" || name == "func_snowvolume") {
        return Dialect::Featureful;
    }
    if (name == "env_particle_system") {
        return Dialect::Trinity;
    }
    if (name == "env_precip") {
        return Dialect::DesertCrisis;
    }
    if (name == "info_doddetect") {
        return entity.integer("detect_weather_type") > 0 ? Dialect::DayOfDefeat : Dialect::None;
    }
    if (name.starts_with("weather_")) {
        return name == "weather_genie" ? Dialect::HouseholdDeath : Dialect::ModsOwn;
    }
    return profileNaming(name) != nullptr ? Dialect::Buzer : Dialect::None;
}

Text ownWeatherOf(std::string_view mod, std::string_view name) {
    return Text::tr("This {} belongs to the weather of {}: another system, which Squall leaves alone.", name, mod);
}

Text explain(Dialect dialect, const bsp::Entity& entity, const Profile& profile) {
    const std::string_view name = entity.className();
    switch (dialect) {
    case Dialect::SpiritBeams:
        return Text::tr("This {} is Spirit of Half-Life's rain of beams inside a brush, which Squall draws but does "
                        "not edit.",
                        name);
    case Dialect::Featureful:
    case Dialect::CounterStrike: {
        const Profile& own = *findProfile(dialect == Dialect::Featureful ? "featureful" : "cstrike");
        return Text::tr("This {} belongs to the weather of {}. To see and edit it, choose that mod (--profile {}).",
                        name, own.name, own.id);
    }
    case Dialect::Fog:
        return Text::tr("The fog of this {} is that of {}, which {} does not draw.", name,
                        fogClass(fogCodeOf(effectOf(entity))).owner, profile.name);
    case Dialect::VampireSlayer:
        return ownWeatherOf("Vampire Slayer", name);
    case Dialect::ModsOwnFog:
        return Text::tr(
            "The key “fog” of worldspawn is in a mod's own form: another system, which Squall leaves alone.");
    case Dialect::Trinity:
        return Text::tr("This {} runs a particle script of the Trinity renderer: another system, which Squall leaves "
                        "alone.",
                        name);
    case Dialect::Action:
        return ownWeatherOf("Action Half-Life", name);
    case Dialect::DesertCrisis:
        return ownWeatherOf("Desert Crisis", name);
    case Dialect::DayOfDefeat:
        return ownWeatherOf("Day of Defeat", name);
    case Dialect::HouseholdDeath:
        return ownWeatherOf("Household Death", name);
    case Dialect::ModsOwn:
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
    const Dialect dialect = dialectOf(entity);
    return dialect == Dialect::Buzer || dialect == Dialect::CounterStrike ? std::optional(Owner::Settings)
                                                                          : std::nullopt;
}

bool isEffect(const bsp::Entity& entity, const Profile& profile) {
    const Dialect dialect = dialectOf(entity);
    return (dialect == Dialect::Fog || dialect == Dialect::Featureful || dialect == Dialect::CounterStrike) &&
           !rainRole(entity, profile);
}

bool isWorldFogKey(std::string_view key) {
    return key == "fog" || key == "_fog" || key == "skyfog" || key == "_skyfog";
}

Effect effectOf(const bsp::Entity& entity) {
    Effect effect{{}, std::string(entity.className())};
    if (!effect.isWorld()) {
        effect.origin = bsp::entityOrigin(entity);
        effect.spawnflags = entity.integer("spawnflags");
        effect.name = entity.value("targetname");
    }
    std::ranges::copy_if(entity.pairs, std::back_inserter(effect.otherKeys), [&](const bsp::KeyValue& pair) {
        return effect.isWorld() ? isWorldFogKey(pair.key) : !isOwnKey(Owner::Effect, pair.key);
    });
    return effect;
}

const Profile* profileOfMod(const bsp::GameFiles& files) {
    const std::string folder = lowerCase(toUtf8(files.gameFolder().filename()));
    if (folder == "cstrike" || folder == "czero") {
        return findProfile("cstrike");
    }
    return files.find("features/featureful_server.cfg") ? findProfile("featureful") : nullptr;
}

const Profile* profileOfEffects(std::span<const bsp::Entity> entities) {
    const Profile* guess = nullptr;
    for (const bsp::Entity& entity : entities) {
        const Dialect dialect = dialectOf(entity);
        const FogCode fog = dialect == Dialect::Fog ? fogCodeOf(effectOf(entity)) : FogCode::Spirit;
        if (dialect == Dialect::Featureful || fog == FogCode::Featureful) {
            return findProfile("featureful");
        }
        if (fog == FogCode::XashXt) {
            return findProfile("xashxt");
        }
        guess = dialect == Dialect::CounterStrike || fog == FogCode::CounterStrike ? findProfile("cstrike") : guess;
    }
    return guess;
}

const Profile* guessProfile(std::span<const bsp::Entity> entities) {
    const Profile* guess = nullptr;
    for (const bsp::Entity& entity : entities) {
        if (entity.className() == defaultProfile().settingsClass) {
            return nullptr;
        }
        if (dialectOf(entity) == Dialect::Buzer && !rainRole(entity, defaultProfile())) {
            guess = profileNaming(entity.className());
        }
    }
    const auto isDiffusions = [](const bsp::Entity& entity) { return entity.has(diffusionKey); };
    return guess != nullptr && std::ranges::any_of(entities, isDiffusions) ? findProfile("diffusion") : guess;
}

std::vector<OtherWeather> findOtherWeather(std::span<const bsp::Entity> entities, const Profile& profile) {
    std::vector<OtherWeather> found;
    for (std::size_t index = 0; index < entities.size(); ++index) {
        const Dialect dialect = dialectOf(entities[index]);
        const bool isPlayed =
            isEffect(entities[index], profile) && classOf(effectOf(entities[index]), profile) != nullptr;
        if (dialect != Dialect::None && !rainRole(entities[index], profile) && !isPlayed) {
            found.push_back({index, explain(dialect, entities[index], profile)});
        }
    }
    return found;
}

} // namespace squall::weather
