#pragma once

#include "bsp/Map.h"
#include "bsp/base/Limits.h"

#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>

namespace squall::bsp {

/// NaN is not a coordinate.
inline bool isCoordinate(float value) {
    return std::abs(value) <= limits::coordinate;
}
inline bool isCoordinate(glm::vec3 point) {
    return isCoordinate(point.x) && isCoordinate(point.y) && isCoordinate(point.z);
}
inline bool isCoordinate(const TexAxes& texAxes) {
    return isCoordinate(glm::vec3(texAxes.s)) && isCoordinate(texAxes.s.w) && isCoordinate(glm::vec3(texAxes.t)) &&
           isCoordinate(texAxes.t.w);
}

inline glm::vec3 clampedToLimit(glm::vec3 point) {
    return glm::clamp(point, -limits::coordinate, limits::coordinate);
}

inline bool liesWithin(Range range, std::size_t size) {
    return std::uint64_t{range.first} + range.count <= size;
}

} // namespace squall::bsp
