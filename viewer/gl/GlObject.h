#pragma once

#include <QOpenGLExtraFunctions>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>

namespace squall::viewer {

using Gl = QOpenGLExtraFunctions;

/// The current context's functions.
Gl& currentGl();

/// Owns the name of an OpenGL object.
template <auto generate, auto destroy>
class GlObject {
public:
    /// A default GlObject owns no name, and its id is 0.
    GlObject() = default;
    explicit GlObject(Gl& gl) : gl_(&gl) { std::invoke(generate, gl, 1, &id_); }
    GlObject(GlObject&& other) noexcept : gl_(other.gl_), id_(std::exchange(other.id_, 0)) {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(gl_, other.gl_);
        std::swap(id_, other.id_);
        return *this;
    }
    ~GlObject() {
        if (id_ != 0) {
            std::invoke(destroy, gl_, 1, &id_);
        }
    }

    GLuint id() const { return id_; }

private:
    Gl* gl_ = nullptr;
    GLuint id_ = 0;
};

using GlBuffer = GlObject<&Gl::glGenBuffers, &Gl::glDeleteBuffers>;
using GlFramebuffer = GlObject<&Gl::glGenFramebuffers, &Gl::glDeleteFramebuffers>;
using GlRenderbuffer = GlObject<&Gl::glGenRenderbuffers, &Gl::glDeleteRenderbuffers>;
using GlSampler = GlObject<&Gl::glGenSamplers, &Gl::glDeleteSamplers>;
using GlTexture = GlObject<&Gl::glGenTextures, &Gl::glDeleteTextures>;
using GlVertexArray = GlObject<&Gl::glGenVertexArrays, &Gl::glDeleteVertexArrays>;

/// OpenGL takes offsets into buffers as pointers.
inline const void* bufferOffset(std::uintptr_t bytes) {
    return reinterpret_cast<const void*>(bytes);
}

/// Describes and enables an attribute of the bound vertex array. Integers are scaled to at most 1.
void setAttribute(Gl& gl, GLuint location, GLint count, GLenum type, std::size_t stride, std::size_t offset);

/// Replaces the contents of a buffer, and leaves it bound.
void fillBuffer(Gl& gl, GLenum target, const GlBuffer& buffer, std::span<const std::byte> bytes, GLenum usage);

} // namespace squall::viewer
