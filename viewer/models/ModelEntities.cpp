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
    for (const bsp::BodyPart& part : model.bodyParts) {
        for (const bsp::Mesh& mesh : part.submodelOf(shown.body).of(model.meshes)) {
            meshes.push_back({mesh.vertices, mesh.indices, model.skinFamilies[shown.skin][mesh.skinSlot]});
        }
    }
    std::ranges::stable_partition(meshes,
                                  [&](const ShownMesh& mesh) { return !model.skins[mesh.skin].texture.hasHoles; });
    for (std::uint32_t count = 0; ShownMesh & mesh : meshes) {
        mesh.firstVertex = count;
        count += mesh.vertices.count;
    }
    return meshes;
}

} // namespace squall::viewer
