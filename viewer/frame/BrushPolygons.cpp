#include "viewer/frame/BrushPolygons.h"

#include <algorithm>

namespace squall::viewer {

namespace {

using Corners = std::vector<glm::vec3>;

bsp::Plane flipped(const bsp::Plane& plane) {
    return {-plane.normal, -plane.distance};
}

/// The part of a polygon in front of the plane. Empty if that is no more than a sliver.
Corners partInFront(const Corners& corners, const bsp::Plane& plane) {
    Corners part;
    if (std::ranges::none_of(corners, [&](glm::vec3 corner) { return plane.distanceTo(corner) > 0.05F; })) {
        return part;
    }
    glm::vec3 previous = corners.back();
    for (const glm::vec3 corner : corners) {
        const float from = plane.distanceTo(previous);
        const float to = plane.distanceTo(corner);
        if ((from < 0) != (to < 0)) {
            part.push_back(glm::mix(previous, corner, from / (from - to)));
        }
        if (to >= 0) {
            part.push_back(corner);
        }
        previous = corner;
    }
    return part;
}

/// Each node's plane is cut to the node's region, then to the pieces with a brush on one side and none on the other.
class PolygonFinder {
public:
    PolygonFinder(const bsp::Map& map, const bsp::Model& model) : map_(map), bounds_(widened(model.bounds, 2)) {
        for (int axis = 0; axis < 3; ++axis) {
            glm::vec3 normal(0);
            normal[axis] = 1;
            region_.push_back({normal, bounds_.min[axis]});
            region_.push_back({-normal, -bounds_.max[axis]});
        }
        visit(model.root);
    }

    std::vector<BrushPolygon> polygons;

private:
    void visit(bsp::Child child) {
        if (bsp::isLeaf(child) || isSpent()) {
            return;
        }
        const bsp::Node& node = map_.nodes[child];
        const Corners cut = crossSection(node.plane);
        for (const int side : {0, 1}) {
            const bsp::Plane facing = side == 0 ? node.plane : flipped(node.plane);
            std::vector<Corners> open;
            std::vector<Corners> onBrush;
            collect(node.children[side], cut, true, open);
            for (const Corners& piece : open) {
                collect(node.children[1 - side], piece, false, onBrush);
            }
            for (Corners& piece : onBrush) {
                polygons.push_back({facing, std::move(piece)});
            }
            region_.push_back(facing);
            visit(node.children[side]);
            region_.pop_back();
        }
    }

    Corners crossSection(const bsp::Plane& plane) const {
        const float size = glm::distance(bounds_.min, bounds_.max);
        const glm::vec3 centre = bounds_.centre() - plane.normal * plane.distanceTo(bounds_.centre());
        const glm::vec3 across = std::abs(plane.normal.z) < 0.9F ? glm::vec3(0, 0, 1) : glm::vec3(1, 0, 0);
        const glm::vec3 u = glm::normalize(glm::cross(plane.normal, across)) * size;
        const glm::vec3 v = glm::cross(plane.normal, u);
        Corners corners{centre - u - v, centre + u - v, centre + u + v, centre - u + v};
        for (const bsp::Plane& limit : region_) {
            corners = partInFront(corners, limit);
        }
        return corners;
    }

    void collect(bsp::Child child, const Corners& corners, bool wantsEmpty, std::vector<Corners>& pieces) {
        if (corners.empty() || isSpent()) {
            return;
        }
        if (!bsp::isLeaf(child)) {
            const bsp::Node& node = map_.nodes[child];
            collect(node.children[0], partInFront(corners, node.plane), wantsEmpty, pieces);
            collect(node.children[1], partInFront(corners, flipped(node.plane)), wantsEmpty, pieces);
        } else if ((map_.leaves[bsp::leafIndex(child)].contents == bsp::Contents::Empty) == wantsEmpty) {
            pieces.push_back(corners);
        }
    }

    /// Limits the search: no real entity comes near this many steps, but a broken one could take for ever.
    bool isSpent() { return ++steps_ > 200'000; }

    const bsp::Map& map_;
    bsp::Box bounds_;
    std::vector<bsp::Plane> region_;
    int steps_ = 0;
};

} // namespace

std::vector<BrushPolygon> brushPolygonsOf(const bsp::Map& map, const bsp::Model& model) {
    return PolygonFinder(map, model).polygons;
}

} // namespace squall::viewer
