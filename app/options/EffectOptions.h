#pragma once

#include "app/options/Arguments.h"
#include "bsp/Map.h"
#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"

#include <string>
#include <string_view>
#include <vector>

// What --set says of the effects. The keys of a .pcs are BUzer's, unless --profile names another system.

namespace squall::app {

/// The texts of --set that are for BUzer's system.
std::vector<std::string> buzerAssignments(const Arguments& arguments);
/// Whether --pcs or --set asks for BUzer's system.
bool asksForBuzer(const Arguments& arguments);
/// Applies each --set for an effect. Throws Error.
void assignEffects(const Arguments& arguments, weather::RainEntities& rainEntities, const weather::Profile& profile,
                   const bsp::Map& map);
/// What --set cl_weather says, else 1.
int chosenWeatherLevel(const Arguments& arguments);
/// The Error for a .pcs under a profile whose game has none of that code.
[[noreturn]] void refusePcs(std::string_view what, const weather::Profile& profile);

} // namespace squall::app
