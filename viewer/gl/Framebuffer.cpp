#include "viewer/gl/Framebuffer.h"

#include "bsp/base/Error.h"
#include "bsp/base/Text.h"

namespace squall::viewer {

GlRenderbuffer createDepthBuffer(Gl& gl, glm::ivec2 size) {
    GlRenderbuffer depth(gl);
    gl.glBindRenderbuffer(GL_RENDERBUFFER, depth.id());
    gl.glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, size.x, size.y);
    return depth;
}

Framebuffer::Framebuffer(Gl& gl, glm::ivec2 size, const GlRenderbuffer& depth)
    : gl_(gl), size_(size), colour_(gl), framebuffer_(gl) {
    gl.glBindTexture(GL_TEXTURE_2D, colour_.id());
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    // The pixel layout is a window's usual one, so that blits and a software driver's compiled shaders suit both.
    gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, size.x, size.y, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
    bindWith(depth);
    gl.glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour_.id(), 0);
    if (gl.glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error(Text::tr("OpenGL cannot draw a picture of {} by {} pixels here.", size.x, size.y));
    }
}

void Framebuffer::bindWith(const GlRenderbuffer& depth) {
    bind();
    if (depthId_ != depth.id()) {
        depthId_ = depth.id();
        gl_.glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depthId_);
    }
}

void Framebuffer::copy(GLbitfield mask) const {
    gl_.glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
    gl_.glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, mask, GL_NEAREST);
}

} // namespace squall::viewer
