#pragma once

#include "bsp/Map.h"
#include "bsp/MeshModel.h"
#include "viewer/Frame.h"
#include "viewer/Material.h"
#include "viewer/gl/Driver.h"
#include "viewer/gl/GlObject.h"
#include "viewer/gl/Program.h"
#include "viewer/models/SkinnedModel.h"
#include "weather/systems/fog/Fog.h"

#include <glm/mat4x4.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

namespace squall::viewer {

/// Draws studio and alias models. Each is uploaded when it is first seen, and its vertices again when they change.
/// The map must outlive it.
class ModelPass {
public:
    ModelPass(Gl& gl, const bsp::Map& map, Quality quality);

    /// The frame must outlive the draws that follow.
    void begin(const Frame& frame, const glm::mat4& worldToClip);
    void draw(std::span<const FrameModel> models);
    void warmUp(const weather::Fog& fog);

private:
    /// What the entities that show one model share.
    struct SharedBuffers {
        GlBuffer indices;
        std::vector<GlTexture> skins;
    };

    struct EntityBuffers {
        EntityBuffers(Gl& gl, const bsp::Map& map, std::uint32_t entity, const GlBuffer& indices);

        SkinnedModel skinned;
        GlVertexArray vertexArray;
        GlBuffer vertices;
    };

    /// Binds the model's vertices, as they are in this frame.
    const SkinnedModel& bind(const FrameModel& model, SharedBuffers& shared);
    const Program& programFor(bool isMasked, bool marksFullbrights, weather::FogLaw fog);
    void prepare(const bsp::Skin& skin, const Material& material, GlTexture& uploaded);

    Gl& gl_;
    const bsp::Map& map_;
    Quality quality_;
    /// Indexed like Map::meshModels and Map::modelEntities.
    std::vector<SharedBuffers> shared_;
    std::vector<std::optional<EntityBuffers>> entities_;
    /// The programs, keyed by whether they are alpha-tested, whether the skin has fullbrights, and the fog.
    std::map<std::tuple<bool, bool, weather::FogLaw>, Program> programs_;
    GlTexture white_;

    const Frame* frame_ = nullptr;
    glm::mat4 worldToClip_{1};
    const Program* currentProgram_ = nullptr;
};

} // namespace squall::viewer
