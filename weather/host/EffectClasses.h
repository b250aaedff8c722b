#pragma once

#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "weather/model/Effect.h"
#include "weather/model/Profile.h"
#include "weather/systems/EffectClass.h"
#include "weather/systems/featureful/Emitter.h"

#include <optional>
#include <span>
#include <vector>

namespace squall::weather {

/// The classes of rain and snow of a profile's system: rain, snow, and their brush forms. BUzer's has none.
std::span<const EffectClass> precipitationClasses(const Profile& profile);

/// Whose fog this is by its keys alone. Keys that several codes share give FogCode::Spirit or FogCode::XashXt.
FogCode fogCodeOf(const Effect& effect);

/// What the profile's game makes of an effect. Null if it has no code for it.
const EffectClass* classOf(const Effect& effect, const Profile& profile);

/// The effects that Squall plays: the first maxEffects.
std::span<const Effect> playedEffects(const std::vector<Effect>& effects);

/// Whether the game passes over an effect for the sake of another: fog after the first in Counter-Strike, and there
/// also snow beside rain and a second of either.
bool isOverruled(std::span<const Effect> effects, const Effect& effect, const Profile& profile);

/// The box of a brush effect. Nothing if the map does not have its model.
std::optional<bsp::Box> volumeOf(const Effect& effect, const bsp::Map& map);
/// The emitter of an effect whose class has one. A volume with no brushes in this map makes nothing.
Emitter emitterOf(const Effect& effect, const EffectClass& own, const bsp::Map& map);
/// The emitters that the game has for these effects, as if all were on.
std::vector<Emitter> emittersOf(const std::vector<Effect>& effects, const Profile& profile, const bsp::Map& map);

} // namespace squall::weather
