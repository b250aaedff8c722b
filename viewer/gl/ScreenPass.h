#pragma once

#include "viewer/Frame.h"
#include "viewer/gl/GlObject.h"
#include "viewer/gl/Program.h"

#include <map>

namespace squall::viewer {

/// Applies a frame's tint and brightness.
class ScreenPass {
public:
    explicit ScreenPass(Gl& gl) : gl_(gl), noVertices_(gl) {}

    /// Blends the tint over the bound framebuffer. This is enough for a frame whose brightness is 1.
    void drawTint(const Frame& frame);
    /// Draws a picture of the frame's size with the tint and the brightness.
    void drawAdjusted(const Frame& frame, const GlTexture& picture);
    void warmUp();

private:
    const Program& programFor(bool isTextured);
    const Program& use(bool isTextured, const Frame& frame);

    Gl& gl_;
    GlVertexArray noVertices_;
    /// The programs, keyed by whether they draw a picture.
    std::map<bool, Program> programs_;
};

} // namespace squall::viewer
