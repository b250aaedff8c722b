#pragma once

#include "viewer/gl/GlObject.h"

#include <glm/vec2.hpp>

namespace squall::viewer {

GlRenderbuffer createDepthBuffer(Gl& gl, glm::ivec2 size);

/// A framebuffer whose colour is a texture. Several may share a depth buffer.
class Framebuffer {
public:
    /// Leaves the framebuffer bound. Throws Error if the driver cannot make it.
    Framebuffer(Gl& gl, glm::ivec2 size, const GlRenderbuffer& depth);

    void bind() const { gl_.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id()); }
    /// Copies this framebuffer's colour to the one that is bound for drawing.
    void copyColour() const;
    const GlTexture& colour() const { return colour_; }

private:
    Gl& gl_;
    glm::ivec2 size_;
    GlTexture colour_;
    GlFramebuffer framebuffer_;
};

} // namespace squall::viewer
