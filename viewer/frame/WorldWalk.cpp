#include "viewer/frame/WorldWalk.h"

namespace squall::viewer {

WorldWalk::WorldWalk(const bsp::Map& map, const FaceTable& table, const PvsMarks& marks)
    : map_(map), table_(table), marks_(marks), faceWalks_(map.faces.size()) {}

void WorldWalk::collect(const Projection& view, std::vector<std::uint32_t>& opaque,
                        std::vector<std::uint32_t>& translucent) {
    view_ = &view;
    opaque_ = &opaque;
    translucent_ = &translucent;
    opaque.clear();
    translucent.clear();
    leafCount_ = 0;
    ++walk_;
    visit(map_.world().root, 0b1111);
}

bool WorldWalk::clip(const bsp::Box& box, unsigned& sides) const {
    if (sides == 0) {
        return true;
    }
    const glm::vec3 centre = box.centre();
    // BSP files round the bounds of nodes and leaves to whole units.
    const glm::vec3 extent = box.max - centre + 1.0F;
    for (unsigned bit = 1; const bsp::Plane& side : view_->sides()) {
        if ((sides & bit) != 0) {
            const float distance = side.distanceTo(centre);
            const float radius = glm::dot(glm::abs(side.normal), extent);
            if (distance < -radius) {
                return false;
            }
            sides &= distance > radius ? ~bit : ~0U;
        }
        bit <<= 1U;
    }
    return true;
}

void WorldWalk::visit(bsp::Child child, unsigned sides) {
    while (marks_.has(child)) {
        if (bsp::isLeaf(child)) {
            visitLeaf(map_.leaves[bsp::leafIndex(child)], sides);
            return;
        }
        const bsp::Node& node = map_.nodes[child];
        if (!clip(node.bounds, sides)) {
            return;
        }
        const bool isBehind = node.plane.distanceTo(view_->eye()) < 0;
        visit(node.children[isBehind ? 1 : 0], sides);
        takeFaces(node.faces, sides);
        child = node.children[isBehind ? 0 : 1];
    }
}

void WorldWalk::visitLeaf(const bsp::Leaf& leaf, unsigned sides) {
    if (clip(leaf.bounds, sides)) {
        ++leafCount_;
        for (const std::uint32_t face : leaf.faces.of(map_.leafFaces)) {
            faceWalks_[face] = walk_;
        }
    }
}

void WorldWalk::takeFaces(bsp::Range faces, unsigned sides) {
    for (std::uint32_t face = faces.first; face < faces.first + faces.count; ++face) {
        const FaceFacts& facts = table_[face];
        unsigned faceSides = sides;
        if (faceWalks_[face] == walk_ && facts.isSeenFrom(view_->eye()) && clip(facts.bounds, faceSides)) {
            // A broken map may list a face in several nodes.
            faceWalks_[face] = 0;
            (facts.isTranslucent ? translucent_ : opaque_)->push_back(face);
        }
    }
}

} // namespace squall::viewer
