#include "viewer/Projection.h"

#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace squall::viewer {

Projection::Projection(const Camera& camera, glm::ivec2 size)
    : eye_(camera.eye), axes_(camera.axes()), halfSize_(glm::vec2(glm::max(size, 1)) / 2.0F),
      focalLength_(halfSize_.x / std::tan(glm::radians(camera.horizontalFov) / 2)), nearPlane_(camera.nearPlane) {
    const auto side = [&](glm::vec3 inwards, float halfExtent) {
        const glm::vec3 normal = glm::normalize(forward() * halfExtent + inwards * focalLength_);
        return bsp::Plane{normal, glm::dot(normal, eye_)};
    };
    sides_ = {side(right(), halfSize_.x), side(-right(), halfSize_.x), side(up(), halfSize_.y),
              side(-up(), halfSize_.y)};
}

Ray Projection::rayThrough(glm::vec2 pixel) const {
    return {eye_, glm::normalize(axes_ * glm::vec3(focalLength_, halfSize_ - pixel))};
}

glm::mat4 Projection::worldToClip() const {
    const auto row = [&](glm::vec3 axis) { return glm::vec4(axis, -glm::dot(axis, eye_)); };
    const glm::vec2 scale = focalLength_ / halfSize_;
    const glm::vec4 depth = row(forward());
    return glm::transpose(
        glm::mat4(row(right() * scale.x), row(up() * scale.y), depth - glm::vec4(0, 0, 0, 2 * nearPlane_), depth));
}

bool Projection::sees(const bsp::Box& box) const {
    const glm::vec3 centre = box.centre();
    const glm::vec3 extent = box.max - centre;
    return std::ranges::all_of(sides_, [&](const bsp::Plane& side) {
        return side.distanceTo(centre) >= -glm::dot(glm::abs(side.normal), extent);
    });
}

} // namespace squall::viewer
