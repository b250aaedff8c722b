#include "viewer/gl/ScreenPass.h"

#include "viewer/gl/Blending.h"

namespace squall::viewer {

void ScreenPass::drawTint(const Frame& frame) {
    if (frame.tint.a > 0) {
        use(false, frame);
        setBlend(gl_, Blend::Alpha);
        gl_.glDrawArrays(GL_TRIANGLES, 0, 3);
    }
}

void ScreenPass::drawAdjusted(const Frame& frame, const GlTexture& picture) {
    gl_.glUniform1f(use(true, frame)[Uniform::Exponent], 1 / frame.brightness);
    gl_.glBindTexture(GL_TEXTURE_2D, picture.id());
    setBlend(gl_, Blend::Opaque);
    gl_.glDrawArrays(GL_TRIANGLES, 0, 3);
}

void ScreenPass::warmUp() {
    programFor(false);
    programFor(true);
}

const Program& ScreenPass::programFor(bool isTextured) {
    const std::initializer_list<Define> defines{{"TEXTURED", isTextured}};
    return programs_.try_emplace(isTextured, gl_, "screen", defines).first->second;
}

const Program& ScreenPass::use(bool isTextured, const Frame& frame) {
    const Program& program = programFor(isTextured);
    program.use();
    gl_.glUniform4fv(program[Uniform::Colour], 1, &frame.tint.x);
    gl_.glBindVertexArray(noVertices_.id());
    gl_.glDisable(GL_DEPTH_TEST);
    return program;
}

} // namespace squall::viewer
