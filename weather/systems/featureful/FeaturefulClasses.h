#pragma once

#include "weather/model/Effect.h"
#include "weather/systems/EffectClass.h"
#include "weather/systems/featureful/Emitter.h"

#include <span>
#include <string_view>
#include <vector>

namespace squall::weather {

inline constexpr int indoorsFlag = 2;
inline constexpr int localizedFlag = 8;

/// env_rain, env_snow, func_rainvolume and func_snowvolume, in this order.
std::span<const EffectClass> featurefulClasses();

/// The sprites that those classes, and Counter-Strike's, use unless a key names others.
std::vector<NeededSprite> stockSprites();

/// Gives an effect of one of those classes the keys of a preset, by its id.
void setFeaturefulPreset(Effect& effect, const EffectClass& own, std::string_view presetId);

} // namespace squall::weather
