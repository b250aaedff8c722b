#pragma once

#include "bsp/base/Text.h"
#include "weather/model/Weather.h"

#include <span>
#include <string_view>

namespace squall::weather {

struct Preset {
    /// One of drizzle, shower, storm, light-snow and blizzard.
    std::string_view id;
    Text (*label)() = nullptr;
    /// A preset's height is 0, since the height depends on the map.
    Weather weather;
};

std::span<const Preset> allPresets();
/// The default preset is the shower.
const Preset& defaultPreset();
/// Ignores letter case and takes a space, '_' or nothing for '-'. Null for an unknown id.
const Preset* findPreset(std::string_view id);

} // namespace squall::weather
