#include "viewer/gl/Framebuffer.h"

#include "bsp/base/Error.h"
#include "bsp/base/Text.h"

namespace squall::viewer {

namespace {

GlRenderbuffer createRenderbuffer(Gl& gl, GLenum format, glm::ivec2 size, int samples) {
    GlRenderbuffer buffer(gl);
    gl.glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
    gl.glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
    return buffer;
}

} // namespace

GlRenderbuffer createDepthBuffer(Gl& gl, glm::ivec2 size, int samples) {
    return createRenderbuffer(gl, GL_DEPTH_COMPONENT24, size, samples);
}

Framebuffer::Framebuffer(Gl& gl, glm::ivec2 size, const GlRenderbuffer& depth, Quality quality, int samples)
    : gl_(gl), size_(size), framebuffer_(gl) {
    // Only RGBA8 is sure to be drawable. A software driver gets a window's usual layout instead, since it compiles
    // each shader anew for each layout.
    const bool isWindowLike = quality == Quality::Fast && qualityFor(driverName()) == Quality::Fast;
    const GLenum format = isWindowLike ? GL_RGB8 : GL_RGBA8;
    bindWith(depth);
    if (samples > 0) {
        samples_ = createRenderbuffer(gl, format, size, samples);
        gl.glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, samples_.id());
    } else {
        colour_ = GlTexture(gl);
        gl.glBindTexture(GL_TEXTURE_2D, colour_.id());
        gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        gl.glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format), size.x, size.y, 0,
                        isWindowLike ? GL_BGRA : GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        gl.glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour_.id(), 0);
    }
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
