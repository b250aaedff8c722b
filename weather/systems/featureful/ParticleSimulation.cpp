#include "weather/systems/featureful/ParticleSimulation.h"

#include "bsp/assets/SpriteFile.h"
#include "bsp/base/Error.h"
#include "bsp/base/Limits.h"
#include "bsp/game/Movers.h"
#include "weather/systems/featureful/ParticlePaths.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace squall::weather {
namespace {

using enum ParticleKind;

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;
constexpr float never = std::numeric_limits<float>::infinity();
constexpr float restSeconds = 0.5F;
/// A swaying flake gains 0.3 sin² of a unit along x in each frame. This is the mean of that, in units a second.
constexpr float swaySpeed = 0.15F * stepsPerSecond;

float wholeBetween(Random& random, float least, float most) {
    return std::floor(random.uniform(least, most + 1));
}

/// Mist thickens at first, and thins out in its last three seconds.
void fadeMist(Particle& mist) {
    if (mist.life - mist.age <= 3) {
        mist.alpha -= 0.4F * mist.age;
    } else if (mist.alpha < 105) {
        mist.alpha += 5 * mist.age + 4;
    }
}

} // namespace

ParticleSimulation::ParticleSimulation(const bsp::Map& map, bsp::GameFiles files, std::uint64_t seed)
    : obstacles_(map, map.spawnStates), files_(std::move(files)), random_(seed),
      windHeading_(random_.uniform(0, fullTurn)) {}

std::size_t ParticleSimulation::framesOf(const std::string& sprite) {
    const auto [known, isNew] = frameCounts_.try_emplace(sprite, 1);
    try {
        if (const std::optional<File> file = isNew && !sprite.empty() ? files_.find(sprite) : std::nullopt) {
            known->second = bsp::readSprite(file->where(), file->read(limits::imageBytes)).frames.size();
        }
    } catch (const Error&) {
        return 1; // Squall's own sprite stands in, and has one frame.
    }
    return known->second;
}

void ParticleSimulation::setEmitters(const std::vector<Emitter>& emitters) {
    if (emitters == emitters_) {
        return;
    }
    if (emitters.size() != emitters_.size()) {
        sources_.assign(emitters.size(), {});
        restart();
    }
    for (std::size_t index = 0; index < emitters.size(); ++index) {
        const Emitter& emitter = emitters[index];
        Source& source = sources_[index];
        source.splashFrames = framesOf(emitter.styles.of(Splash).sprite);
        source.nextBurst = emitter.isOn ? source.nextBurst : 0;
        if (!emitter.followsPlayer()) {
            bsp::Box box = emitter.volume.value_or(emitter.birthBox({}));
            box.min.z = std::min(box.min.z, emitter.anchorFor({}).z);
            bsp::findClusters(obstacles_.map(), box, source.clusters);
        }
    }
    emitters_ = emitters;
    share_ = shareWithinLimits(emitters_);
}

void ParticleSimulation::restart() {
    particles_.clear();
    counts_ = {};
    total_ = {};
    for (Source& source : sources_) {
        source.nextBurst = 0;
    }
}

bool ParticleSimulation::isStill() const {
    return particles_.empty() &&
           std::ranges::none_of(emitters_, [](const Emitter& one) { return one.isOn && one.attempts > 0; });
}

void ParticleSimulation::advance(double seconds) {
    for (std::int64_t steps = clock_.advance(seconds); steps > 0; --steps) {
        step();
    }
}

void ParticleSimulation::runUntilSteady() {
    constexpr float longestWarmUp = 8;
    float seconds = 0;
    for (const Emitter& emitter : emitters_) {
        seconds = std::max({seconds, emitter.styles.of(emitter.falls).life + emitter.styles.of(Ripple).life,
                            emitter.styles.of(Mist).life});
    }
    // The extra moment ends the run between two bursts of the usual periods, with particles in the air.
    advance(isStill() ? 0 : std::min(seconds, longestWarmUp) + 0.1);
}

void ParticleSimulation::step() {
    if (emitters_.empty()) {
        return;
    }
    obstacles_.seeFrom(playerOrigin_);
    for (std::size_t index = particles_.size(); index-- > 0;) {
        if (Particle& particle = particles_[index]; !move(particle)) {
            --counts_.of(particle.kind);
            particle = particles_.back();
            particles_.pop_back();
        }
    }
    std::ranges::for_each(landed_, [this](const Particle& drop) { land(drop); });
    landed_.clear();
    turnWind();
    for (std::uint32_t index = 0; index < emitters_.size(); ++index) {
        const Emitter& emitter = emitters_[index];
        if (Source& source = sources_[index]; emitter.isOn && source.nextBurst <= steps_) {
            source.nextBurst = steps_ + std::lround(emitter.period * stepsPerSecond);
            if (emitter.followsPlayer() || obstacles_.pvs().hasAny(source.clusters)) {
                burst(index);
            }
        }
    }
    ++steps_;
}

