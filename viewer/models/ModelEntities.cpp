#include "viewer/models/ModelEntities.h"

#include "bsp/ModelPose.h"

#include <algorithm>

namespace squall::viewer {

bool hasShownModel(const bsp::Map& map, const bsp::EntityStates& states, std::uint32_t mapEntity,
                   const ViewOptions& options) {
    const auto found = std::ranges::lower_bound(map.modelEntities, mapEntity, {}, &bsp::ModelEntity::entity);
    return found != map.modelEntities.end() && found->entity == mapEntity &&
           isModelShown(map, states, static_cast<std::uint32_t>(found - map.modelEntities.begin()), options);
}

FrameModel frameModelOf(const bsp::Map& map, const bsp::EntityStates& states, std::uint32_t entity, double time) {
    const bsp::ModelState& state = states.models[entity];
    return {.entity = entity,
            .pose = state.pose,
            .scale = state.scale,
            .bounds = state.bounds,
            .sequence = state.animation.sequence,
            .frame = bsp::frameOf(meshModelOf(map, entity), state, time),
            .appearance = state.appearance};
}

std::vector<ShownMesh> shownMeshesOf(const bsp::Map& map, std::uint32_t entity) {
    const bsp::ModelEntity& shown = map.modelEntities[entity];
    const bsp::MeshModel& model = meshModelOf(map, entity);
    std::vector<ShownMesh> meshes;
    std::uint32_t vertexCount = 0;
    for (const bool isMasked : {false, true}) {
        for (const bsp::BodyPart& part : model.bodyParts) {
            for (const bsp::Mesh& mesh : part.submodelOf(shown.body).of(model.meshes)) {
                const std::uint32_t skin = model.skinFamilies[shown.skin][mesh.skinSlot];
                if (model.skins[skin].texture.hasHoles == isMasked) {
                    meshes.push_back({mesh.vertices, mesh.indices, skin, vertexCount});
                    vertexCount += mesh.vertices.count;
                }
            }
        }
    }
    return meshes;
}

} // namespace squall::viewer
