#pragma once

#include "bsp/Geometry.h"
#include "viewer/Camera.h"

#include <glm/mat4x4.hpp>

#include <array>

namespace squall::viewer {

struct Ray {
    glm::vec3 origin{0};
    /// A unit vector.
    glm::vec3 direction{1, 0, 0};

    glm::vec3 at(float distance) const { return origin + direction * distance; }
};

/// A camera with the size of its picture. Pixels count from the top left corner, so (0.5, 0.5) is the first's centre.
class Projection {
public:
    Projection(const Camera& camera, glm::ivec2 size);

    glm::vec3 eye() const { return eye_; }
    glm::vec3 forward() const { return axes_[0]; }
    glm::vec3 right() const { return -axes_[1]; }
    glm::vec3 up() const { return axes_[2]; }
    /// The pixels that one unit covers at a depth of one unit.
    float focalLength() const { return focalLength_; }
    float nearPlane() const { return nearPlane_; }

    float depthOf(glm::vec3 point) const { return glm::dot(point - eye_, forward()); }
    /// The point must be in front of the eye.
    glm::vec2 toPixel(glm::vec3 point) const {
        const glm::vec3 local = (point - eye_) * axes_;
        return halfSize_ - glm::vec2(local.y, local.z) * (focalLength_ / local.x);
    }
    Ray rayThrough(glm::vec2 pixel) const;
    /// The matrix from world space to OpenGL's clip space, with no far plane.
    glm::mat4 worldToClip() const;

    /// The four sides of the frustum, facing inwards.
    const std::array<bsp::Plane, 4>& sides() const { return sides_; }
    bool sees(const bsp::Box& box) const;
    bool sees(glm::vec3 centre, float radius) const {
        return glm::min(glm::min(sides_[0].distanceTo(centre), sides_[1].distanceTo(centre)),
                        glm::min(sides_[2].distanceTo(centre), sides_[3].distanceTo(centre))) >= -radius;
    }

private:
    glm::vec3 eye_;
    glm::mat3 axes_;
    glm::vec2 halfSize_;
    float focalLength_;
    float nearPlane_;
    std::array<bsp::Plane, 4> sides_;
};

} // namespace squall::viewer
