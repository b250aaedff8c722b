#pragma once

#include "bsp/EntityState.h"
#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "bsp/MeshModel.h"
#include "viewer/Frame.h"
#include "viewer/Scene.h"

#include <cstdint>
#include <vector>

// An `entity` here is an index in Map::modelEntities.
namespace squall::viewer {

inline const bsp::MeshModel& meshModelOf(const bsp::Map& map, std::uint32_t entity) {
    return *map.meshModels[map.modelEntities[entity].model];
}

/// Whether the entity's model is drawn when it is in view.
inline bool isModelShown(const bsp::Map& map, const bsp::EntityStates& states, std::uint32_t entity,
                         const ViewOptions& options) {
    return options.showsModels && states.models[entity].isDrawn() &&
           (options.showsPlaceholders || !meshModelOf(map, entity).isPlaceholder);
}

/// The same for `mapEntity`, an index in Map::entities(), which need have no model.
bool hasShownModel(const bsp::Map& map, const bsp::EntityStates& states, std::uint32_t mapEntity,
                   const ViewOptions& options);

/// The entity's model as it stands at a time, with no bones yet and in full light.
FrameModel frameModelOf(const bsp::Map& map, const bsp::EntityStates& states, std::uint32_t entity, double time);

/// A mesh of the submodels that an entity's body picks.
struct ShownMesh {
    /// Ranges in MeshModel::vertices and MeshModel::indices.
    bsp::Range vertices;
    bsp::Range indices;
    /// An index in MeshModel::skins.
    std::uint32_t skin = 0;
    /// The number of vertices in the entity's meshes before this one.
    std::uint32_t firstVertex = 0;
};

/// Masked meshes come last, since their pixels cost the most and the others may hide some.
std::vector<ShownMesh> shownMeshesOf(const bsp::Map& map, std::uint32_t entity);

} // namespace squall::viewer
