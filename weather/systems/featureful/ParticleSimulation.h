#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "bsp/vfs/GameFiles.h"
#include "weather/systems/Obstacles.h"
#include "weather/systems/Random.h"
#include "weather/systems/Steps.h"
#include "weather/systems/featureful/Emitter.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace squall::weather {

struct Particle {
    ParticleKind kind = ParticleKind::Drop;
    /// Whether a flake sways, whether it has landed, and whether what it is going to hit is water.
    bool sways = false;
    bool isResting = false;
    bool hitsWater = false;
    /// An index in ParticleSimulation::emitters().
    std::uint32_t emitter = 0;
    glm::vec3 position{0};
    glm::vec3 velocity{0};
    float size = 0;
    /// From 0 to 255.
    float alpha = 0;
    float age = 0;
    /// The ages at which it ends, hits something, and starts or stops swaying.
    float life = 0;
    float hitAge = 0;
    float turnAge = 0;
    /// A splash's frames a second, and the phase of a flake's sway.
    float rate = 0;
};

/// The rain and snow of Featureful and of Counter-Strike at 100 frames a second, for a player who stands still. The
/// same seed and calls give the same particles.
class ParticleSimulation {
public:
    /// The map must outlive this. A splash lasts as long as its sprite in `files` plays.
    ParticleSimulation(const bsp::Map& map, bsp::GameFiles files, std::uint64_t seed = 1);

    /// The states must outlive this.
    void setEntities(const bsp::EntityStates& states) { obstacles_.setEntities(states); }
    void setPlayerOrigin(glm::vec3 origin) { playerOrigin_ = origin; }
    /// Live particles stay and finish, unless the number of emitters changes.
    void setEmitters(const std::vector<Emitter>& emitters);
    /// Forgets the particles, so that an edit shows at once.
    void restart();

    void step();
    void advance(double seconds);
    /// Runs until the first particles have lived out, for 8 seconds of game time at most.
    void runUntilSteady();

    const std::vector<Emitter>& emitters() const { return emitters_; }
    std::span<const Particle> particles() const { return particles_; }
    std::size_t count(ParticleKind kind) const { return counts_.of(kind); }
    float secondsSinceStep() const { return clock_.remainder(); }
    bool isStill() const;
    /// Counts drops and flakes from the last restart. An overflow is a limit of Squall's, not of the game's.
    const Statistics& total() const { return total_; }

private:
    struct Source {
        std::int64_t nextBurst = 0;
        /// The clusters of an emitter that stays in one place, which makes nothing while they are out of sight.
        std::vector<std::int32_t> clusters;
        std::size_t splashFrames = 1;
    };

    std::size_t framesOf(const std::string& sprite);
    void turnWind();
    void burst(std::uint32_t index);
    glm::vec3 birthplace(const Emitter& emitter);
    Particle* add(ParticleKind kind, std::uint32_t emitter, glm::vec3 position);
    void addFalling(std::uint32_t index, glm::vec3 position);
    void addMist(std::uint32_t index, glm::vec3 above);
    void plan(Particle& particle);
    /// Returns false once the particle has ended.
    bool move(Particle& particle);
    void moveFlake(Particle& flake);
    void land(const Particle& drop);

    Obstacles obstacles_;
    bsp::GameFiles files_;
    std::map<std::string, std::size_t> frameCounts_;
    Random random_;
    StepClock clock_;
    glm::vec3 playerOrigin_{0};
    std::vector<Emitter> emitters_;
    std::vector<Source> sources_;
    float share_ = 1;
    std::vector<Particle> particles_;
    std::vector<Particle> landed_;
    ByKind<std::size_t> counts_{};
    glm::vec2 wind_{0};
    glm::vec2 windTarget_{0};
    float windHeading_ = 0;
    std::int64_t nextWind_ = 0;
    std::int64_t steps_ = 0;
    Statistics total_;
};

} // namespace squall::weather
