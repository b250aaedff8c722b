#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "weather/analysis/Gauge.h"
#include "weather/model/Profile.h"
#include "weather/model/Weather.h"
#include "weather/systems/Obstacles.h"
#include "weather/systems/buzer/Birth.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>

namespace squall::weather {

/// What one attempt to spawn a drip yields on average. It does not depend on the rate of attempts.
struct SpawnRates {
    /// The share of attempts that give a drip.
    double born = 0;
    /// The drips and rings alive at a rate of one attempt a second.
    double drips = 0;
    double rings = 0;
    /// The share of attempts that give a drip which a player would see to end in the wrong place.
    double misplaced = 0;

    SpawnRates operator+(const SpawnRates& other) const {
        return {born + other.born, drips + other.drips, rings + other.rings, misplaced + other.misplaced};
    }
    SpawnRates operator*(double scale) const { return {born * scale, drips * scale, rings * scale, misplaced * scale}; }
};

/// One attempt to spawn a drip, and the game's decision about it.
struct Attempt {
    glm::vec3 start{0};
    glm::vec3 velocity{0};
    Birth birth;
};

/// `spread` is from -1 to 1 in x and y.
Attempt attemptAt(const Obstacles& obstacles, const Weather& weather, const Profile& profile, glm::vec2 start,
                  glm::vec2 spread);

/// SpawnRates::misplaced is left at 0.
SpawnRates ratesOf(const Attempt& attempt, const Weather& weather, const Profile& profile);

/// The mean rates over the spawn square of a player with this origin, who is sent only the entities in the PVS.
SpawnRates spawnRatesAt(const bsp::Map& map, const bsp::EntityStates& states, const Weather& weather,
                        const Profile& profile, glm::vec3 playerOrigin);

Gauge gaugeOf(const SpawnRates& rates, glm::vec3 place, int rate, const Profile& profile);

/// The highest round rate at which the drips, or the rings, take up no more than `share` of their limit.
int highestRate(double alivePerRate, int limit, double share);

} // namespace squall::weather
