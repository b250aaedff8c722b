#pragma once

#include "bsp/Geometry.h"
#include "bsp/Map.h"

#include <glm/vec3.hpp>

#include <vector>

namespace squall::viewer {

struct BrushPolygon {
    /// The plane faces out of the brush.
    bsp::Plane plane;
    /// The corners form a convex polygon.
    std::vector<glm::vec3> corners;
};

/// The surface of a model's brushes in model space, worked out from its tree, since compilers strip the faces of
/// triggers.
std::vector<BrushPolygon> brushPolygonsOf(const bsp::Map& map, const bsp::Model& model);

} // namespace squall::viewer
