#include "bsp/ModelBounds.h"

#include "bsp/ModelPose.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <vector>

namespace squall::bsp {

namespace {

void extend(std::optional<Box>& box, const Box& more) {
    box = box ? joined(*box, more) : more;
}

/// How a bone moves in model space from one key to the next.
struct Swing {
    /// The most that it turns, in radians, with its parents' turns added.
    float angle = 0;
    /// The most that its origin accelerates, in units a frame squared.
    float acceleration = 0;
};

/// Returns the largest angle.
float measureSwings(const MeshModel& model, std::span<const BoneKey> from, std::span<const BoneKey> to,
                    std::span<Swing> swings) {
    float largest = 0;
    for (std::size_t i = 0; i < swings.size(); ++i) {
        const Swing parent = model.boneParents[i] < 0 ? Swing() : swings[model.boneParents[i]];
        const glm::quat turn = glm::conjugate(from[i].rotation) * to[i].rotation;
        const float angle = 2 * std::atan2(glm::length(glm::vec3(turn.x, turn.y, turn.z)), std::abs(turn.w));
        const float reach = std::max(glm::length(from[i].position), glm::length(to[i].position));
        const float slide = glm::distance(from[i].position, to[i].position);
        swings[i] = {parent.angle + angle, parent.acceleration + parent.angle * (parent.angle * reach + 2 * slide)};
        largest = std::max(largest, swings[i].angle);
    }
    return largest;
}

/// Poses each bone's box at a few steps between two keys. Over a step of length h, a point strays from the straight
/// line by at most h² / 8 times its acceleration, so the boxes are widened by that.
Box boneBounds(const MeshModel& model, const BoneBoxes& boxes, const Sequence& sequence) {
    constexpr float anglePerStep = 0.3F;
    constexpr int mostSteps = 4;
    const std::size_t boneCount = model.boneParents.size();
    std::vector<Pose> bones(boneCount);
    std::vector<Swing> swings(boneCount);
    std::optional<Box> bounds;
    const auto addPose = [&](float frame, float stepLength) {
        poseBones(model, sequence, frame, bones);
        for (std::size_t i = 0; i < boneCount; ++i) {
            if (const std::optional<Box>& box = boxes[i]) {
                const float radius = glm::length(glm::max(-box->min, box->max));
                const float acceleration = swings[i].acceleration + swings[i].angle * swings[i].angle * radius;
                const float stray = acceleration * stepLength * stepLength / 8;
                const Box posed = posedBox(*box, bones[i]);
                extend(bounds, widened(posed, stray));
            }
        }
    };
    addPose(0, 0);
    const std::span<const BoneKey> keys = sequence.boneKeys;
    for (std::size_t frame = 0; frame + 1 < sequence.frameCount; ++frame) {
        const float angle = measureSwings(model, keys.subspan(frame * boneCount, boneCount),
                                          keys.subspan((frame + 1) * boneCount, boneCount), swings);
        const int steps = std::min(1 + static_cast<int>(angle / anglePerStep), mostSteps);
        const float stepLength = 1 / static_cast<float>(steps);
        for (int step = 0; step <= steps; ++step) {
            addPose(static_cast<float>(frame) + static_cast<float>(step) * stepLength, stepLength);
        }
    }
    return bounds.value_or(Box());
}

} // namespace

Box posedBox(const Box& box, const Pose& pose) {
    const glm::vec3 half = (box.max - box.min) * 0.5F;
    const glm::mat3& turn = pose.rotation;
    const glm::vec3 reach = glm::abs(turn[0]) * half.x + glm::abs(turn[1]) * half.y + glm::abs(turn[2]) * half.z;
    const glm::vec3 centre = pose.toWorld(box.centre());
    return {centre - reach, centre + reach};
}

BoneBoxes boneBoxes(const MeshModel& model) {
    BoneBoxes boxes(model.boneParents.size());
    for (const MeshVertex& vertex : model.vertices) {
        extend(boxes[vertex.bone], {vertex.position, vertex.position});
    }
    return boxes;
}

Box sequenceBounds(const MeshModel& model, const BoneBoxes& boxes, const Sequence& sequence) {
    if (sequence.vertexKeys.empty()) {
        return boneBounds(model, boxes, sequence);
    }
    std::optional<Box> bounds;
    for (const VertexKey& key : sequence.vertexKeys) {
        extend(bounds, {key.position, key.position});
    }
    return *bounds;
}

bool moves(const Sequence& sequence) {
    const auto changes = [&](const auto& keys, const auto& isSame) {
        const auto perFrame = static_cast<std::ptrdiff_t>(keys.size() / sequence.frameCount);
        return !std::equal(keys.begin() + perFrame, keys.end(), keys.begin(), isSame);
    };
    return changes(sequence.boneKeys,
                   [](const BoneKey& a, const BoneKey& b) {
                       return a.position == b.position && a.rotation == b.rotation;
                   }) ||
           changes(sequence.vertexKeys,
                   [](const VertexKey& a, const VertexKey& b) { return a.position == b.position; });
}

Box stillBounds(const MeshModel& model, std::int32_t body, const ModelState& state) {
    const Sequence& sequence = model.sequences[state.animation.sequence];
    std::vector<Pose> bones(model.boneParents.size());
    poseBones(model, sequence, state.animation.frame, bones);
    for (Pose& bone : bones) {
        bone = {state.pose.rotation * bone.rotation * state.scale, state.pose.toWorld(bone.origin * state.scale)};
    }
    const auto positionOf = [&](std::size_t vertex) {
        if (sequence.vertexKeys.empty()) {
            return model.vertices[vertex].position;
        }
        const auto keyAt = [&](float frame) {
            return sequence.vertexKeys[static_cast<std::size_t>(frame) * model.vertices.size() + vertex].position;
        };
        const float frame = state.animation.frame;
        return glm::mix(keyAt(frame), keyAt(std::ceil(frame)), glm::fract(frame));
    };
    std::optional<Box> bounds;
    for (const BodyPart& part : model.bodyParts) {
        for (const Mesh& mesh : part.submodelOf(body).of(model.meshes)) {
            for (std::size_t i = mesh.vertices.first; i < mesh.vertices.first + mesh.vertices.count; ++i) {
                const glm::vec3 point = bones[model.vertices[i].bone].toWorld(positionOf(i));
                extend(bounds, {point, point});
            }
        }
    }
    return bounds.value_or(Box{state.pose.origin, state.pose.origin});
}

} // namespace squall::bsp
