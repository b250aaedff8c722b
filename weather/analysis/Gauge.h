#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "weather/analysis/Survey.h"
#include "weather/model/Profile.h"
#include "weather/model/Weather.h"

#include <glm/vec3.hpp>

#include <optional>
#include <stop_token>

namespace squall::weather {

/// The mean numbers of live drips and rings once the weather is steady, predicted without running it.
struct Gauge {
    /// The player's origin.
    glm::vec3 place{0};
    /// What the game shows: never above the profile's limits.
    double drips = 0;
    double rings = 0;
    /// The numbers of drips and rings that the game would show if the limit on each were lifted.
    double wantedDrips = 0;
    double wantedRings = 0;
    /// The wanted drips at a rate of 1.
    double dripsPerRate = 0;
};

/// Takes a few milliseconds, on the calling thread.
Gauge gaugeAt(const bsp::Map& map, const bsp::EntityStates& states, const Weather& weather, const Profile& profile,
              glm::vec3 playerOrigin);

/// The gauge at the standing place with the most drips. Takes some tens of milliseconds on all cores, and returns
/// nothing if stopped.
std::optional<Gauge> worstGauge(const Survey& survey, const Weather& weather, const Profile& profile,
                                const std::stop_token& stop = {});

} // namespace squall::weather
