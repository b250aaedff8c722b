#include "weather/systems/buzer/Simulation.h"

#include <cmath>

namespace squall::weather {
namespace {

/// Bounds a step's work. It is six times what the highest rate of a message asks for.
constexpr int maxAttemptsPerStep = 2000;
constexpr float longestWarmUp = 60;

} // namespace

Simulation::Simulation(const bsp::Map& map, const Profile& profile, std::uint64_t seed)
    : obstacles_(map, map.spawnStates), random_(seed) {
    restart({}, profile);
}

void Simulation::restart(const Weather& weather, const Profile& profile) {
    weather_ = weather;
    profile_ = profile;
    profile_.maxDrips = std::clamp(profile_.maxDrips, 0, highestParticleLimit);
    profile_.maxRings = std::clamp(profile_.maxRings, 0, highestParticleLimit);
    drips_.clear();
    drips_.reserve(profile_.maxDrips);
    rings_.clear();
    rings_.reserve(profile_.maxRings);
    backlog_ = 0;
    longestLife_ = 0;
    steps_ = 0;
    total_ = thisSecond_ = lastSecond_ = {};
}

void Simulation::step() {
    ageRings();
    moveDrips();
    spawnDrips();
    if (++steps_ % stepsPerSecond == 0) {
        lastSecond_ = thisSecond_;
        thisSecond_ = {};
    }
}

void Simulation::advance(double seconds) {
    for (std::int64_t steps = clock_.advance(seconds); steps > 0; --steps) {
        step();
    }
}

void Simulation::runUntilSteady() {
    const auto secondsNeeded = [&] {
        return std::clamp(longestLife_ + (rings_.empty() ? 0 : longestRingLife), 1.0F, longestWarmUp);
    };
    for (int steps = 0; !isStill() && static_cast<float>(steps) < secondsNeeded() * stepsPerSecond; ++steps) {
        step();
    }
}

int Simulation::attemptsPerSecond() const {
    return profile_.showsMode(weather_.mode) ? std::max(weather_.drips, 0) : 0;
}

void Simulation::ageRings() {
    for (std::size_t index = rings_.size(); index-- > 0;) {
        Ring& ring = rings_[index];
        ring.age += stepSeconds;
        if (ring.age > ring.life) {
            ring = rings_.back();
            rings_.pop_back();
        }
    }
}

void Simulation::moveDrips() {
    const float fall = weather_.fallSpeed() / stepsPerSecond;
    // Backwards, so that the last drip has already moved when it fills a gap.
    for (Drip* drip = drips_.data() + drips_.size(); drip != drips_.data();) {
        --drip;
        drip->position += glm::vec3(drip->velocity * stepSeconds, -fall);
        if (drip->position.z >= drip->deathHeight) [[likely]] {
            continue;
        }
        if (restsOnLanding(weather_, profile_)) {
            drip->position.z = drip->deathHeight;
            drip->velocity = {0, 0};
            drip->alpha -= profile_.restingFade * stepSeconds;
            if (drip->alpha > 0) {
                continue;
            }
        } else if (drip->makesRing && std::ssize(rings_) < profile_.maxRings) {
            rings_.push_back({.position = {glm::vec2(drip->position), drip->deathHeight - profile_.ringSink},
                              .life = random_.uniform(shortestRingLife, longestRingLife),
                              .firstAlpha = random_.uniform(0.6F, 0.9F)});
        }
        *drip = drips_.back();
        drips_.pop_back();
    }
}

void Simulation::spawnDrips() {
    const int rate = attemptsPerSecond();
    if (rate == 0) {
        backlog_ = 0;
        return;
    }
    obstacles_.seeFrom(playerOrigin_);
    Statistics counts;
    backlog_ += 1.0 / stepsPerSecond;
    while (backlog_ > 0 && !counts.overflow && counts.attempted < maxAttemptsPerStep) {
        backlog_ -= 1.0 / rate;
        if (std::ssize(drips_) < profile_.maxDrips) {
            attemptBirth(counts);
        } else {
            counts.overflow = true;
        }
    }
    for (Statistics* sum : {&total_, &thisSecond_}) {
        sum->attempted += counts.attempted;
        sum->dropped += counts.dropped;
        sum->lives += counts.lives;
        sum->overflow = sum->overflow || counts.overflow;
    }
}

void Simulation::attemptBirth(Statistics& counts) {
    const auto within = [&](float reach) { return random_.uniform(-reach, reach); };
    // Braces fix the order in which the numbers are drawn.
    const glm::vec3 start{playerOrigin_.x + within(weather_.distance), playerOrigin_.y + within(weather_.distance),
                          weather_.height};
    const glm::vec3 velocity{weather_.windX + within(weather_.randX), weather_.windY + within(weather_.randY),
                             -weather_.fallSpeed()};
    const Birth birth = decideBirth(obstacles_, profile_, start, velocity);
    ++counts.attempted;
    if (!birth.isBorn()) {
        ++counts.dropped;
        return;
    }
    const float fall = weather_.fallSpeed() / stepsPerSecond;
    const float z = start.z - random_.uniform(0, fall);
    drips_.push_back({{start.x, start.y, z},
                      glm::vec2(velocity),
                      random_.uniform(faintestDrip, brightestDrip),
                      birth.deathHeight,
                      birth.fate == Fate::MakesRing});
    // Counted at birth, so that a short run is not biased towards the drips that land first.
    const float rest = restsOnLanding(weather_, profile_) ? drips_.back().alpha / profile_.restingFade : 0;
    const float life = (std::floor(std::max(z - birth.deathHeight, 0.0F) / fall) + 1) * stepSeconds + rest;
    counts.lives += life;
    longestLife_ = std::max(longestLife_, life);
}

} // namespace squall::weather
