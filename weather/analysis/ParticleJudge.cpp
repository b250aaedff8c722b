#include "weather/analysis/ParticleJudge.h"

#include "bsp/game/Player.h"
#include "weather/systems/featureful/ParticlePaths.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>

namespace squall::weather {

bool ParticleJudge::reaches(const Emitter& emitter, const Floor& floor, glm::vec3 origin) const {
    const bsp::Box box = emitter.birthBox(origin);
    const bool isBelow = emitter.isRound ? glm::distance(glm::vec2(origin), glm::vec2(box.centre())) <= emitter.distance
                                         : box.contains({origin.x, origin.y, box.max.z});
    if (!emitter.isOn || emitter.attempts == 0 || !isBelow) {
        return false;
    }
    const float head = std::min(floor.surface + 2 * bsp::standingHeight, floor.ceiling - 1);
    const float fall = emitter.maxSpeed * emitter.styles.of(emitter.falls).life;
    return std::ranges::any_of(std::array{0.0F, 0.5F, 1.0F}, [&](float share) {
        const glm::vec3 start(origin.x, origin.y, glm::mix(box.min.z, box.max.z, share));
        return start.z > floor.surface && start.z - fall < head && passesSkyTest(obstacles_, emitter, start) &&
               !traceParticle(obstacles_, emitter, start, {origin.x, origin.y, std::min(head, start.z)}, false).hit();
    });
}

CoverageKind ParticleJudge::kindAt(const Floor& floor, glm::vec3 origin) const {
    CoverageKind kind = floor.isOutdoors ? CoverageKind::NeverBorn : CoverageKind::Sheltered;
    for (const Emitter& emitter : emitters_) {
        if (reaches(emitter, floor, origin)) {
            if (floor.surface > floor.z && !emitter.styles.of(ParticleKind::Ripple).sprite.empty()) {
                return CoverageKind::Rings;
            }
            kind = CoverageKind::Wet;
        }
    }
    return kind;
}

bool ParticleJudge::isWetIndoors(const Floor& floor, glm::vec3 origin) const {
    return floor.isReached && !floor.isOutdoors &&
           std::ranges::any_of(emitters_, [&](const Emitter& emitter) { return reaches(emitter, floor, origin); });
}

} // namespace squall::weather
