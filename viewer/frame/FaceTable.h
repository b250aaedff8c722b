#pragma once

#include "bsp/Geometry.h"
#include "bsp/Map.h"

#include <glm/vec3.hpp>

#include <vector>

namespace squall::viewer {

/// What each frame asks about a face, worked out once and packed tightly. The plane and bounds are in model space.
struct FaceFacts {
    bsp::Plane plane;
    bsp::Box bounds;
    bool isHidden = false;
    /// Whether the face is translucent whatever its entity's render mode.
    bool isTranslucent = false;
    /// Whether the face's texture is animated, or scrolls or warps without help from its entity.
    bool hasMovingTexture = false;
    /// Whether the texture that a switched entity shows instead is animated.
    bool hasAnimatedAlternate = false;
    /// Whether one of the face's light styles flickers, going by the map's patterns and ignoring toggled styles.
    bool flickers = false;
    bool scrolls = false;

    bool isSeenFrom(glm::vec3 eye) const { return !isHidden && plane.distanceTo(eye) > 0; }
};

/// The facts of each face, indexed like Map::faces.
using FaceTable = std::vector<FaceFacts>;

FaceTable tabulateFaces(const bsp::Map& map);

} // namespace squall::viewer