void ParticleSimulation::turnWind() {
    if (nextWind_ <= steps_) {
        // Braces fix the order in which the numbers are drawn.
        windTarget_ = glm::vec2{random_.uniform(-80, 80), random_.uniform(-80, 80)};
        nextWind_ = steps_ + std::lround(random_.uniform(15, 30) * stepsPerSecond);
    }
    constexpr float mostTurn = fullTurn * 5 / 360 * stepSeconds;
    const float turn = std::remainder(std::atan2(windTarget_.y, windTarget_.x) - windHeading_, fullTurn);
    windHeading_ += std::clamp(turn, -mostTurn, mostTurn);
    wind_ = glm::vec2(std::cos(windHeading_), std::sin(windHeading_)) * glm::length(windTarget_);
}

glm::vec3 ParticleSimulation::birthplace(const Emitter& emitter) {
    const bsp::Box box = emitter.birthBox(playerOrigin_);
    const float z = random_.uniform(box.min.z, box.max.z);
    if (!emitter.isRound) {
        return {random_.uniform(box.min.x, box.max.x), random_.uniform(box.min.y, box.max.y), z};
    }
    const float radius = random_.uniform(0, emitter.distance);
    const float angle = random_.uniform(0, fullTurn);
    return {glm::vec2(box.centre()) + glm::vec2(std::cos(angle), std::sin(angle)) * radius, z};
}

void ParticleSimulation::burst(std::uint32_t index) {
    constexpr int dropsPerMist = 15;
    const Emitter& emitter = emitters_[index];
    const auto attempts = static_cast<int>(std::ceil(static_cast<float>(emitter.attempts) * share_));
    total_.overflow = total_.overflow || share_ < 1;
    for (int attempt = 0, accepted = 0; attempt < attempts && particles_.size() < maxParticles; ++attempt) {
        const glm::vec3 start = birthplace(emitter);
        ++total_.attempted;
        if (!passesSkyTest(obstacles_, emitter, start)) {
            ++total_.dropped;
            continue;
        }
        addFalling(index, start);
        if (accepted > 0 && accepted % dropsPerMist == 0) {
            addMist(index, {start.x, start.y, emitter.anchorFor(playerOrigin_).z});
        }
        ++accepted;
    }
    total_.overflow = total_.overflow || particles_.size() >= maxParticles;
}

Particle* ParticleSimulation::add(ParticleKind kind, std::uint32_t emitter, glm::vec3 position) {
    const ParticleStyle& style = emitters_[emitter].styles.of(kind);
    // Near the limit the ripples, splashes and mist give way, or they would leave no room for the rain itself.
    const std::size_t limit = kind == emitters_[emitter].falls ? maxParticles : maxParticles / 2;
    if (style.sprite.empty() || particles_.size() >= limit) {
        total_.overflow = total_.overflow || !style.sprite.empty();
        return nullptr;
    }
    ++counts_.of(kind);
    return &particles_.emplace_back(Particle{.kind = kind,
                                             .emitter = emitter,
                                             .position = position,
                                             .size = random_.uniform(style.minSize, style.maxSize),
                                             .alpha = static_cast<float>(style.colour.a),
                                             .life = style.life,
                                             .hitAge = never});
}

void ParticleSimulation::addFalling(std::uint32_t index, glm::vec3 position) {
    const Emitter& emitter = emitters_[index];
    Particle* const added = add(emitter.falls, index, position);
    if (added == nullptr) {
        return;
    }
    Particle& particle = *added;
    const glm::vec2 gust{random_.uniform(1, 2), random_.uniform(1, 2)};
    const glm::vec2 wind = emitter.followsWind ? wind_ : glm::vec2(0);
    const float speed = random_.uniform(emitter.minSpeed, emitter.maxSpeed);
    if (emitter.falls == Drop) {
        particle.velocity = {wind * gust, -speed};
    } else {
        const float lot = wholeBetween(random_, 0, 9);
        particle.velocity = {wind / gust * (lot == 0 ? 0.5F : 1), lot == 1 ? -65 : lot == 2 ? -75 : -speed};
        particle.alpha = emitter.flakesFadeIn ? 1 : particle.alpha;
        particle.sways = random_.uniform(0, 1) < 0.5F;
        particle.turnAge = wholeBetween(random_, 2, 4);
        particle.rate = random_.uniform(0, fullTurn);
    }
    plan(particle);
    total_.lives += particle.hitAge <= particle.life
                        ? particle.hitAge + (emitter.falls == Flake ? restSeconds : stepSeconds / 2)
                        : particle.life;
}

