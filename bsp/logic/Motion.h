#pragma once

#include "bsp/game/Movers.h"

#include <glm/vec3.hpp>

namespace squall::bsp {

/// A mover's placement as a function of the time, so that a step in which it only keeps going costs nothing.
struct Motion {
    Placement from;
    Placement to;
    /// Seconds since the map started, and the seconds from there to `to`.
    double start = 0;
    double duration = 0;
    /// Degrees a second, without end.
    glm::vec3 spin{0};

    Placement at(double time) const {
        const double passed = time - start;
        Placement now = to;
        if (passed < duration) {
            const auto share = static_cast<float>(passed / duration);
            now = {from.origin + (to.origin - from.origin) * share, from.angles + (to.angles - from.angles) * share};
        }
        now.angles += spin * static_cast<float>(passed);
        return now;
    }
};

} // namespace squall::bsp
