#include "weather/host/EffectEdits.h"

#include "bsp/base/Error.h"
#include "bsp/base/Strings.h"
#include "bsp/game/GameRules.h"
#include "bsp/game/SpawnPoints.h"
#include "weather/host/EffectClasses.h"
#include "weather/systems/featureful/FeaturefulClasses.h"
#include "weather/systems/fog/Fog.h"
#include "weather/systems/fog/FogClasses.h"

#include <glm/common.hpp>

#include <algorithm>
#include <array>

namespace squall::weather {
namespace {

constexpr std::string_view fogPrefix = "fog.";

constexpr std::array<FogPreset, 3> fogPresetTable{{{[] { return Text::tr("Thin"); }, 5000},
                                                   {[] { return Text::tr("Medium"); }, 2000},
                                                   {[] { return Text::tr("Thick"); }, 700}}};

bool hasKey(const EffectClass& own, std::string_view key) {
    return own.find(key) != nullptr || (key == "spawnflags" && own.isSwitched()) ||
           (key == "fog" && own.className == "worldspawn");
}

bool anyHasKey(std::span<const EffectClass> classes, std::string_view key) {
    return std::ranges::any_of(classes, [key](const EffectClass& own) { return hasKey(own, key); });
}

void assign(Effect& effect, const EffectClass& own, std::string_view key, std::string_view value) {
    if (key == "spawnflags") {
        const NumberReading flags = readValue({.isInteger = true, .limit = 0xFFFF}, value);
        effect.spawnflags = flags.value ? static_cast<int>(*flags.value) : throw Error(flags.problem);
    } else if (key != "fog") {
        setTyped(effect, *own.find(key), value);
    } else if (const std::vector<std::string> words = wordsOf(value);
               words.size() == 4 &&
               std::ranges::all_of(words, [](const auto& word) { return readNumber(word).value.has_value(); })) {
        effect.set(key, std::string(trimmed(value)));
    } else {
        throw Error(Text::tr("“{}” is not four numbers.", excerpt(value)));
    }
}

void assignMode(RainEntities& rainEntities, std::string_view value, const Profile& profile, const bsp::Map& map) {
    if (equalsIgnoringCase(trimmed(value), "none")) {
        removePrecipitation(rainEntities, profile);
        return;
    }
    const NumberReading mode = readValue(infoOf(Field::Mode), value);
    if (!mode.value) {
        throw Error(Text::tr("“{}” is not one of: {}", excerpt(value), "rain, snow, none"));
    }
    if (effectsOf(rainEntities.effects, profile, EffectKind::Precipitation).empty()) {
        addEffect(rainEntities, precipitationClasses(profile).front(), map);
    }
    const EffectIndex shown = firstShownEffect(rainEntities.effects, profile, EffectKind::Precipitation);
    for (const std::size_t index : effectsOf(rainEntities.effects, profile, EffectKind::Precipitation)) {
        if (Effect& effect = rainEntities.effects[index]; index == shown || classOf(effect, profile)->readsOnlyFirst) {
            setSnow(effect, profile, *mode.value != 0);
        }
    }
}

/// The effect of this kind that has the key, by preference the one that is shown.
EffectIndex holderOf(const RainEntities& rainEntities, const Profile& profile, EffectKind kind, std::string_view key) {
    std::vector<std::size_t> holders = effectsOf(rainEntities.effects, profile, kind);
    std::erase_if(holders,
                  [&](std::size_t index) { return !hasKey(*classOf(rainEntities.effects[index], profile), key); });
    const EffectIndex shown = firstShownEffect(rainEntities.effects, profile, kind);
    return holders.empty() ? std::nullopt : std::ranges::count(holders, shown) > 0 ? shown : holders.front();
}

std::size_t effectFor(RainEntities& rainEntities, std::string_view key, bool isForFog, const Profile& profile,
                      const bsp::Map& map) {
    const EffectIndex falling =
        isForFog ? std::nullopt : holderOf(rainEntities, profile, EffectKind::Precipitation, key);
    if (const EffectIndex holder = falling ? falling : holderOf(rainEntities, profile, EffectKind::Fog, key)) {
        return *holder;
    }
    for (const EffectClass& own : precipitationClasses(profile)) {
        if (!isForFog && hasKey(own, key)) {
            return addEffect(rainEntities, own, map);
        }
    }
    const EffectIndex fog = firstShownEffect(rainEntities.effects, profile, EffectKind::Fog);
    const EffectClass& own = fog ? *classOf(rainEntities.effects[*fog], profile) : usualFogClass(profile, map);
    if (hasKey(own, key)) {
        return addEffect(rainEntities, own, map);
    }
    throw Error(anyHasKey(allFogClasses(), key)
                    ? Text::tr("The fog of {} has no such key. Name the mod with --profile.", own.owner)
                    : Text::tr("This is a key of Half-Life Featureful's weather. Add --profile featureful."));
}

} // namespace

std::vector<std::size_t> effectsOf(const std::vector<Effect>& effects, const Profile& profile, EffectKind kind) {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < playedEffects(effects).size(); ++index) {
        if (effects[index].isFog() == (kind == EffectKind::Fog) && classOf(effects[index], profile) != nullptr) {
            indices.push_back(index);
        }
    }
    return indices;
}

EffectIndex firstShownEffect(const std::vector<Effect>& effects, const Profile& profile, EffectKind kind) {
    const std::vector<std::size_t> indices = effectsOf(effects, profile, kind);
    EffectIndex shown;
    for (const std::size_t index : indices) {
        const Effect& effect = effects[index];
        // Rain and snow add up, and of several fogs the last one wins.
        if ((!shown || kind == EffectKind::Fog) && classOf(effect, profile)->startsOn(effect) &&
            !isOverruled(playedEffects(effects), effect, profile)) {
            shown = index;
        }
    }
    return shown || indices.empty() ? shown : indices.front();
}

