#pragma once

#include "bsp/Geometry.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

namespace squall::viewer {

inline bsp::Box widened(const bsp::Box& box, float margin) {
    return {box.min - margin, box.max + margin};
}

/// Bits 0, 1 and 2 of the index choose the box's maximum x, y and z rather than its minimum.
inline glm::vec3 cornerOf(const bsp::Box& box, int index) {
    return {(index & 1) != 0 ? box.max.x : box.min.x, (index & 2) != 0 ? box.max.y : box.min.y,
            (index & 4) != 0 ? box.max.z : box.min.z};
}

/// The world-space bounds of a model-space box.
inline bsp::Box posed(const bsp::Box& box, const bsp::Pose& pose) {
    const glm::vec3 half = (box.max - box.min) * 0.5F;
    const glm::vec3 centre = pose.toWorld(box.centre());
    const glm::vec3 extent =
        glm::abs(pose.rotation[0]) * half.x + glm::abs(pose.rotation[1]) * half.y + glm::abs(pose.rotation[2]) * half.z;
    return {centre - extent, centre + extent};
}

inline float distanceTo(const bsp::Box& box, glm::vec3 point) {
    return glm::distance(point, glm::max(box.min, glm::min(point, box.max)));
}

} // namespace squall::viewer
