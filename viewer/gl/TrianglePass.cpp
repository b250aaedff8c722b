#include "viewer/gl/TrianglePass.h"

#include "viewer/TextureImage.h"
#include "viewer/gl/Blending.h"
#include "viewer/gl/Textures.h"

#include <cstddef>

namespace squall::viewer {

TrianglePass::TrianglePass(Gl& gl, Quality quality) : gl_(gl), quality_(quality), vertexArray_(gl), vertices_(gl) {
    gl.glBindVertexArray(vertexArray_.id());
    gl.glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
    setAttribute(gl, 0, 3, GL_FLOAT, sizeof(TriangleVertex), offsetof(TriangleVertex, position));
    setAttribute(gl, 1, 2, GL_FLOAT, sizeof(TriangleVertex), offsetof(TriangleVertex, uv));
    setAttribute(gl, 2, 4, GL_UNSIGNED_BYTE, sizeof(TriangleVertex), offsetof(TriangleVertex, colour));
}

void TrianglePass::begin(const Frame& frame, const glm::mat4& worldToClip) {
    frame_ = &frame;
    worldToClip_ = nudgedNearer(worldToClip, 2);
    fillBuffer(gl_, GL_ARRAY_BUFFER, vertices_, std::as_bytes(std::span(frame.triangleVertices)), GL_STREAM_DRAW);
}

void TrianglePass::draw(const TriangleBatch& batch, const weather::Fog& fog) {
    if (batch.vertices.count > 0) {
        prepare(batch, fog);
        gl_.glDrawArrays(GL_TRIANGLES, static_cast<GLint>(batch.vertices.first),
                         static_cast<GLsizei>(batch.vertices.count));
    }
}

void TrianglePass::drawLines(std::span<const TriangleVertex> ends, bool testsDepth) {
    if (!ends.empty()) {
        prepare({.testsDepth = testsDepth});
        fillBuffer(gl_, GL_ARRAY_BUFFER, vertices_, std::as_bytes(ends), GL_STREAM_DRAW);
        gl_.glDrawArrays(GL_LINES, 0, static_cast<GLsizei>(ends.size()));
    }
}

void TrianglePass::warmUp(const weather::Fog& fog) {
    for (const weather::FogLaw law : {weather::FogLaw::None, foggingOf(fog, Blend::Alpha).law}) {
        programFor(false, false, law);
        programFor(true, false, law);
        programFor(true, true, law);
    }
}

const Program& TrianglePass::programFor(bool isTextured, bool isAlphaTested, weather::FogLaw fog) {
    const std::initializer_list<Define> defines{{"TEXTURED", isTextured}, {"ALPHA_TEST", isAlphaTested}};
    return programs_.try_emplace({isTextured, isAlphaTested, fog}, gl_, "triangle", defines, fog).first->second;
}

void TrianglePass::prepare(const TriangleBatch& batch, const weather::Fog& fog) {
    const bool isTextured = batch.image != nullptr;
    const Fogging fogging = foggingOf(fog, batch.blend);
    const Program& program = programFor(isTextured, batch.blend == Blend::AlphaTest, fogging.law);
    program.use();
    program.setFog(fogging, *frame_);
    gl_.glUniformMatrix4fv(program[Uniform::ModelToClip], 1, GL_FALSE, &worldToClip_[0].x);
    gl_.glBindVertexArray(vertexArray_.id());
    if (isTextured) {
        bindImage(*batch.image);
    }
    setBlend(gl_, batch.blend);
    if (batch.testsDepth) {
        gl_.glEnable(GL_DEPTH_TEST);
    } else {
        gl_.glDisable(GL_DEPTH_TEST);
    }
}

void TrianglePass::bindImage(const bsp::Image& image) {
    GlTexture& texture = images_[&image];
    if (texture.id() == 0) {
        bsp::Image filled = image;
        fillHoles(filled);
        texture = uploadImage(gl_, filled, {.wrap = GL_CLAMP_TO_EDGE, .quality = quality_});
    }
    gl_.glBindTexture(GL_TEXTURE_2D, texture.id());
}

} // namespace squall::viewer
