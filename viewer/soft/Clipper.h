#pragma once

#include "bsp/Map.h"
#include "viewer/soft/ModelView.h"
#include "viewer/soft/kernels/Raster.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace squall::viewer::soft {

/// Faces are widened by this share of a pixel, which closes the pinholes where a corner meets another face's edge.
inline constexpr float seamMargin = 1.0F / 64;

/// A polygon on the screen.
struct Shape {
    /// A range of the list of points that Clipper::clip appended to.
    bsp::Range points;
    /// `rows`, `left` and `right` bound the pixels that the polygon may touch.
    RowRange rows;
    int left = 0;
    int right = 0;
    /// The depth of the polygon's nearest point.
    float depth = 0;
};

/// A vertex that several triangles share, worked out once.
struct Corner {
    /// As ModelView::toHomogeneous gives it.
    glm::vec3 homogeneous{0};
    /// A bit for each plane that the corner is outside of. With none, it is on the screen at `point`.
    unsigned outcode = 0;
    Point point;
};

struct LineEnd {
    Point point;
    float invDepth = 0;
};

/// Cuts polygons and lines to the screen and the near plane. Two polygons that share an edge get the same points for
/// it.
class Clipper {
public:
    void setView(glm::ivec2 size, float nearPlane);

    /// Appends the polygon's points on the screen, unless it touches no pixel.
    std::optional<Shape> clip(const ModelView& view, std::span<const glm::vec3> corners, std::vector<Point>& points);
    /// The same for a triangle of placed corners.
    std::optional<Shape> clip(const Corner& a, const Corner& b, const Corner& c, std::vector<Point>& points);
    std::optional<std::array<LineEnd, 2>> clip(const ModelView& view, glm::vec3 from, glm::vec3 to) const;

    Corner place(const ModelView& view, glm::vec3 position) const;

private:
    static constexpr std::size_t planeCount = 5;

    /// A corner's signed distance from a clip plane, unnormalised. It is negative outside.
    float distance(std::size_t plane, glm::vec3 corner) const;
    /// A bit for each plane that the corner is outside of.
    unsigned outcode(glm::vec3 corner) const;
    glm::vec3 crossing(std::size_t plane, glm::vec3 inside, glm::vec3 outside) const;
    void cut(std::size_t plane);
    Point project(glm::vec3 corner) const;
    /// Cuts corners_ by the planes that `planes` has bits for.
    std::optional<Shape> cutAndProject(unsigned planes, std::vector<Point>& points);
    /// The shape of the points from `first` on. If it touches no pixel, they are removed.
    std::optional<Shape> shapeOf(std::vector<Point>& points, std::size_t first, float depth) const;

    glm::vec2 size_{0};
    float nearPlane_ = 0;
    std::vector<glm::vec3> corners_;
    std::vector<glm::vec3> kept_;
};

} // namespace squall::viewer::soft
