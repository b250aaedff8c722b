#include "bsp/Visibility.h"

#include <algorithm>
#include <bit>

namespace squall::bsp {

std::uint32_t leafAt(const Map& map, const Model& model, glm::vec3 point) {
    Child child = model.root;
    while (!isLeaf(child)) {
        const Node& node = map.nodes[child];
        child = node.children[node.plane.distanceTo(point) < 0 ? 1 : 0];
    }
    return leafIndex(child);
}

std::uint32_t leafAt(const Map& map, glm::vec3 point) {
    return leafAt(map, map.world(), point);
}

std::int32_t clusterAt(const Map& map, glm::vec3 point) {
    return map.leaves[leafAt(map, point)].cluster;
}

Contents contentsAt(const Map& map, glm::vec3 point) {
    return map.leaves[leafAt(map, point)].contents;
}

bool isInside(const Map& map, const EntityStates& states, std::uint32_t brushEntity, glm::vec3 point) {
    const BrushState& state = states.brushes[brushEntity];
    const Model& model = map.models[map.brushEntities[brushEntity].model];
    return state.bounds.contains(point) &&
           map.leaves[leafAt(map, model, state.pose.toModel(point))].contents != Contents::Empty;
}

Contents surroundings(const Map& map, const EntityStates& states, glm::vec3 point) {
    for (std::uint32_t index = 0; index < states.brushes.size(); ++index) {
        if (const Contents contents = states.brushes[index].contents;
            isLiquid(contents) && isInside(map, states, index, point)) {
            return contents;
        }
    }
    return contentsAt(map, point);
}

EyeClusters eyeClusters(const Map& map, glm::vec3 eye) {
    constexpr float reach = 16;
    const Leaf& own = map.leaves[leafAt(map, eye)];
    const bool isUnder = isLiquid(own.contents);
    const Leaf& other = map.leaves[leafAt(map, eye + glm::vec3(0, 0, isUnder ? reach : -reach))];
    const bool crossesWaterline = own.cluster >= 0 && other.contents != own.contents && !stopsTrace(other.contents);
    return {own.cluster, crossesWaterline ? other.cluster : -1};
}

void Pvs::read(const Map& map, std::int32_t cluster) {
    read(map, EyeClusters{cluster});
}

void Pvs::read(const Map& map, EyeClusters eye) {
    row_.assign((map.vis.clusterCount + 7) / 8, 0);
    isEverything_ = eye.own < 0;
    merge(map.vis, eye.own);
    merge(map.vis, eye.acrossWater);
}

void Pvs::merge(const VisData& vis, std::int32_t cluster) {
    if (cluster < 0) {
        return;
    }
    if (vis.rowOffsets[cluster] < 0) {
        isEverything_ = true;
        return;
    }
    // Compilers write runs that pass the end of the row, and rows that stop at the end of the lump.
    auto from = static_cast<std::size_t>(vis.rowOffsets[cluster]);
    for (std::size_t to = 0; to < row_.size() && from < vis.rows.size();) {
        if (const std::uint8_t bits = vis.rows[from++]; bits != 0) {
            row_[to++] |= bits;
        } else if (from < vis.rows.size()) {
            to += vis.rows[from++];
        }
    }
    if (const unsigned lastBits = vis.clusterCount % 8; lastBits != 0) {
        row_.back() &= (1U << lastBits) - 1;
    }
}

bool Pvs::hasAny(std::span<const std::int32_t> clusters) const {
    return isEverything_ || std::ranges::any_of(clusters, [this](std::int32_t cluster) { return has(cluster); });
}

std::optional<std::uint32_t> Pvs::count() const {
    if (isEverything_) {
        return std::nullopt;
    }
    std::uint32_t count = 0;
    for (const std::uint8_t bits : row_) {
        count += std::popcount(bits);
    }
    return count;
}

} // namespace squall::bsp
