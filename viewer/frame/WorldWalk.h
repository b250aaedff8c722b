#pragma once

#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "viewer/Projection.h"
#include "viewer/frame/FaceTable.h"
#include "viewer/frame/PvsMarks.h"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace squall::viewer {

/// Finds the world's faces that are in the PVS, in the frustum and facing the eye. The map, the face table and the
/// marks must outlive it.
class WorldWalk {
public:
    WorldWalk(const bsp::Map& map, const FaceTable& table, const PvsMarks& marks);

    /// Replaces the contents of both lists with faces in order from front to back.
    void collect(const Projection& view, std::vector<std::uint32_t>& opaque, std::vector<std::uint32_t>& translucent);
    /// The number of leaves that the last walk found in view.
    std::size_t leafCount() const { return leafCount_; }

private:
    /// `sides` has a bit for each side of the frustum that may still cut what is visited.
    void visit(bsp::Child child, unsigned sides);
    void visitLeaf(const bsp::Leaf& leaf, unsigned sides);
    void takeFaces(bsp::Range faces, unsigned sides);
    /// False if the box is outside the frustum. Clears the bits of the sides that the box is wholly inside.
    bool clip(const bsp::Box& box, unsigned& sides) const;

    const bsp::Map& map_;
    const FaceTable& table_;
    const PvsMarks& marks_;
    /// A stamp for each face, equal to walk_ if a leaf visited so far lists the face and it has not been taken yet.
    std::vector<std::uint32_t> faceWalks_;
    std::uint32_t walk_ = 0;

    const Projection* view_ = nullptr;
    std::vector<std::uint32_t>* opaque_ = nullptr;
    std::vector<std::uint32_t>* translucent_ = nullptr;
    std::size_t leafCount_ = 0;
};

} // namespace squall::viewer
