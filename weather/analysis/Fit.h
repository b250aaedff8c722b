#pragma once

#include "bsp/base/Text.h"
#include "weather/analysis/Survey.h"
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

/// Chooses the height, and then the distance and rate that keep the look of `preset` within the profile's limits at
/// every standing place. `preset` is a Preset's weather or the user's own; its height is ignored.
Fit fitWeather(const Survey& survey, const Weather& preset, const Profile& profile);

/// Thins weather until it stays within the profile's drip limit, with a margin, and within what the message can hold.
/// `fallDepth` is the mean fall per attempt, in which a dropped attempt counts as 0. `ringShare` is the share of
/// attempts that make a ring. Only the rate changes, and never upwards.
Weather withinLimits(Weather weather, const Profile& profile, float fallDepth, float ringShare = 0);

/// Applies withinLimits for the place on this map that has the most drips. The height is kept.
Weather thinned(const Survey& survey, const Weather& weather, const Profile& profile);

/// The origin of the standing place with most rain all round it, and of those the nearest to the player start.
glm::vec3 placeInRain(const Survey& survey, float height);

/// The height that fitWeather chooses; with no open sky, one under the ceiling at the player start.
float rainingHeight(const Survey& survey);

} // namespace squall::weather
