#include "bsp/logic/MovingActor.h"

#include "bsp/logic/Stage.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace squall::bsp {

MovingActor::MovingActor(const Casting& casting) : Actor(casting) {
    const Map& map = stage().map();
    standAt(startingPlacement(map, map.brushEntities[*parts().brush], casting.entityClass, stage().spawnNames()));
}

void MovingActor::remove() {
    halt();
    Actor::remove();
}

Placement MovingActor::placement() const {
    return motion_.at(stage().time());
}

Travel MovingActor::travelFor(const Casting& casting) {
    const Map& map = casting.stage.map();
    return travelOf(map, map.brushEntities[*casting.parts.brush], casting.entityClass);
}

void MovingActor::moveTo(const Placement& end, float speed, Schedule::Job arrive) {
    constexpr double slowest = 1e-3;
    const Placement from = placement();
    const float way = from.origin != end.origin ? glm::distance(from.origin, end.origin) : glm::distance(from.angles, end.angles);
    moveFor(way / std::max<double>(std::abs(speed), slowest), end, std::move(arrive));
}

void MovingActor::moveFor(double seconds, const Placement& end, Schedule::Job arrive) {
    if (isRemoved()) {
        return;
    }
    motion_ = {.from = placement(), .to = end, .start = stage().time(), .duration = seconds};
    thinkIn(seconds, [this, end, then = std::move(arrive)] {
        standAt(end);
        then();
    });
}

void MovingActor::standAt(const Placement& place, glm::vec3 spin) {
    motion_ = {.from = place, .to = place, .start = stage().time(), .spin = spin};
}

void MovingActor::halt() {
    standAt(placement());
    stopThinking();
}

} // namespace squall::bsp
