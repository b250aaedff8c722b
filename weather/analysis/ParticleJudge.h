#pragma once

#include "bsp/Map.h"
#include "weather/analysis/Coverage.h"
#include "weather/analysis/Floors.h"
#include "weather/systems/Obstacles.h"
#include "weather/systems/featureful/Emitter.h"

#include <glm/vec3.hpp>

#include <span>

namespace squall::weather {

/// Tells what the emitters that are on bring down on a player who stands at a floor. The arguments must outlive it.
class ParticleJudge {
public:
    ParticleJudge(const bsp::Map& map, std::span<const Emitter> emitters)
        : obstacles_(map, map.spawnStates), emitters_(emitters) {}

    CoverageKind kindAt(const Floor& floor, glm::vec3 origin) const;
    bool isWetIndoors(const Floor& floor, glm::vec3 origin) const;

private:
    bool reaches(const Emitter& emitter, const Floor& floor, glm::vec3 origin) const;

    Obstacles obstacles_;
    std::span<const Emitter> emitters_;
};

} // namespace squall::weather
