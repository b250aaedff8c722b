#pragma once

#include "bsp/Map.h"
#include "viewer/Camera.h"
#include "weather/model/Weather.h"

#include <optional>

namespace squall::weather {
class Survey;
}

namespace squall::viewer {

/// The first view of a map: the player start if that is a good view, else a standing player's that is open, lit and,
/// where the map allows, outdoors and in the weather. It needs no survey, takes a few milliseconds and is
/// deterministic.
Camera openingCamera(const bsp::Map& map, const std::optional<weather::Weather>& weather);

/// `current` if it is a good view of this weather, else a standing player's that is. Takes tens of milliseconds.
Camera cameraInWeather(const weather::Survey& survey, const weather::Weather& weather, const Camera& current);

} // namespace squall::viewer
