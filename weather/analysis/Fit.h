#pragma once

#include "bsp/base/Text.h"
#include "weather/analysis/Survey.h"
#include "weather/model/Presets.h"
#include "weather/model/Profile.h"
#include "weather/model/Weather.h"

#include <glm/vec3.hpp>

#include <optional>

namespace squall::weather {

struct Fit {
    /// The fitted weather; nothing if the map has no open sky that rain could fall from.
    std::optional<Weather> weather;
    /// What was chosen and why, or why nothing was.
    Text message;
    /// The origin of a player who stands in this rain. New entities can go above it.
    glm::vec3 place{0};
};

/// What the user has fixed, and a fit therefore leaves alone.
struct FitOptions {
    /// The share of the drip limit to spend at the worst place, instead of the preset's. It changes only the rate.
    std::optional<double> intensity;
    std::optional<float> height;
    bool keepsDistance = false;
    bool keepsWind = false;
};

/// Chooses the height; then the distance at which the profile's limits give the look of `preset`; then the most of its
/// wind with which the drips land where they should; then the rate. With a height in `options` it always gives weather.
Fit fitWeather(const Survey& survey, const Preset& preset, const Profile& profile, const FitOptions& options = {});

/// The preset with as many drips to each square unit, over a square that reaches this far.
Preset atDistance(Preset preset, float distance);

/// A rate that keeps within the profile's limits in any wind, since it allows for a fall to the map's `lowest` z.
int surelySafeRate(float lowest, const Weather& weather, const Profile& profile);

/// The origin of the standing place with most rain all round it, and of those the nearest to the player start.
glm::vec3 placeInRain(const Survey& survey, float height);

/// The height that fitWeather chooses; with no open sky, one under the ceiling at the player start.
float rainingHeight(const Survey& survey, const Profile& profile);

} // namespace squall::weather
