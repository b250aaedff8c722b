#include "bsp/Validation.h"
#include "bsp/base/Text.h"
#include "bsp/load/LoadContext.h"

#include <algorithm>

namespace squall::bsp {
namespace {

/// Compilers give empty things huge or inverted bounds, so only what is not a number is refused.
Box checkedBounds(const LoadContext& context, const Box& bounds) {
    if (isCoordinate(bounds.min) && isCoordinate(bounds.max)) {
        return bounds;
    }
    for (int axis = 0; axis < 3; ++axis) {
        if (!std::isfinite(bounds.min[axis]) || !std::isfinite(bounds.max[axis])) {
            context.refuse(Text::tr("The map is damaged: a bounding box is infinite or not a number."));
        }
    }
    return {clampedToLimit(bounds.min), clampedToLimit(bounds.max)};
}

/// Returns whether the range fits. An empty range may start anywhere in a file, so its start is set to 0.
bool settleRange(Range& range, std::size_t size) {
    range.first = range.count == 0 ? 0 : range.first;
    return liesWithin(range, size);
}

bool existsIn(const DiskMap& disk, Child child) {
    return isLeaf(child) ? leafIndex(child) < disk.leaves.size() : static_cast<std::size_t>(child) < disk.nodes.size();
}

void checkPlanes(const LoadContext& context, const std::vector<Plane>& planes) {
    for (std::size_t i = 0; i < planes.size(); ++i) {
        if (!(glm::dot(planes[i].normal, planes[i].normal) < 4) || !isCoordinate(planes[i].distance)) {
            context.refuse(Text::tr("The map is damaged: plane {} is infinite, not a number or out of range.", i));
        }
    }
}

void buildNodes(LoadContext& context, const DiskMap& disk) {
    context.map.nodes.reserve(disk.nodes.size());
    for (DiskNode node : disk.nodes) {
        if (node.plane >= disk.planes.size() || !existsIn(disk, node.children[0]) ||
            !existsIn(disk, node.children[1]) || !settleRange(node.faces, disk.faces.size())) {
            context.refuse(
                Text::tr("The map is damaged: node {} has an index out of range.", context.map.nodes.size()));
        }
        context.map.nodes.push_back(
            {disk.planes[node.plane], node.children, checkedBounds(context, node.bounds), node.faces});
    }
}

/// With one parent at most for each node, whatever cannot be reached from a root hangs from a cycle.
void checkTreeShape(const LoadContext& context) {
    const std::vector<Node>& nodes = context.map.nodes;
    std::vector<bool> hasParent(nodes.size());
    for (const Node& node : nodes) {
        for (const Child child : node.children) {
            if (isLeaf(child)) {
                continue;
            }
            if (hasParent[child]) {
                context.refuse(
                    Text::tr("The map is damaged: its tree has a cycle or a shared branch at node {}.", child));
            }
            hasParent[child] = true;
        }
    }
    std::vector<std::pair<Child, int>> pending;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (!hasParent[i]) {
            pending.emplace_back(static_cast<Child>(i), 1);
        }
    }
    std::size_t reached = 0;
    for (; !pending.empty(); ++reached) {
        const auto [node, depth] = pending.back();
        pending.pop_back();
        if (depth > maxTreeDepth) {
            context.refuse(Text::tr("The map's tree is deeper than the limit of {} nodes.", maxTreeDepth));
        }
        for (const Child child : nodes[node].children) {
            if (!isLeaf(child)) {
                pending.emplace_back(child, depth + 1);
            }
        }
    }
    if (reached != nodes.size()) {
        context.refuse(Text::tr("The map is damaged: its tree has a cycle."));
    }
}

void buildModels(LoadContext& context, DiskMap& disk) {
    if (disk.models.empty()) {
        context.refuse(Text::tr("The map is damaged: it has no world."));
    }
    const auto emptyLeaf = std::ranges::find(disk.leaves, Contents::Empty, &Leaf::contents) - disk.leaves.begin();
    std::size_t faces = 0;
    for (std::size_t i = 0; i < disk.models.size(); ++i) {
        Model& model = disk.models[i];
        // A last model made only of clip brushes can point just past the nodes.
        if (i > 0 && model.faces.count == 0 && static_cast<std::size_t>(model.root) == disk.nodes.size()) {
            model.root = ~static_cast<Child>(emptyLeaf);
        }
        if (!existsIn(disk, model.root) || !settleRange(model.faces, disk.faces.size())) {
            context.refuse(Text::tr("The map is damaged: model {} has an index out of range.", i));
        }
        if ((faces += model.faces.count) > 64 * disk.faces.size()) {
            context.refuse(Text::tr("The map is damaged: its models claim the same faces over and over."));
        }
        model.bounds = checkedBounds(context, model.bounds);
        model.bounds.min = glm::min(model.bounds.min, model.bounds.max);
    }
    context.map.models = std::move(disk.models);
}

/// Published maps list faces that do not exist, and the games play them, so those are dropped.
void buildLeaves(LoadContext& context, DiskMap& disk) {
    std::vector<std::uint32_t>& listed = disk.leafFaces;
    const std::size_t storedCount = listed.size();
    std::vector<std::uint32_t> keptBefore(storedCount + 1);
    std::uint32_t kept = 0;
    for (std::size_t i = 0; i < storedCount; ++i) {
        if (listed[i] < disk.faces.size()) {
            listed[kept++] = listed[i];
        }
        keptBefore[i + 1] = kept;
    }
    listed.resize(kept);

    bool hasBadFaces = kept != storedCount;
    const auto newPosition = [&](std::uint64_t old) { return keptBefore[std::min<std::uint64_t>(old, storedCount)]; };
    for (Leaf& leaf : disk.leaves) {
        hasBadFaces |= !settleRange(leaf.faces, storedCount);
        const std::uint32_t first = newPosition(leaf.faces.first);
        leaf.faces = {first, newPosition(std::uint64_t{leaf.faces.first} + leaf.faces.count) - first};
        leaf.bounds = checkedBounds(context, leaf.bounds);
    }
    if (hasBadFaces) {
        context.warn(Text::tr("Some leaves list faces that do not exist. Those entries are passed over."));
    }
    context.map.leaves = std::move(disk.leaves);
    context.map.leafFaces = std::move(listed);
}

} // namespace

void loadTree(LoadContext& context, DiskMap& disk) {
    checkPlanes(context, disk.planes);
    buildNodes(context, disk);
    checkTreeShape(context);
    buildModels(context, disk);
    buildLeaves(context, disk);
    context.map.vis = std::move(disk.vis);
}

} // namespace squall::bsp
