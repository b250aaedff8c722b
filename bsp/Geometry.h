#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <glm/vector_relational.hpp>

#include <span>

namespace squall::bsp {

struct Plane {
    glm::vec3 normal{0, 0, 1};
    float distance = 0;

    float distanceTo(glm::vec3 point) const { return glm::dot(normal, point) - distance; }
};

struct Box {
    glm::vec3 min{0};
    glm::vec3 max{0};

    glm::vec3 centre() const { return (min + max) * 0.5F; }
    bool contains(glm::vec3 point) const { return touches({point, point}); }
    bool touches(const Box& other) const {
        return glm::all(glm::lessThanEqual(min, other.max)) && glm::all(glm::lessThanEqual(other.min, max));
    }
    bool operator==(const Box&) const = default;
};

inline Box joined(const Box& a, const Box& b) {
    return {glm::min(a.min, b.min), glm::max(a.max, b.max)};
}

inline Box widened(const Box& box, float margin) {
    return {box.min - margin, box.max + margin};
}

inline Box boxAround(glm::vec3 a, glm::vec3 b) {
    return {glm::min(a, b), glm::max(a, b)};
}

/// The points must not be empty.
inline Box boundsOf(std::span<const glm::vec3> points) {
    Box box{points.front(), points.front()};
    for (const glm::vec3 point : points) {
        box = joined(box, {point, point});
    }
    return box;
}

/// Where a model stands: turned first, then moved.
struct Pose {
    glm::mat3 rotation{1};
    glm::vec3 origin{0};

    glm::vec3 toWorld(glm::vec3 point) const { return rotation * point + origin; }
    glm::vec3 toModel(glm::vec3 point) const { return (point - origin) * rotation; }

    bool operator==(const Pose&) const = default;
};

/// Takes pitch, yaw and roll in degrees; positive pitch tips +X down. The columns are forward, left and up.
glm::mat3 rotationFromAngles(glm::vec3 angles);

} // namespace squall::bsp
