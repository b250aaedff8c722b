#pragma once

#include "bsp/Texture.h"
#include "viewer/Frame.h"
#include "viewer/gl/Driver.h"
#include "viewer/gl/GlObject.h"
#include "viewer/gl/Program.h"
#include "weather/systems/fog/Fog.h"

#include <glm/mat4x4.hpp>

#include <map>
#include <span>
#include <tuple>

namespace squall::viewer {

/// Draws a frame's sprites, weather, overlays and lines.
class TrianglePass {
public:
    TrianglePass(Gl& gl, Quality quality);

    /// Uploads the frame's triangles. The frame must outlive the draws that follow.
    void begin(const Frame& frame, const glm::mat4& worldToClip);
    void draw(const TriangleBatch& batch, const weather::Fog& fog = {});
    /// Overwrites the uploaded triangles, so draw those first.
    void drawLines(std::span<const TriangleVertex> ends, bool testsDepth);
    void warmUp(const weather::Fog& fog);

private:
    const Program& programFor(bool isTextured, bool isAlphaTested, weather::FogLaw fog);
    void prepare(const TriangleBatch& batch, const weather::Fog& fog = {});
    void bindImage(const bsp::Image& image);

    Gl& gl_;
    Quality quality_;
    GlVertexArray vertexArray_;
    GlBuffer vertices_;
    /// The programs, keyed by whether they are textured, whether they are alpha-tested, and the fog.
    std::map<std::tuple<bool, bool, weather::FogLaw>, Program> programs_;
    std::map<const bsp::Image*, GlTexture> images_;
    const Frame* frame_ = nullptr;
    glm::mat4 worldToClip_{1};
};

} // namespace squall::viewer
