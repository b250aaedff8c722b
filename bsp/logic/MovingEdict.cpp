#include "bsp/logic/MovingEdict.h"

#include "bsp/logic/Level.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace squall::bsp {

MovingEdict::MovingEdict(const SpawnArgs& args) : Edict(args) {
    const Map& map = level().map();
    standAt(startingPlacement(map, map.brushEntities[*parts().brush], args.entityClass, level().spawnNames()));
}

void MovingEdict::remove() {
    halt();
    Edict::remove();
}

Placement MovingEdict::placement() const {
    return motion_.at(level().time());
}

Travel MovingEdict::travelFor(const SpawnArgs& args) {
    const Map& map = args.level.map();
    return travelOf(map, map.brushEntities[*args.parts.brush], args.entityClass);
}

void MovingEdict::moveTo(const Placement& end, float speed, Schedule::Job arrive) {
    constexpr double slowest = 1e-3;
    const Placement from = placement();
    const float way =
        from.origin != end.origin ? glm::distance(from.origin, end.origin) : glm::distance(from.angles, end.angles);
    moveFor(way / std::max<double>(std::abs(speed), slowest), end, std::move(arrive));
}

void MovingEdict::moveFor(double seconds, const Placement& end, Schedule::Job arrive) {
    if (isRemoved()) {
        return;
    }
    motion_ = {.from = placement(), .to = end, .start = level().time(), .duration = seconds};
    thinkIn(seconds, [this, end, then = std::move(arrive)] {
        standAt(end);
        then();
    });
}

void MovingEdict::standAt(const Placement& place, glm::vec3 spin) {
    motion_ = {.from = place, .to = place, .start = level().time(), .spin = spin};
}

void MovingEdict::halt() {
    standAt(placement());
    stopThinking();
}

} // namespace squall::bsp
