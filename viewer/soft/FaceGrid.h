#pragma once

#include "viewer/soft/kernels/Raster.h"

#include "bsp/Map.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>

namespace squall::viewer::soft {

/// A face's extent in texture space, in the units of Face::toTexels, and how that maps to its lightmap.
struct FaceGrid {
    glm::vec2 low{0};
    glm::vec2 high{0};
    /// The mapping from texels, counted from `low`, to luxels.
    Gradient luxelX;
    Gradient luxelY;
    /// The factor on the pixels that a unit covers, for choosing the mip level with mipFor.
    float mipScale = 1;
};

FaceGrid gridOf(const bsp::Map& map, const bsp::Face& face);

/// Quake II's choice of mip level. `scale` is the pixels that a unit covers at the face's nearest point, times
/// FaceGrid::mipScale.
constexpr int mipFor(float scale) {
    return scale >= 1 ? 0 : scale >= 0.4F ? 1 : scale >= 0.2F ? 2 : 3;
}

/// The two vectors within a plane that each add 1 to one coordinate and leave the other unchanged. Where the plane has
/// no such vectors, they run along the coordinates' own axes.
std::array<glm::vec3, 2> stepsOf(const bsp::TexAxes& coordinates, glm::vec3 normal);

} // namespace squall::viewer::soft
