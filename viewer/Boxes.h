#pragma once

#include "bsp/Geometry.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

namespace squall::viewer {

/// Bits 0, 1 and 2 of the index choose the box's maximum x, y and z rather than its minimum.
inline glm::vec3 cornerOf(const bsp::Box& box, int index) {
    return {(index & 1) != 0 ? box.max.x : box.min.x, (index & 2) != 0 ? box.max.y : box.min.y,
            (index & 4) != 0 ? box.max.z : box.min.z};
}

inline float distanceTo(const bsp::Box& box, glm::vec3 point) {
    return glm::distance(point, glm::max(box.min, glm::min(point, box.max)));
}

} // namespace squall::viewer
