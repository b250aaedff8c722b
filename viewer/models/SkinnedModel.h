#pragma once

#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "bsp/MeshModel.h"
#include "viewer/Camera.h"
#include "viewer/Frame.h"
#include "viewer/models/ModelEntities.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace squall::viewer {

struct ModelVertex {
    /// The position is in world space.
    glm::vec3 position{0};
    glm::vec2 uv{0};
    /// The light multiplies the texel and the material's colour.
    float light = 1;
};

/// The lit vertices of one model entity, for either renderer and for picking. The map must outlive it.
class SkinnedModel {
public:
    /// `entity` is an index in Map::modelEntities.
    SkinnedModel(const bsp::Map& map, std::uint32_t entity);

    /// `bones` is the list that FrameModel::bones refers to. Returns false, having done nothing, if the vertices are
    /// right already. Allocates nothing.
    bool update(const FrameModel& posed, const std::vector<bsp::Pose>& bones, const Camera& camera);

    std::span<const ShownMesh> meshes() const { return meshes_; }
    const bsp::Skin& skinOf(const ShownMesh& mesh) const { return model_.skins[mesh.skin]; }
    std::span<const ModelVertex> vertices() const { return vertices_; }

    /// Calls back with the indices in `vertices` of each triangle's corners.
    template <typename Callback>
    void forEachTriangle(const ShownMesh& mesh, const Callback& callback) const {
        for (std::span rest = mesh.indices.of(model_.indices); rest.size() >= 3; rest = rest.subspan(3)) {
            callback(std::array{mesh.firstVertex + rest[0], mesh.firstVertex + rest[1], mesh.firstVertex + rest[2]});
        }
    }

private:
    /// The directions are in the bone's own space, so that no normal has to be turned.
    struct Bone {
        bsp::Pose toWorld;
        glm::vec3 light{0};
        glm::vec3 chromeRight{0};
        glm::vec3 chromeUp{0};
    };

    void placeBones(std::span<const bsp::Pose> bones);
    void skin(const ShownMesh& mesh);

    const bsp::MeshModel& model_;
    std::vector<ShownMesh> meshes_;
    bool hasChrome_ = false;
    std::vector<Bone> bones_;
    std::vector<ModelVertex> vertices_;
    /// What the vertices were made from; it has no bones until they are. The camera matters only to chrome.
    FrameModel posed_;
    Camera camera_;
};

} // namespace squall::viewer
