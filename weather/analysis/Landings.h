#pragma once

#include "weather/analysis/SpawnRates.h"
#include "weather/analysis/Survey.h"
#include "weather/model/Profile.h"
#include "weather/systems/Obstacles.h"
#include "weather/systems/buzer/Birth.h"

namespace squall::weather {

/// Whether a player would see this drip where a roof or a wall should have stopped it, or miss it where it should fall.
/// The game's trace must have strayed by more than a player's width there, and the place must be near a floor that
/// players reach.
bool isSeenMisplaced(const Survey& survey, const Obstacles& obstacles, const Profile& profile, const Attempt& attempt);

} // namespace squall::weather
