#pragma once

#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "bsp/base/Text.h"
#include "weather/analysis/Floors.h"
#include "weather/analysis/Grid.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <stop_token>
#include <vector>

namespace squall::weather {

class KnownWorstCases;

inline constexpr float surveyCellSize = 32;

/// Where to put the player, and what to turn the camera to.
struct Viewpoint {
    /// The player's origin, not the eye.
    glm::vec3 origin{0};
    glm::vec3 target{0};
};

/// Where a map's rain can fall, from best to worst.
enum class OpenAir : std::uint8_t {
    /// Rain falls where players walk.
    Walked,
    /// Rain falls only where players can see it but not go, such as outside windows.
    Seen,
    /// Rain falls under glass skylights, whose floors then count as outdoors.
    Glazed,
    /// Rain falls only on a roof that players cannot see past.
    Hidden,
    None
};

/// What the analyses know of a map whatever the weather: its floors, which are outdoors, and which a player can reach.
/// The entities are taken as they spawn. Make it once, off the UI thread; any number of threads may then read it.
class Survey {
public:
    /// A survey that was stopped is safe to use but incomplete: throw it away.
    explicit Survey(std::shared_ptr<const bsp::Map> map, const std::stop_token& stop = {});

    const bsp::Map& map() const { return *map_; }
    /// The box of the world's faces.
    const bsp::Box& extent() const { return extent_; }
    const Floors& floors() const { return floors_; }
    const Grid& grid() const { return floors_.grid; }

    /// The floors on which a player can stand, in the order of the cells.
    std::span<const Floor> places() const { return places_; }
    OpenAir openAir() const { return openAir_; }
    /// The floors that rain can fall on, of the kind that openAir() gives.
    std::span<const Floor> outdoors() const { return outdoors_; }
    bool hasOpenSky() const { return !outdoors_.empty(); }

    /// The share of the cells that players reach in which they reach one of these floors, from 0 to 1. The floors are
    /// in the order of the cells.
    double shareOf(std::span<const Floor> floors) const;

    /// A place a few steps from the target, in sight of it if there is one.
    Viewpoint viewOf(glm::vec3 target) const;
    /// A view from this origin towards the most open space.
    Viewpoint viewFrom(glm::vec3 origin) const;

    KnownWorstCases& knownWorstCases() const { return *knownWorstCases_; }

private:
    void findOutdoors();

    std::shared_ptr<const bsp::Map> map_;
    bsp::Box extent_;
    Floors floors_;
    std::vector<Floor> places_;
    std::vector<Floor> outdoors_;
    OpenAir openAir_ = OpenAir::None;
    std::shared_ptr<KnownWorstCases> knownWorstCases_;
};

/// A share from 0 to 1 for a message, such as "12%" or "under 1%".
Text shareText(double share);

/// The origin of a player who stands or swims at this floor, low enough to keep the eye under the ceiling.
glm::vec3 standingOrigin(const Grid& grid, const Floor& floor);

} // namespace squall::weather