void ParticleSimulation::addMist(std::uint32_t index, glm::vec3 above) {
    const Emitter& emitter = emitters_[index];
    if (emitter.styles.of(Mist).sprite.empty() || !passesSkyTest(obstacles_, emitter, above)) {
        return;
    }
    if (Particle* mist =
            add(Mist, index, traceParticle(obstacles_, emitter, above, {above.x, above.y, -8000}, false).end)) {
        mist->position.z += 0.3F * mist->size;
        const glm::vec2 gust{random_.uniform(1, 2), random_.uniform(1, 2)};
        mist->velocity = {wind_ / gust * (random_.uniform(0, 1) < 0.1F ? 0.5F : 1), 0};
        plan(*mist);
    }
}

/// The game traces each frame's move. A path is straight, so one trace of all the rest of it finds the same place.
void ParticleSimulation::plan(Particle& particle) {
    const Emitter& emitter = emitters_[particle.emitter];
    const float seconds = particle.life - particle.age;
    const glm::vec3 velocity = particle.velocity + glm::vec3(particle.sways ? swaySpeed : 0, 0, 0);
    const bsp::Trace trace =
        traceParticle(obstacles_, emitter, particle.position, particle.position + velocity * seconds,
                      particle.kind == Drop || (particle.kind == Flake && emitter.flakesMelt));
    particle.hitAge = trace.hit() ? particle.age + trace.fraction * seconds : never;
    particle.hitsWater = trace.contents == bsp::Contents::Water && !trace.startsSolid;
}

bool ParticleSimulation::move(Particle& particle) {
    const float seconds = std::clamp(particle.hitAge - particle.age, 0.0F, stepSeconds);
    particle.position += particle.velocity * seconds;
    particle.age += stepSeconds;
    switch (particle.kind) {
    case Drop:
        particle.alpha += particle.alpha < 155 ? 6.5F : 0;
        if (particle.age >= particle.hitAge) {
            landed_.push_back(particle);
            return false;
        }
        break;
    case Flake:
        moveFlake(particle);
        break;
    case Splash:
        particle.velocity.z -= 80 * stepSeconds;
        break;
    case Ripple:
        particle.size += 30 * stepSeconds;
        particle.alpha -= 60 * stepSeconds;
        break;
    case Mist:
        particle.size += 12 * stepSeconds;
        fadeMist(particle);
        break;
    }
    return particle.age < particle.life - stepSeconds / 2 && particle.alpha > 0;
}

void ParticleSimulation::moveFlake(Particle& flake) {
    if (flake.isResting) {
        flake.alpha *= std::max(0.0F, 1 - stepSeconds / (flake.life - flake.age + stepSeconds));
        return;
    }
    if (flake.age >= flake.hitAge) {
        flake.isResting = true;
        flake.velocity = glm::vec3(0);
        flake.life = flake.age + restSeconds;
        return;
    }
    if (flake.alpha < static_cast<float>(emitters_[flake.emitter].styles.of(Flake).colour.a)) {
        flake.alpha = std::min(flake.alpha + 4.5F, 255.0F);
    }
    if (flake.sways) {
        flake.position.x += swaySpeed * stepSeconds * (1 - std::cos(10 * flake.age + flake.rate));
    }
    if (flake.age >= flake.turnAge) {
        flake.sways = !flake.sways;
        flake.turnAge += wholeBetween(random_, 2, 4);
        plan(flake);
    }
}

void ParticleSimulation::land(const Particle& drop) {
    if (drop.hitsWater) {
        add(Ripple, drop.emitter, drop.position + glm::vec3(0, 0, 1));
    } else if (Particle* splash = add(Splash, drop.emitter, drop.position + glm::vec3(0, 0, 1))) {
        splash->rate = wholeBetween(random_, 30, 45);
        if (const std::size_t frames = sources_[drop.emitter].splashFrames; frames > 1) {
            splash->life = std::min(splash->life, static_cast<float>(frames - 1) / splash->rate);
        }
    }
}

} // namespace squall::weather
