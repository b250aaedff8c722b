#pragma once

#include "bsp/Trace.h"
#include "weather/model/Profile.h"
#include "weather/systems/Obstacles.h"

#include <glm/vec3.hpp>

#include <cstdint>

namespace squall::weather {

enum class Fate : std::uint8_t {
    /// StartsInSolid, OverWorldWater and StartsUnderWater give no drip.
    StartsInSolid,
    OverWorldWater,
    /// The water's top is above the start.
    StartsUnderWater,
    Lands,
    MakesRing
};

struct Birth {
    Fate fate = Fate::StartsInSolid;
    /// The height at which the drip dies. It is valid only if the drip is born.
    float deathHeight = 0;
    /// The game's trace, which need not follow the drip's path.
    bsp::Trace trace;
    /// The water entity that gives the ring, in Map::brushEntities; else -1.
    std::int32_t water = -1;

    bool isBorn() const { return fate == Fate::Lands || fate == Fate::MakesRing; }
};

/// The game's one decision about a drip. `velocity` is its x and y speed and, as z, minus Weather::fallSpeed.
/// Allocates nothing, and may run on any number of threads.
Birth decideBirth(const Obstacles& obstacles, const Profile& profile, glm::vec3 start, glm::vec3 velocity);

/// Decides as decideBirth does, but with a trace along the drip's true path, for comparison.
Birth decideTrueBirth(const Obstacles& obstacles, const Profile& profile, glm::vec3 start, glm::vec3 velocity);

} // namespace squall::weather
