#pragma once

#include "bsp/Geometry.h"
#include "viewer/Projection.h"

#include <glm/vec2.hpp>

namespace squall::viewer {

/// A rectangle on the screen, in pixels. It may reach far beyond the picture.
struct ScreenRect {
    glm::vec2 min{0};
    glm::vec2 max{0};
    /// The depth of the nearest point of whatever the rectangle bounds.
    float depth = 0;

    bool overlaps(const ScreenRect& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }
};

/// The bounds of a box on the screen. A box that reaches behind the eye gets an unbounded rectangle.
ScreenRect screenRectOf(const bsp::Box& box, const Projection& view);

} // namespace squall::viewer
