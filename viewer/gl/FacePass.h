#pragma once

#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "viewer/Fogging.h"
#include "viewer/Frame.h"
#include "viewer/Material.h"
#include "viewer/gl/DrawList.h"
#include "viewer/gl/Driver.h"
#include "viewer/gl/GlObject.h"
#include "viewer/gl/LightCells.h"
#include "viewer/gl/MapMesh.h"
#include "viewer/gl/Program.h"
#include "viewer/gl/Textures.h"
#include "weather/systems/fog/Fog.h"

#include <glm/mat4x4.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <span>

namespace squall::viewer {

/// Draws a map's faces, the sky's among them. The constructor's arguments must outlive it.
class FacePass {
public:
    FacePass(Gl& gl, const bsp::Map& map, const LightCells& light, Quality quality);

    /// The frame must outlive the draws that follow.
    void begin(const Frame& frame, const glm::mat4& worldToClip, std::span<const std::uint32_t> indices);
    void draw(std::span<const FaceDraw> draws);
    /// Compiles the shaders and uploads the textures that any view of the map may need in this fog.
    void warmUp(const weather::Fog& fog);

private:
    /// A variant of the face shader. Each is compiled when first needed, and holds only what its faces need.
    struct Variant {
        int styles = 0;
        bool isWarped = false;
        bool isAlphaTested = false;
        bool hasDynamicLight = false;
        weather::FogLaw fog = weather::FogLaw::None;
        bool isFoggedTwice = false;

        auto operator<=>(const Variant&) const = default;
    };

    Variant variantOf(const FaceDraw& draw, const Material& material, const Fogging& fogging) const;
    const Program& programFor(const Variant& variant);
    const Program& skyProgram(bool isVeiled);
    void prepareFace(const FaceDraw& draw);
    void prepareSky(const FaceDraw& draw);
    /// Makes a program current with an entity's pose. Returns false if both were current already.
    bool use(const Program& program, std::uint32_t entity);
    void setLights(const Program& program, const bsp::Pose& pose);

    Gl& gl_;
    const bsp::Map& map_;
    const LightCells& light_;
    MapMesh mesh_;
    MapTextures textures_;
    GlSampler withoutMips_;
    std::map<Variant, Program> programs_;
    /// The sky's programs, keyed by whether fog covers it.
    std::map<bool, Program> skyPrograms_;

    const Frame* frame_ = nullptr;
    glm::mat4 worldToClip_{1};
    std::array<float, 256> styleWeights_{};
    const Program* currentProgram_ = nullptr;
    std::uint32_t currentEntity_ = worldEntity;
};

} // namespace squall::viewer
