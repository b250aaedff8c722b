#pragma once

#include "bsp/base/Text.h"
#include "weather/model/Weather.h"

#include <optional>
#include <span>
#include <string_view>

namespace squall::weather {

struct Preset {
    /// One of drizzle, shower, storm, light-snow and blizzard. The user's own weather has neither id nor label.
    std::string_view id;
    Text (*label)() = nullptr;
    /// A preset's height is 0, since the height depends on the map.
    Weather weather;
    /// The share of the drip limit that a fit spends at the worst place. With none, a fit can only lower the rate.
    std::optional<double> intensity;
    /// How many times denser than `weather` a fit may make it in order to spend that share, as in a small yard.
    double densest = 1;

    bool operator==(const Preset&) const = default;
};

std::span<const Preset> allPresets();
/// The default preset is the shower.
const Preset& defaultPreset();
/// Ignores letter case and takes a space, '_' or nothing for '-'. Null for an unknown id.
const Preset* findPreset(std::string_view id);

} // namespace squall::weather
