#pragma once

#include "weather/analysis/SpawnRates.h"
#include "weather/analysis/Survey.h"
#include "weather/model/Profile.h"
#include "weather/model/Weather.h"

#include <glm/vec3.hpp>

#include <array>
#include <map>
#include <mutex>
#include <optional>
#include <stop_token>

namespace squall::weather {

/// Players notice misplaced drips when their share is above this.
inline constexpr double mostMisplacedShare = 0.1;

struct PlaceRates {
    /// The player's origin.
    glm::vec3 place{0};
    SpawnRates rates;
};

/// A weather's worst spawn rates over all the places where a player can stand. They do not depend on Weather::drips.
struct WorstCase {
    PlaceRates mostDrips;
    PlaceRates mostRings;
    /// The highest share of attempts born at any place.
    double mostBorn = 0;
    /// The share of drips that are misplaced, over all places, and the place that has most of them.
    double misplacedShare = 0;
    PlaceRates mostMisplaced;
};

/// The worst cases that are known for one survey. Several checks ask for each, and an edit leaves most as they were.
class KnownWorstCases {
public:
    std::optional<WorstCase> find(const Weather& weather, const Profile& profile);
    void add(const Weather& weather, const Profile& profile, const WorstCase& worstCase);

private:
    std::mutex mutex_;
    Profile profile_;
    std::map<std::array<float, 7>, WorstCase> byWeather_;
};

/// Uses all cores, unless the survey knows it already. If it is stopped, the result means nothing.
WorstCase worstCaseOf(const Survey& survey, const Weather& weather, const Profile& profile,
                      const std::stop_token& stop = {});

/// The share of a limit that leaves room for chance, and for places between those that were measured.
inline constexpr double safeShare = 0.9;

/// The highest rate that can be sent and, at every place, uses at most `intensity` of the drip limit and safeShare of
/// the ring limit.
int rateFor(const WorstCase& worstCase, const Profile& profile, double intensity = safeShare);

} // namespace squall::weather
