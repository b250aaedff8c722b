#include "weather/systems/cstrike/CounterStrikeClasses.h"

#include "weather/systems/featureful/Emitter.h"
#include "weather/systems/featureful/FeaturefulClasses.h"

#include <array>

namespace squall::weather {
namespace {

/// Valve's client is closed. These numbers are those of cs16-client, which runs Featureful's code.
Emitter emitterOf(const EffectClass& /*own*/, const Effect& effect) {
    const EffectClass& base = featurefulClasses()[effect.isSnow() ? 1 : 0];
    Emitter emitter = base.emitter(base, {{}, std::string(base.className)});
    emitter.hitsEntities = true;
    if (effect.isSnow()) {
        emitter.attempts = 512;
        emitter.distance = 1024;
        emitter.minSpeed = 131;
        emitter.maxSpeed = 210;
        emitter.flakesFadeIn = false;
        emitter.flakesMelt = true;
        ParticleStyle& flake = emitter.styles.of(ParticleKind::Flake);
        flake.colour = {200, 200, 200, 154};
        flake.minSize = 2.1F;
        flake.maxSize = 2.6F;
    }
    return emitter;
}

EffectClass makeClass(std::string_view className, bool isSnow) {
    return {.className = className,
            .owner = "Counter-Strike",
            .caption = featurefulClasses()[isSnow ? 1 : 0].caption,
            .emitter = emitterOf,
            .readsOnlyFirst = true};
}

} // namespace

std::span<const EffectClass> counterStrikeClasses() {
    static const std::array classes{makeClass("env_rain", false), makeClass("env_snow", true),
                                    makeClass("func_rain", false), makeClass("func_snow", true)};
    return classes;
}

} // namespace squall::weather
