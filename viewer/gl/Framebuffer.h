#pragma once

#include "viewer/gl/Driver.h"
#include "viewer/gl/GlObject.h"

#include <glm/vec2.hpp>

namespace squall::viewer {

GlRenderbuffer createDepthBuffer(Gl& gl, glm::ivec2 size, int samples = 0);

/// A framebuffer whose colour is a texture, unless it is multisampled. Several may share a depth buffer.
class Framebuffer {
public:
    /// Leaves the framebuffer bound. Throws Error if the driver cannot make it. `samples` must be the depth buffer's.
    Framebuffer(Gl& gl, glm::ivec2 size, const GlRenderbuffer& depth, Quality quality = Quality::Fast, int samples = 0);

    void bind() const { gl_.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id()); }
    /// Replaces the depth buffer, and leaves the framebuffer bound.
    void bindWith(const GlRenderbuffer& depth);
    /// Copies the buffers that `mask` names, such as GL_COLOR_BUFFER_BIT, to the framebuffer that is bound for drawing.
    void copy(GLbitfield mask) const;
    const GlTexture& colour() const { return colour_; }

private:
    Gl& gl_;
    glm::ivec2 size_;
    GlTexture colour_;
    GlRenderbuffer samples_;
    GlFramebuffer framebuffer_;
    GLuint depthId_ = 0;
};

} // namespace squall::viewer
