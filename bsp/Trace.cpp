#include "bsp/Trace.h"

#include <algorithm>

namespace squall::bsp {
namespace {

/// The part of the segment that lies beyond a node's plane, put off until the near part is found to be clear.
struct FarPart {
    const Node* node;
    Child child;
    float leave;
};

/// Visits the leaves along the segment in order. Every distance is taken from the
/// segment's own ends, so errors do not add up with depth.
Trace traceTree(const Map& map, Child child, glm::vec3 start, glm::vec3 end, ContentsSet stops) {
    std::array<FarPart, maxTreeDepth> stack;
    std::size_t depth = 0;
    const glm::vec3 path = end - start;
    const Node* const nodes = map.nodes.data();
    const Node* crossed = nullptr;
    float enter = 0;
    float leave = 1;
    while (true) {
        while (!isLeaf(child)) {
            const Node& node = nodes[child];
            const float atStart = node.plane.distanceTo(start);
            const float slope = glm::dot(node.plane.normal, path);
            const bool entersBehind = atStart + slope * enter < 0;
            const bool leavesBehind = atStart + slope * leave < 0;
            if (entersBehind != leavesBehind) {
                stack[depth++] = {&node, node.children[leavesBehind ? 1 : 0], leave};
                leave = std::clamp(-atStart / slope, enter, leave);
            }
            child = node.children[entersBehind ? 1 : 0];
        }
        if (stops.has(map.leaves[leafIndex(child)].contents)) {
            break;
        }
        if (depth == 0) {
            return {.end = end};
        }
        const FarPart& next = stack[--depth];
        crossed = next.node;
        child = next.child;
        enter = leave;
        leave = next.leave;
    }

    const Contents contents = map.leaves[leafIndex(child)].contents;
    if (crossed == nullptr) {
        return {.end = start, .fraction = 0, .contents = contents, .startsSolid = true};
    }
    const float slope = glm::dot(crossed->plane.normal, path);
    const float fraction = std::max(0.0F, enter - traceMargin / std::abs(slope));
    return {start + path * fraction, fraction, slope < 0 ? crossed->plane.normal : -crossed->plane.normal, contents};
}

} // namespace

Trace traceModel(const Map& map, const Model& model, const Pose& pose, glm::vec3 start, glm::vec3 end,
                 ContentsSet stops) {
    Trace result = traceTree(map, model.root, pose.toModel(start), pose.toModel(end), stops);
    result.end = result.hit() ? start + (end - start) * result.fraction : end;
    result.normal = pose.rotation * result.normal;
    return result;
}

Trace traceWorld(const Map& map, glm::vec3 start, glm::vec3 end, ContentsSet stops) {
    return traceTree(map, map.world().root, start, end, stops);
}

Trace traceBrushEntity(const Map& map, const EntityStates& states, std::uint32_t brushEntity, glm::vec3 start,
                       glm::vec3 end, ContentsSet stops) {
    const Model& model = map.models[map.brushEntities[brushEntity].model];
    Trace result = traceModel(map, model, states.brushes[brushEntity].pose, start, end, stops);
    if (result.hit()) {
        result.brushEntity = static_cast<std::int32_t>(brushEntity);
    }
    return result;
}

Trace trace(const Map& map, const EntityStates& states, std::span<const std::uint32_t> brushEntities, glm::vec3 start,
            glm::vec3 end, ContentsSet stops) {
    Trace nearest = traceWorld(map, start, end, stops);
    Box swept = boxAround(start, nearest.end);
    for (const std::uint32_t brushEntity : brushEntities) {
        if (nearest.startsSolid) {
            break;
        }
        if (!swept.touches(states.brushes[brushEntity].bounds)) {
            continue;
        }
        const Trace other = traceBrushEntity(map, states, brushEntity, start, end, stops);
        if (other.startsSolid || other.fraction < nearest.fraction) {
            nearest = other;
            swept = boxAround(start, nearest.end);
        }
    }
    return nearest;
}

} // namespace squall::bsp
