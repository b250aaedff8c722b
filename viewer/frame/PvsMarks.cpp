#include "viewer/frame/PvsMarks.h"

#include <algorithm>

namespace squall::viewer {

PvsMarks::PvsMarks(const bsp::Map& map)
    : map_(map), parents_(map.nodes.size(), -1), leaves_(map.leaves.size()), nodes_(map.nodes.size()) {
    link(map.world().root, -1);
}

void PvsMarks::link(bsp::Child child, bsp::Child parent) {
    if (!bsp::isLeaf(child)) {
        parents_[child] = parent;
        for (const bsp::Child next : map_.nodes[child].children) {
            link(next, child);
        }
    } else if (const bsp::Leaf& leaf = map_.leaves[bsp::leafIndex(child)]; leaf.contents != bsp::Contents::Solid) {
        openLeaves_.push_back({bsp::leafIndex(child), leaf.cluster, parent});
    }
}

void PvsMarks::mark(bsp::EyeClusters eye) {
    if (eye_ == eye) {
        return;
    }
    eye_ = eye;
    pvs_.read(map_, eye);
    std::ranges::fill(leaves_, 0);
    std::ranges::fill(nodes_, 0);
    for (const OpenLeaf& open : openLeaves_) {
        // Some compilers leave a leaf out of its own PVS row.
        if (pvs_.has(open.cluster) || open.cluster == eye.own) {
            leaves_[open.leaf] = 1;
            for (bsp::Child node = open.parent; node >= 0 && nodes_[node] == 0; node = parents_[node]) {
                nodes_[node] = 1;
            }
        }
    }
}

bool PvsMarks::touches(bsp::Child child, glm::vec3 centre, float radius) const {
    if (!has(child) || bsp::isLeaf(child)) {
        return has(child);
    }
    const bsp::Node& node = map_.nodes[child];
    const float distance = node.plane.distanceTo(centre);
    return (distance >= -radius && touches(node.children[0], centre, radius)) ||
           (distance <= radius && touches(node.children[1], centre, radius));
}

} // namespace squall::viewer
