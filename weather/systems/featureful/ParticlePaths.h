#pragma once

#include "bsp/Trace.h"
#include "weather/systems/Obstacles.h"
#include "weather/systems/featureful/Emitter.h"

#include <glm/vec3.hpp>

// Where an emitter's particles can be born and where they end. These allocate nothing, and may run on any thread.

namespace squall::weather {

/// The game's test for a particle born at this point: whether the first face straight above it is sky.
bool passesSkyTest(const Obstacles& obstacles, const Emitter& emitter, glm::vec3 point);

/// What first stops a particle on its way: a solid, or water if `stopsAtWater`.
bsp::Trace traceParticle(const Obstacles& obstacles, const Emitter& emitter, glm::vec3 start, glm::vec3 end,
                         bool stopsAtWater);

} // namespace squall::weather