const EffectClass& usualFogClass(const Profile& profile, const bsp::Map& map) {
    return fogClass(profile.fog == FogCode::Spirit && bsp::rulesOf(map).hasFogKey ? FogCode::Quake : profile.fog);
}

std::span<const FogPreset> fogPresets() {
    return fogPresetTable;
}

Effect newEffect(const EffectClass& own) {
    Effect effect{{}, std::string(own.className)};
    if (effect.isFog()) {
        setColour(effect, *own.find("rendercolor"), {128, 136, 148});
        setVisibility(effect, own, fogPresetTable[1].visibility);
    }
    // Spirit 1.8 never shows a first fog that has no fade.
    if (own.fade == FogFade::Whole) {
        effect.set("fadein", "1");
    }
    // These keys also tell Featureful's entities from their namesakes when the map is opened again.
    for (const std::string_view key : {"fogtype", "intensity"}) {
        if (const FieldInfo* info = own.find(key)) {
            setValue(effect, *info, key == "fogtype" ? 2 : info->defaultValue);
        }
    }
    return effect;
}

std::size_t addEffect(RainEntities& rainEntities, const EffectClass& own, const bsp::Map& map) {
    std::vector<Effect>& effects = rainEntities.effects;
    Effect effect = newEffect(own);
    if (effect.isWorld()) {
        std::erase_if(effects, [](const Effect& other) { return other.isWorld(); });
        effects.insert(effects.begin(), effect);
        return 0;
    }
    // The entities' boxes stand apart in a level editor, and clear of the player's.
    if (!map.models.empty()) {
        const glm::vec3 start = glm::round(bsp::findStart(map).origin);
        effect.origin =
            bsp::leakFreePointNear(map, start + glm::vec3(32 * (effects.size() + 1), 32, 16)).value_or(start);
    }
    effects.push_back(effect);
    return effects.size() - 1;
}

Effect convertedFog(const Effect& fog, const EffectClass& from, const EffectClass& to) {
    Effect converted = newEffect(to);
    setColour(converted, *to.find("rendercolor"), colourOf(fog, *from.find("rendercolor")));
    setVisibility(converted, to, from.fog(from, fog).depthOf(lostClarity).value_or(fogPresetTable[1].visibility));
    if (fog.isWorld() || converted.isWorld()) {
        return converted;
    }
    converted.origin = fog.origin;
    converted.source = fog.source;
    converted.name = fog.name;
    const bool isFlagged =
        to.switching == Switching::OnUnlessFlagged ? !from.startsOn(fog) : from.startsOn(fog) && !fog.name.empty();
    converted.spawnflags = (fog.spawnflags & notInDeathmatchFlag) | (isFlagged ? startFlag : 0);
    for (const bsp::KeyValue& pair : fog.otherKeys) {
        const FieldInfo* theirs = to.find(pair.key);
        if (!anyHasKey(allFogClasses(), pair.key) || (theirs != nullptr && theirs->group != nullptr)) {
            converted.set(pair.key, pair.value);
        }
    }
    return converted;
}

void setSnow(Effect& effect, const Profile& profile, bool isSnow) {
    effect.className = precipitationClasses(profile)[(effect.isBrush() ? 2 : 0) + (isSnow ? 1 : 0)].className;
}

void removePrecipitation(RainEntities& rainEntities, const Profile& profile) {
    std::vector<std::size_t> indices = effectsOf(rainEntities.effects, profile, EffectKind::Precipitation);
    for (; !indices.empty(); indices.pop_back()) {
        removeEffect(rainEntities, indices.back());
    }
}

std::size_t applyPreset(RainEntities& rainEntities, EffectIndex effect, const Preset& preset, const Profile& profile,
                        const bsp::Map& map) {
    if (profile.system == System::CounterStrike) {
        assignMode(rainEntities, preset.weather.isSnow() ? "snow" : "rain", profile, map);
        return firstShownEffect(rainEntities.effects, profile, EffectKind::Precipitation).value_or(0);
    }
    const std::size_t index = effect ? *effect : addEffect(rainEntities, precipitationClasses(profile).front(), map);
    Effect& changed = rainEntities.effects[index];
    setSnow(changed, profile, preset.weather.isSnow());
    setFeaturefulPreset(changed, *classOf(changed, profile), preset.id);
    return index;
}

bool isEffectKey(std::string_view key) {
    const std::string name = lowerCase(key);
    return name.starts_with(fogPrefix) ? anyHasKey(allFogClasses(), name.substr(fogPrefix.size()))
                                       : anyHasKey(allFogClasses(), name) || anyHasKey(featurefulClasses(), name);
}

void assignEffectKey(RainEntities& rainEntities, std::string_view key, std::string_view value, const Profile& profile,
                     const bsp::Map& map) {
    const std::string typed = lowerCase(key);
    const std::string name = typed.substr(typed.starts_with(fogPrefix) ? fogPrefix.size() : 0);
    try {
        if (name == "mode") {
            assignMode(rainEntities, value, profile, map);
        } else if (name == "fog" && equalsIgnoringCase(trimmed(value), "none")) {
            for (std::size_t index = rainEntities.effects.size(); index-- > 0;) {
                if (rainEntities.effects[index].isFog()) {
                    removeEffect(rainEntities, index);
                }
            }
        } else {
            Effect& effect = rainEntities.effects[effectFor(rainEntities, name, name != typed, profile, map)];
            assign(effect, *classOf(effect, profile), name, value);
        }
    } catch (const Error& error) {
        throw Error(key, error.message());
    }
}

} // namespace squall::weather
