#pragma once

#include "weather/analysis/Floors.h"
#include "weather/analysis/Survey.h"
#include "weather/model/Profile.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace squall::weather {

/// The highest spawn height that is chosen: a round one that the server's message can carry.
float highestSpawnHeight(const Profile& profile);

/// Whether drips born straight above the floor at this height fall to it.
inline bool isWetAt(const Floor& floor, float height) {
    return floor.surface < height && height < floor.birthLimit;
}

/// The percentage of the outdoor floor that is wet at this spawn height, by isWetAt.
double wetPercent(const Survey& survey, float height);

/// Whether players reach this floor, it has a roof, and drips born at this height fall on it from over their knees.
bool isRainedOnIndoors(const Floor& floor, float height);

/// The standing places under a roof that rain born at this height falls on. Empty if they amount to no more than
/// the strips under beams, eaves and doorways, where nobody would notice.
std::vector<Floor> placesRainedOnIndoors(const Survey& survey, float height);

/// The lowest height that wets the most outdoor floor, whatever it does indoors.
float wettestHeight(const Survey& survey, const Profile& profile);

enum class IndoorRain : std::uint8_t { Least, None };

/// The lowest height that wets the most outdoor floor with the least rain indoors, 256 units above that floor where
/// the sky allows. Nothing if there is no such height.
std::optional<float> bestHeight(const Survey& survey, const Profile& profile, IndoorRain allowed = IndoorRain::Least);

} // namespace squall::weather
