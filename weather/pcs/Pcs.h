#pragma once

#include "bsp/base/Text.h"
#include "weather/model/RainEntities.h"
#include "weather/model/Weather.h"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace squall::weather {

/// The game cannot open the .pcs of a map with a longer name.
inline constexpr std::size_t maxPcsMapNameBytes = 54;

struct PcsReading {
    /// The weather as the author meant it, which may not be how the game reads it. A missing key is 0.
    Weather weather;
    /// Saving the file again cures these misreadings.
    std::vector<Misreading> misreadings;
    /// Lines that look like a setting but have an unknown key.
    std::vector<Text> warnings;
};

/// Throws Error, with the line and the cause, for a value that is missing, ambiguous or beyond its limit.
PcsReading readPcs(std::string_view bytes, std::string_view fileName);

/// What the game's own parser makes of the file.
Weather readPcsAsGame(std::string_view bytes);

/// A file that the game reads as `weather`. It keeps the comments, order, line ends and unknown keys of `previous`,
/// which may be any bytes, even ones that readPcs refuses.
std::string writePcs(const Weather& weather, std::string_view previous = {});

} // namespace squall::weather
