#include "weather/analysis/SpawnRates.h"

#include "weather/systems/buzer/Simulation.h"

#include <algorithm>

namespace squall::weather {
namespace {

/// Point `index` of an additive sequence that fills the cube from -1 to 1 far more evenly than chance does.
glm::vec4 evenPoint(int index) {
    // Inverse powers of the roots of x^3 = x + 1, for the place, and of x^5 = x + 1, for the spread.
    const glm::dvec4 steps(0.7548776662466927, 0.5698402909980532, 0.8566748838545029, 0.6287067210378087);
    return glm::fract(0.5 + steps * static_cast<double>(index)) * 2.0 - 1.0;
}

} // namespace

Attempt attemptAt(const Obstacles& obstacles, const Weather& weather, const Profile& profile, glm::vec2 start,
                  glm::vec2 spread) {
    const glm::vec3 from(start, weather.height);
    const glm::vec3 velocity(weather.windX + spread.x * weather.randX, weather.windY + spread.y * weather.randY,
                             -weather.fallSpeed());
    return {from, velocity, decideBirth(obstacles, profile, from, velocity)};
}

SpawnRates ratesOf(const Attempt& attempt, const Weather& weather, const Profile& profile) {
    const Birth& birth = attempt.birth;
    if (!birth.isBorn() || !profile.showsMode(weather.mode)) {
        return {};
    }
    // However short its fall, a drip lives for one frame.
    SpawnRates rates{.born = 1,
                     .drips = std::max(stepSeconds, (weather.height - birth.deathHeight) / weather.fallSpeed())};
    if (restsOnLanding(weather, profile)) {
        rates.drips += (faintestDrip + brightestDrip) / 2 / profile.restingFade;
    } else if (birth.fate == Fate::MakesRing) {
        rates.rings = meanRingLife;
    }
    return rates;
}

SpawnRates spawnRatesAt(const bsp::Map& map, const bsp::EntityStates& states, const Weather& weather,
                        const Profile& profile, glm::vec3 playerOrigin) {
    constexpr int fewestAttempts = 4096;
    constexpr int mostAttempts = 16384;
    constexpr double enough = 400;
    Obstacles obstacles(map, states);
    obstacles.seeFrom(playerOrigin);
    SpawnRates sum;
    int attempts = 0;
    // Rare births and rare rings need more attempts for the same accuracy.
    const auto isRough = [&sum] { return sum.born < enough || (sum.rings > 0 && sum.rings < enough); };
    for (; attempts < fewestAttempts || (attempts < mostAttempts && isRough()); ++attempts) {
        const glm::vec4 point = evenPoint(attempts);
        const glm::vec2 start = glm::vec2(playerOrigin) + glm::vec2(point) * weather.distance;
        sum = sum + ratesOf(attemptAt(obstacles, weather, profile, start, {point.z, point.w}), weather, profile);
    }
    return sum * (1.0 / attempts);
}

Gauge gaugeOf(const SpawnRates& rates, glm::vec3 place, int rate, const Profile& profile) {
    const double attempts = std::max(0, rate);
    Gauge gauge{.place = place, .wantedDrips = attempts * rates.drips, .dripsPerRate = rates.drips};
    gauge.drips = std::min<double>(gauge.wantedDrips, profile.maxDrips);
    // At the drip limit, attempts wait for a free slot.
    const double served = gauge.wantedDrips > gauge.drips ? gauge.drips / gauge.wantedDrips : 1;
    gauge.wantedRings = attempts * served * rates.rings;
    gauge.rings = std::min<double>(gauge.wantedRings, profile.maxRings);
    return gauge;
}

int highestRate(double alivePerRate, int limit, double share) {
    constexpr double unlimited = 1e9;
    const int rate = static_cast<int>(alivePerRate > 0 ? std::min(unlimited, limit * share / alivePerRate) : unlimited);
    return rate < 200 ? rate : rate - rate % 10;
}

} // namespace squall::weather
