#pragma once

#include "weather/model/Effect.h"
#include "weather/model/Profile.h"
#include "weather/systems/EffectClass.h"

#include <span>

namespace squall::weather {

/// The classes are in the order of the enum FogCode.
std::span<const EffectClass> allFogClasses();
const EffectClass& fogClass(FogCode code);

/// The most that Counter-Strike takes for a density. Above it there is no fog.
inline constexpr float maxCounterStrikeDensity = 0.01F;

/// Sets the keys that decide how thick the fog is, so that things are lost at about this depth.
void setVisibility(Effect& effect, const EffectClass& own, float depth);

} // namespace squall::weather
