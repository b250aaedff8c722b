#pragma once

#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"
#include "weather/story/Timeline.h"

#include <cstdint>

namespace squall::weather {

/// What becomes of the rain that a player brings into a map through a level change.
enum class Arrival : std::uint8_t { Carried, Replaced, CutOff };

/// `timeline` must be that of `rainEntities`.
Arrival arrivalIn(const RainEntities& rainEntities, const Timeline& timeline, const Profile& profile);

} // namespace squall::weather
