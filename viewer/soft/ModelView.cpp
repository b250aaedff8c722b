#include "viewer/soft/ModelView.h"

#include <glm/matrix.hpp>

namespace squall::viewer::soft {

ModelView::ModelView(const Projection& projection, glm::ivec2 size, const bsp::Pose& pose)
    : eye_(pose.toModel(projection.eye())) {
    const glm::vec3 forward = projection.forward() * pose.rotation;
    const glm::vec3 right = projection.right() * pose.rotation;
    const glm::vec3 down = -projection.up() * pose.rotation;
    const glm::vec2 centre = glm::vec2(size - 1) / 2.0F;
    const float focal = projection.focalLength();
    toScreen_ =
        glm::transpose(glm::mat3(right * focal + forward * centre.x, down * focal + forward * centre.y, forward));
    toRay_ = glm::mat3(right / focal, down / focal, forward - (right * centre.x + down * centre.y) / focal);
}

Mapping ModelView::mappingOf(const bsp::Plane& plane, const bsp::TexAxes& coordinates, glm::vec2 scale,
                             glm::vec2 offset) const {
    const Gradient invDepth = invDepthOf(plane);
    const glm::vec2 atEye = coordinates(eye_) * scale + offset;
    return {invDepth, invDepth * atEye.x + along(glm::vec3(coordinates.s) * scale.x),
            invDepth * atEye.y + along(glm::vec3(coordinates.t) * scale.y)};
}

} // namespace squall::viewer::soft
