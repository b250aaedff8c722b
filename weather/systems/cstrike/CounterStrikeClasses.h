#pragma once

#include "weather/systems/EffectClass.h"

#include <span>

namespace squall::weather {

/// env_rain, env_snow, func_rain and func_snow, in this order. They have no fields: the game only asks if one exists.
std::span<const EffectClass> counterStrikeClasses();

} // namespace squall::weather
