#include "viewer/frame/Models.h"

#include "bsp/ModelPose.h"
#include "viewer/Material.h"
#include "viewer/frame/LightMarks.h"
#include "viewer/frame/Shapes.h"
#include "viewer/models/ModelEntities.h"

#include <algorithm>
#include <utility>

namespace squall::viewer {

namespace {

bool stillPlays(const bsp::ModelAnimation& animation, const bsp::Sequence& sequence, float frame) {
    const float end = animation.framesPerSecond > 0 ? static_cast<float>(sequence.frameCount - 1) : 0;
    return animation.framesPerSecond != 0 && sequence.frameCount > 1 && (animation.loops || frame != end);
}

TranslucentItem addLateModel(const FrameModel& model, Frame& frame) {
    frame.lateModels.push_back(model);
    return {.model = static_cast<std::uint32_t>(frame.lateModels.size() - 1)};
}

} // namespace

Models::Models(const bsp::Map& map)
    : map_(map), lights_(map), seen_(map.modelEntities.size()), motion_(map.modelEntities.size()) {}

bool Models::add(const Scene& scene, const bsp::EntityStates& states, const Projection& view, bool isViewStill,
                 const PvsMarks& marks, TranslucentOrder& order, Frame& frame) {
    bool isAnimated = false;
    for (std::uint32_t entity = 0; entity < states.models.size(); ++entity) {
        const bsp::ModelState& state = states.models[entity];
        if (!isModelShown(map_, states, entity, scene.options) || !marks.pvs().hasAny(state.clusters) ||
            !view.sees(state.bounds)) {
            continue;
        }
        // In the top view models are too small for their animation to be worth a repaint.
        FrameModel model = frameModelOf(map_, states, entity, scene.player ? state.startTime : scene.time);
        const bsp::Sequence& sequence = meshModelOf(map_, entity).sequences[model.sequence];
        isAnimated = isAnimated || (!scene.player && stillPlays(state.animation, sequence, model.frame));
        if (frame.shading != Shading::FullBright && state.appearance.mode != bsp::RenderMode::Additive) {
            model.light = lights_.on(entity, states, frame.styleWeights);
            isAnimated = isAnimated || lights_.flickers(entity, states);
            for (const DynamicLight& spot : frame.lights) {
                addFlashlightBeam(view.eye(), spot, state.bounds, model.light);
            }
        }
        pose(model, frame);
        file(model, isViewStill, order, frame);
    }
    std::ranges::sort(frame.solidModels, {}, [&](const FrameModel& model) {
        const glm::vec3 offset = model.bounds.centre() - view.eye();
        return std::pair(glm::dot(offset, offset), model.entity);
    });
    return isAnimated;
}

void Models::pose(FrameModel& model, Frame& frame) {
    const bsp::MeshModel& meshModel = meshModelOf(map_, model.entity);
    Seen& seen = seen_[model.entity];
    if (seen.bones.count == 0) {
        const std::size_t first = frame.bones.size();
        frame.bones.resize(first + meshModel.boneParents.size());
        seen.bones = rangeFrom(first, frame.bones);
        for (const ShownMesh& mesh : shownMeshesOf(map_, model.entity)) {
            (meshModel.skins[mesh.skin].isAdditive ? seen.hasAdditiveSkin : seen.hasPlainSkin) = true;
        }
    }
    if (seen.sequence != model.sequence || seen.frame != model.frame) {
        seen.sequence = model.sequence;
        seen.frame = model.frame;
        bsp::poseBones(meshModel, meshModel.sequences[model.sequence], model.frame,
                       std::span(frame.bones).subspan(seen.bones.first, seen.bones.count));
    }
    model.bones = seen.bones;
}

void Models::file(FrameModel model, bool isViewStill, TranslucentOrder& order, Frame& frame) {
    const Seen& seen = seen_[model.entity];
    const Blend plainBlend = modelBlendOf(model.appearance);
    // Of two items in one place, the one that is added later is drawn first.
    if (seen.hasAdditiveSkin || plainBlend == Blend::Additive) {
        model.part = ModelPart::Additive;
        order.add(addLateModel(model, frame), model.bounds);
    }
    if (!seen.hasPlainSkin || plainBlend == Blend::Additive) {
        return;
    }
    model.part = ModelPart::Base;
    if (plainBlend == Blend::Alpha) {
        order.add(addLateModel(model, frame), model.bounds);
    } else if (motion_.moves(model.entity, model, isViewStill)) {
        frame.translucent.push_back(addLateModel(model, frame));
    } else {
        frame.solidModels.push_back(model);
    }
}

} // namespace squall::viewer
