#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "weather/model/Profile.h"
#include "weather/model/Weather.h"
#include "weather/systems/Obstacles.h"
#include "weather/systems/Random.h"
#include "weather/systems/Steps.h"
#include "weather/systems/buzer/Birth.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace squall::weather {

inline constexpr float shortestRingLife = 0.7F;
inline constexpr float longestRingLife = 1;
inline constexpr float meanRingLife = (shortestRingLife + longestRingLife) / 2;

/// The range of a drip's alpha at birth.
inline constexpr float faintestDrip = 0.12F;
inline constexpr float brightestDrip = 0.2F;

inline bool restsOnLanding(const Weather& weather, const Profile& profile) {
    return weather.isSnow() && profile.restingFade > 0;
}

struct Drip {
    glm::vec3 position{0};
    /// The velocity in x and y. All drips fall at Weather::fallSpeed.
    glm::vec2 velocity{0};
    /// The alpha at birth, which only a resting flake loses. Snow's fade-in is left to the drawing.
    float alpha = 0;
    float deathHeight = 0;
    bool makesRing = false;
};

struct Ring {
    glm::vec3 position{0};
    float age = 0;
    float life = 1;
    float firstAlpha = 0;

    float halfSize() const { return 25 * age; }
    float alpha() const { return firstAlpha * std::max(0.0F, 1 - age / life); }
};

/// The client's rain, in fixed steps. The same seed and calls give the same drips on every system. It does not act out
/// the game's two faults: a negative rate is dry, and rain never sticks off.
class Simulation {
public:
    /// Starts dry, among the entities as they spawn, with the player at the world's origin. The map must outlive this.
    Simulation(const bsp::Map& map, const Profile& profile, std::uint64_t seed = 1);

    /// Takes the entities as they are now: call it again after they change. As in the game, a drip that is already
    /// falling keeps the height at which it dies. The states must outlive this.
    void setEntities(const bsp::EntityStates& states) { obstacles_.setEntities(states); }
    /// The player's origin is bsp::eyeHeight below the camera.
    void setPlayerOrigin(glm::vec3 origin) { playerOrigin_ = origin; }
    /// Changes the weather as a message from the server does: falling drips and the backlog stay.
    void setWeather(const Weather& weather) { weather_ = weather; }
    /// Forgets drips, rings and backlog, so that an edit shows at once. Follow it with runUntilSteady.
    void restart(const Weather& weather, const Profile& profile);

    void step();
    /// Takes the steps that fit and keeps the remainder for the next call.
    void advance(double seconds);
    /// Runs until the first drips and their rings have lived out, for a minute of game time at most.
    void runUntilSteady();

    const Weather& weather() const { return weather_; }
    const Profile& profile() const { return profile_; }
    glm::vec3 playerOrigin() const { return playerOrigin_; }
    std::span<const Drip> drips() const { return drips_; }
    std::span<const Ring> rings() const { return rings_; }
    /// The remainder that advance kept. Moving the drips on by it when drawing makes them fall smoothly.
    float secondsSinceStep() const { return clock_.remainder(); }
    /// Nothing moves and nothing will be born.
    bool isStill() const { return attemptsPerSecond() == 0 && drips_.empty() && rings_.empty(); }

    /// total() counts from the last restart, which also clears lastSecond().
    const Statistics& total() const { return total_; }
    const Statistics& lastSecond() const { return lastSecond_; }

private:
    int attemptsPerSecond() const;
    void ageRings();
    void moveDrips();
    void spawnDrips();
    void attemptBirth(Statistics& counts);

    Obstacles obstacles_;
    Profile profile_;
    Random random_;
    Weather weather_;
    glm::vec3 playerOrigin_{0};
    std::vector<Drip> drips_;
    std::vector<Ring> rings_;
    /// How far the spawn clock is behind, in seconds.
    double backlog_ = 0;
    StepClock clock_;
    float longestLife_ = 0;
    std::int64_t steps_ = 0;
    Statistics total_;
    Statistics thisSecond_;
    Statistics lastSecond_;
};

} // namespace squall::weather
