#pragma once

#include "weather/analysis/Grid.h"
#include "weather/analysis/Survey.h"
#include "weather/model/Profile.h"
#include "weather/model/Weather.h"
#include "weather/systems/featureful/Emitter.h"

#include <glm/vec3.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

namespace squall::weather {

enum class CoverageKind : std::uint8_t { Wet, Sheltered, Rings, NeverBorn, LostOverWater, Indoors, NoFloor };

struct CoverageCell {
    CoverageKind kind = CoverageKind::NoFloor;
    /// False for a floor that no player gets to, such as scenery.
    bool isReached = false;
    /// The z of the floor, or of the surface of the liquid on it.
    float floorHeight = 0;
};

/// What a player standing in each cell gets. A cell with several floors shows the highest that a player can reach,
/// unless rain falls indoors on another.
struct Coverage {
    Grid grid;
    std::vector<CoverageCell> cells;

    /// The share of the reachable cells that are of this kind, from 0 to 1.
    double share(CoverageKind kind) const;
};

/// Coverage follows the mean wind, and does not depend on the rate or the distance. Uses all cores, and returns nothing
/// if stopped. On a huge map the cells are larger than asked.
std::optional<Coverage> computeCoverage(const Survey& survey, const Weather& weather, const Profile& profile,
                                        float cellSize = surveyCellSize, const std::stop_token& stop = {});

/// The same for the emitters of the other systems that are on, with no wind.
std::optional<Coverage> computeCoverage(const Survey& survey, std::span<const Emitter> emitters,
                                        float cellSize = surveyCellSize, const std::stop_token& stop = {});

} // namespace squall::weather
