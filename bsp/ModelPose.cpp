#include "bsp/ModelPose.h"

#include <algorithm>
#include <cmath>

namespace squall::bsp {

namespace {

/// Turns the short way round. Over the few degrees between most keys, a straight blend is as good and much quicker.
glm::quat blended(glm::quat from, glm::quat to, float share) {
    constexpr float cosineOfSmallTurn = 0.99F;
    const float cosine = glm::dot(from, to);
    if (std::abs(cosine) < cosineOfSmallTurn) {
        return glm::slerp(from, to, share);
    }
    return glm::normalize(from * (1 - share) + to * std::copysign(share, cosine));
}

} // namespace

float frameOf(const MeshModel& model, const ModelState& state, double time) {
    const ModelAnimation& animation = state.animation;
    const double last = model.sequences[animation.sequence].frameCount - 1;
    const double frame = animation.frame + std::max(0.0, time - state.startTime) * animation.framesPerSecond;
    const bool wraps = animation.loops && animation.framesPerSecond > 0 && last > 0;
    return static_cast<float>(wraps ? std::fmod(frame, last) : std::min(frame, last));
}

void poseBones(const MeshModel& model, const Sequence& sequence, float frame, std::span<Pose> bones) {
    if (sequence.boneKeys.empty()) {
        std::ranges::fill(bones, Pose());
        return;
    }
    const std::uint32_t before = std::min(static_cast<std::uint32_t>(frame), sequence.frameCount - 1);
    const std::uint32_t after = std::min(before + 1, sequence.frameCount - 1);
    const float share = frame - static_cast<float>(before);
    const BoneKey* const from = &sequence.boneKeys[before * bones.size()];
    const BoneKey* const to = &sequence.boneKeys[after * bones.size()];
    for (std::size_t i = 0; i < bones.size(); ++i) {
        const Pose local{glm::mat3_cast(blended(from[i].rotation, to[i].rotation, share)),
                         glm::mix(from[i].position, to[i].position, share)};
        const std::int32_t parent = model.boneParents[i];
        bones[i] =
            parent < 0 ? local : Pose{bones[parent].rotation * local.rotation, bones[parent].toWorld(local.origin)};
    }
}

} // namespace squall::bsp
