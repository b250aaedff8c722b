#include "viewer/soft/Clipper.h"

#include <limits>

namespace squall::viewer::soft {

namespace {

/// The first pixel after a screen coordinate. The coordinate must be at least -1.
int pixelAfter(float place) {
    return static_cast<int>(place + 2) - 1;
}

} // namespace

void Clipper::setView(glm::ivec2 size, float nearPlane) {
    constexpr std::size_t usualCorners = 64;
    size_ = size;
    nearPlane_ = nearPlane;
    corners_.reserve(usualCorners);
    kept_.reserve(usualCorners);
}

// The side planes lie a pixel outside the outermost pixel centres, so that rounding never uncovers the border.
inline float Clipper::distance(std::size_t plane, glm::vec3 corner) const {
    switch (plane) {
    case 0:
        return corner.z - nearPlane_;
    case 1:
        return corner.x + corner.z;
    case 2:
        return corner.y + corner.z;
    case 3:
        return size_.x * corner.z - corner.x;
    default:
        return size_.y * corner.z - corner.y;
    }
}

inline unsigned Clipper::outcode(glm::vec3 corner) const {
    const auto bit = [&](std::size_t plane) { return (distance(plane, corner) >= 0 ? 0U : 1U) << plane; };
    return bit(0) | bit(1) | bit(2) | bit(3) | bit(4);
}

glm::vec3 Clipper::crossing(std::size_t plane, glm::vec3 inside, glm::vec3 outside) const {
    const float before = distance(plane, inside);
    return inside + (outside - inside) * (before / (before - distance(plane, outside)));
}

void Clipper::cut(std::size_t plane) {
    kept_.clear();
    glm::vec3 previous = corners_.back();
    bool wasInside = distance(plane, previous) >= 0;
    for (const glm::vec3 corner : corners_) {
        const bool isInside = distance(plane, corner) >= 0;
        if (isInside != wasInside) {
            kept_.push_back(isInside ? crossing(plane, corner, previous) : crossing(plane, previous, corner));
        }
        if (isInside) {
            kept_.push_back(corner);
        }
        previous = corner;
        wasInside = isInside;
    }
    corners_.swap(kept_);
}

inline Point Clipper::project(glm::vec3 corner) const {
    const float invDepth = 1 / corner.z;
    return {clamp(corner.x * invDepth, -1, size_.x), clamp(corner.y * invDepth, -1, size_.y)};
}

std::optional<Shape> Clipper::clip(const ModelView& view, std::span<const glm::vec3> corners,
                                   std::vector<Point>& points) {
    unsigned outsideAny = 0;
    unsigned outsideAll = ~0U;
    corners_.clear();
    for (const glm::vec3 corner : corners) {
        const unsigned code = outcode(corners_.emplace_back(view.toHomogeneous(corner)));
        outsideAny |= code;
        outsideAll &= code;
    }
    return outsideAll != 0 ? std::nullopt : cutAndProject(outsideAny, points);
}

Corner Clipper::place(const ModelView& view, glm::vec3 position) const {
    const glm::vec3 corner = view.toHomogeneous(position);
    return {corner, outcode(corner), project(corner)};
}

std::optional<Shape> Clipper::clip(const Corner& a, const Corner& b, const Corner& c, std::vector<Point>& points) {
    if ((a.outcode & b.outcode & c.outcode) != 0) {
        return std::nullopt;
    }
    if (const unsigned outsideAny = a.outcode | b.outcode | c.outcode; outsideAny != 0) {
        corners_.assign({a.homogeneous, b.homogeneous, c.homogeneous});
        return cutAndProject(outsideAny, points);
    }
    for (const Point point : {a.point, b.point, c.point}) {
        points.push_back(point);
    }
    return shapeOf(points, points.size() - 3, std::min({a.homogeneous.z, b.homogeneous.z, c.homogeneous.z}));
}

std::optional<Shape> Clipper::cutAndProject(unsigned planes, std::vector<Point>& points) {
    for (std::size_t plane = 0; planes >> plane != 0; ++plane) {
        if ((planes >> plane & 1) != 0) {
            cut(plane);
            if (corners_.empty()) {
                return std::nullopt;
            }
        }
    }

    const std::size_t first = points.size();
    float depth = std::numeric_limits<float>::max();
    for (const glm::vec3 corner : corners_) {
        points.push_back(project(corner));
        depth = std::min(depth, corner.z);
    }
    return shapeOf(points, first, depth);
}

inline std::optional<Shape> Clipper::shapeOf(std::vector<Point>& points, std::size_t first, float depth) const {
    Point low{size_.x, size_.y};
    Point high{-1, -1};
    for (const Point point : std::span(points).subspan(first)) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    const auto begin = [](float place) { return std::max(pixelAfter(place - 2 * seamMargin), 0); };
    const auto end = [](float place, float limit) { return pixelAfter(std::min(place + 2 * seamMargin, limit - 1)); };
    const Shape shape{{static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(points.size() - first)},
                      {begin(low.y), end(high.y, size_.y)},
                      begin(low.x),
                      end(high.x, size_.x),
                      depth};
    if (shape.rows.isEmpty() || shape.left >= shape.right) {
        points.resize(first);
        return std::nullopt;
    }
    return shape;
}

std::optional<std::array<LineEnd, 2>> Clipper::clip(const ModelView& view, glm::vec3 from, glm::vec3 to) const {
    glm::vec3 start = view.toHomogeneous(from);
    glm::vec3 end = view.toHomogeneous(to);
    for (std::size_t plane = 0; plane < planeCount; ++plane) {
        const bool keepsStart = distance(plane, start) >= 0;
        const bool keepsEnd = distance(plane, end) >= 0;
        if (!keepsStart && !keepsEnd) {
            return std::nullopt;
        }
        if (!keepsStart) {
            start = crossing(plane, end, start);
        } else if (!keepsEnd) {
            end = crossing(plane, start, end);
        }
    }
    return std::array{LineEnd{project(start), 1 / start.z}, LineEnd{project(end), 1 / end.z}};
}

} // namespace squall::viewer::soft
