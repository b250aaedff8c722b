#pragma once

#include "bsp/Contents.h"
#include "bsp/EntityState.h"
#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "bsp/Texture.h"
#include "bsp/game/ModelLight.h"
#include "viewer/Camera.h"
#include "viewer/Projection.h"
#include "weather/systems/fog/Fog.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace squall::viewer {

inline constexpr std::size_t maxDynamicLights = 32;

enum class Shading : std::uint8_t { Game, LightmapOnly, FullBright };
enum class Blend : std::uint8_t { Opaque, AlphaTest, Alpha, Additive };

/// Solid blends replace what lies behind them, and write depth.
constexpr bool isSolidBlend(Blend blend) {
    return blend == Blend::Opaque || blend == Blend::AlphaTest;
}

/// A dynamic light adds colour × (radius - distance from the face's plane - distance along it) to luxels of 0 to 255.
/// It casts no shadows.
struct DynamicLight {
    glm::vec3 origin{0};
    float radius = 0;
    glm::vec3 colour{1};

    bool operator==(const DynamicLight&) const = default;
};

/// How one frame draws the faces of the world or of a brush entity.
struct FrameEntity {
    bsp::Pose pose;
    /// The default appearance is the world's, which alpha-tests every masked texture.
    bsp::Appearance appearance{bsp::RenderMode::Solid};
    /// Texels a second that scrolling faces add to the coordinate s.
    float scrollSpeed = 0;
    /// Whether the faces show their textures' alternates.
    bool showsAlternate = false;

    bool operator==(const FrameEntity&) const = default;
};

/// The world's index in Frame::entities.
inline constexpr std::uint32_t worldEntity = 0;

inline FrameEntity frameEntityOf(const bsp::BrushState& state) {
    return {state.pose, state.appearance, state.scrollSpeed, state.showsAlternate};
}

/// The visible, front-facing faces of a brush entity, or a run of the world's translucent ones.
struct FaceBatch {
    /// An index in Frame::entities.
    std::uint32_t entity = worldEntity;
    /// A range of Frame::batchFaces.
    bsp::Range faces;

    bool operator==(const FaceBatch&) const = default;
};

/// A model's additive meshes are sorted apart from its others.
enum class ModelPart : std::uint8_t { Base, Additive };

/// How one frame draws a part of a studio or alias model.
struct FrameModel {
    /// An index in Map::modelEntities.
    std::uint32_t entity = 0;
    ModelPart part = ModelPart::Base;
    bsp::Pose pose;
    float scale = 1;
    /// A box in world space around the model.
    bsp::Box bounds;
    /// An index in MeshModel::sequences, and a place between two of its frames.
    std::uint32_t sequence = 0;
    float frame = 0;
    /// A range of Frame::bones, which follow from the sequence and the frame.
    bsp::Range bones;
    bsp::ModelLight light;
    bsp::Appearance appearance;

    bool operator==(const FrameModel&) const = default;
};

struct TriangleVertex {
    glm::vec3 position{0};
    glm::vec2 uv{0};
    /// The colour multiplies the texel.
    bsp::Rgba colour;

    bool operator==(const TriangleVertex&) const = default;
};

/// Unlit, two-sided triangles: sprites, weather and the editor's overlays. They write depth only if opaque or
/// alpha-tested.
struct TriangleBatch {
    /// The image is drawn as it is, clamped at the edges; null draws plain colour. It stays in place and unchanged, so
    /// a renderer may cache by address.
    const bsp::Image* image = nullptr;
    Blend blend = Blend::Alpha;
    bool testsDepth = true;
    /// A range of Frame::triangleVertices.
    bsp::Range vertices;
};

/// A translucent item holds faces, triangles or a model; the other two are empty.
struct TranslucentItem {
    FaceBatch faces;
    TriangleBatch triangles;
    /// An index in Frame::lateModels.
    std::optional<std::uint32_t> model;
};

/// The part of a frame that decides which face or model covers each pixel, and how it is lit apart from animation. A
/// renderer's opaque cache is valid for as long as this compares equal, leaving aside what only Frame::translucent
/// refers to, so anything else that the cached picture depends on belongs here.
struct FrameView {
    Camera camera;
    glm::ivec2 size{0};
    Shading shading = Shading::Game;
    /// The fog falls on all but the overlays and the lines.
    weather::Fog fog;
    std::vector<DynamicLight> lights;
    /// The world at index 0, then each brush entity in view. Those that move before a still camera come last.
    std::vector<FrameEntity> entities = std::vector<FrameEntity>(1);
    /// The world's opaque and sky faces, front to back. Sky faces hide what lies behind them.
    std::vector<std::uint32_t> worldFaces;
    /// Opaque and alpha-tested brush entities.
    std::vector<FaceBatch> solidBatches;
    /// The faces of all FaceBatches, as indices in Map::faces.
    std::vector<std::uint32_t> batchFaces;
    /// Opaque and masked models, nearest first.
    std::vector<FrameModel> solidModels;
    /// The models of Frame::translucent.
    std::vector<FrameModel> lateModels;

    bool operator==(const FrameView&) const = default;
};

/// The part of a frame that changes the appearance of single faces as time passes.
struct FrameAnimation {
    /// Seconds since the map started.
    double time = 0;
    /// The brightness of each light style, where 1 is the letter 'm'.
    std::array<float, 256> styleWeights{};
    /// For each of the map's textures, the one its animation shows now.
    std::vector<std::uint32_t> shownTextures;

    /// The texture that a face of an entity shows now.
    std::uint32_t shownTexture(const bsp::Map& map, const bsp::Face& face, const FrameEntity& entity) const {
        return shownTextures[entity.showsAlternate ? map.textures[face.texture].alternate.value_or(face.texture)
                                                   : face.texture];
    }
};

/// Everything a renderer needs for one picture of its map, in drawing order. A frame is reused, so a steady
/// view allocates nothing.
struct Frame : FrameView, FrameAnimation {
    /// The view from the sky room, which shows wherever this frame has no face. With none, that is black.
    const Frame* backdrop = nullptr;
    /// Whether the backdrop would look otherwise at a later time.
    bool isBackdropAnimated = false;
    /// For each of the map's faces, a bit for each light that reaches it.
    std::vector<std::uint32_t> faceLights;
    /// The bones of the models, in model space.
    std::vector<bsp::Pose> bones;

    /// What the opaque cache does not hold. First come alpha-tested sprites and the solid things that move before a
    /// still camera, then everything translucent from back to front, with the weather among it.
    std::vector<TranslucentItem> translucent;
    std::vector<TriangleBatch> overlays;
    std::vector<TriangleVertex> triangleVertices;
    /// Lines as pairs of ends: those that are tested against depth, and those that are drawn over everything.
    std::vector<TriangleVertex> lines;
    std::vector<TriangleVertex> linesOnTop;

    /// The contents at the camera's eye.
    bsp::Contents contents = bsp::Contents::Empty;
    /// A colour that is mixed over the finished picture by its alpha.
    glm::vec4 tint{0};
    /// A gamma on the finished picture: each channel is raised to 1 / brightness.
    float brightness = 1;
};

/// A bit for each of the frame's lights that reaches a face.
inline std::uint32_t lightsOn(const Frame& frame, std::uint32_t face) {
    return frame.lights.empty() ? 0 : frame.faceLights[face];
}

} // namespace squall::viewer
