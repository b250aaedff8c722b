#include "weather/host/EffectClasses.h"

#include "weather/systems/cstrike/CounterStrikeClasses.h"
#include "weather/systems/featureful/FeaturefulClasses.h"
#include "weather/systems/fog/FogClasses.h"

#include <algorithm>

namespace squall::weather {

std::span<const EffectClass> precipitationClasses(const Profile& profile) {
    switch (profile.system) {
    case System::Featureful:
        return featurefulClasses();
    case System::CounterStrike:
        return counterStrikeClasses();
    case System::Buzer:
        break;
    }
    return {};
}

FogCode fogCodeOf(const Effect& effect) {
    if (effect.isWorld()) {
        const std::vector<std::string> words = wordsOf(effect.value("fog"));
        const bool isInBytes =
            words.size() == 4 && effect.value("fog").find('.') == std::string_view::npos &&
            std::ranges::any_of(words, [](const std::string& word) { return gameInteger(word) > 1; });
        return isInBytes ? FogCode::XashXt : FogCode::Quake;
    }
    if (effect.has("fogtype")) {
        return FogCode::Featureful;
    }
    if (effect.has("iuser2") || effect.has("iuser3")) {
        return FogCode::Sven;
    }
    if (effect.has("density")) {
        return effect.has("enddist") ? FogCode::Featureful : FogCode::CounterStrike;
    }
    return FogCode::Spirit;
}

const EffectClass* classOf(const Effect& effect, const Profile& profile) {
    if (!effect.isFog()) {
        const std::span<const EffectClass> classes = precipitationClasses(profile);
        const auto found = std::ranges::find(classes, effect.className, &EffectClass::className);
        return found != classes.end() ? &*found : nullptr;
    }
    // The first profiles each stand for many mods, of which some have taken their fog from elsewhere.
    const bool isOpen = profile.fog == FogCode::Spirit || profile.fog == FogCode::Paranoia;
    const FogCode byKeys = fogCodeOf(effect);
    const EffectClass& own = fogClass(isOpen && byKeys != FogCode::Spirit ? byKeys : profile.fog);
    return own.className == effect.className ? &own : nullptr;
}

std::span<const Effect> playedEffects(const std::vector<Effect>& effects) {
    return std::span(effects).first(std::min(effects.size(), maxEffects));
}

bool isOverruled(std::span<const Effect> effects, const Effect& effect, const Profile& profile) {
    const EffectClass* own = classOf(effect, profile);
    if (own == nullptr || !own->readsOnlyFirst) {
        return false;
    }
    return std::ranges::any_of(effects, [&](const Effect& other) {
        return other.isFog() == effect.isFog() && !other.isWorld() && classOf(other, profile) != nullptr &&
               std::pair(other.isSnow(), &other) < std::pair(effect.isSnow(), &effect);
    });
}

std::optional<bsp::Box> volumeOf(const Effect& effect, const bsp::Map& map) {
    const std::string_view model = effect.value("model");
    const auto number = model.starts_with('*') ? static_cast<std::size_t>(gameInteger(model.substr(1))) : 0;
    if (number == 0 || number >= map.models.size()) {
        return std::nullopt;
    }
    return bsp::Box{map.models[number].bounds.min + effect.origin, map.models[number].bounds.max + effect.origin};
}

Emitter emitterOf(const Effect& effect, const EffectClass& own, const bsp::Map& map) {
    Emitter emitter = own.emitter(own, effect);
    if (effect.isBrush() && !own.readsOnlyFirst) {
        emitter.volume = volumeOf(effect, map);
        emitter.attempts = emitter.volume ? emitter.attempts : 0;
    }
    return emitter;
}

std::vector<Emitter> emittersOf(const std::vector<Effect>& effects, const Profile& profile, const bsp::Map& map) {
    std::vector<Emitter> emitters;
    for (const Effect& effect : playedEffects(effects)) {
        const EffectClass* own = classOf(effect, profile);
        if (own != nullptr && !effect.isFog() && !isOverruled(playedEffects(effects), effect, profile)) {
            emitters.push_back(emitterOf(effect, *own, map));
        }
    }
    return emitters;
}

} // namespace squall::weather
