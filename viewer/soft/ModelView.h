#pragma once

#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "viewer/Projection.h"
#include "viewer/soft/kernels/Kernels.h"
#include "viewer/soft/kernels/Raster.h"

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace squall::viewer::soft {

/// The camera as seen from one model's own space.
class ModelView {
public:
    ModelView() = default;
    ModelView(const Projection& projection, glm::ivec2 size, const bsp::Pose& pose);

    glm::vec3 eye() const { return eye_; }
    /// A point's screen position times its depth, then the depth.
    glm::vec3 toHomogeneous(glm::vec3 point) const { return toScreen_ * (point - eye_); }

    /// How far along `axis` the ray through a pixel goes for each unit of depth.
    Gradient along(glm::vec3 axis) const {
        const glm::vec3 terms = axis * toRay_;
        return {terms.x, terms.y, terms.z};
    }
    Rays rays() const { return {along({1, 0, 0}), along({0, 1, 0}), along({0, 0, 1})}; }
    Gradient invDepthOf(const bsp::Plane& plane) const { return along(plane.normal) * (-1 / plane.distanceTo(eye_)); }

    /// The screen mapping of texture coordinates on a plane, each multiplied by `scale` and then moved by `offset`.
    Mapping mappingOf(const bsp::Plane& plane, const bsp::TexAxes& coordinates, glm::vec2 scale,
                      glm::vec2 offset) const;

private:
    glm::vec3 eye_{0};
    glm::mat3 toScreen_{1};
    /// The inverse of toScreen_: from (x, y, 1) on the screen to the ray through that pixel.
    glm::mat3 toRay_{1};
};

} // namespace squall::viewer::soft
