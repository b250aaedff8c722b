#include "viewer/gl/Baseline.h"

#include "viewer/gl/Blending.h"
#include "viewer/gl/Program.h"
#include "viewer/gl/Textures.h"

#include <chrono>
#include <random>

namespace squall::viewer {

namespace {

bsp::Image noise(int side) {
    std::minstd_rand random;
    const auto channel = [&] { return static_cast<std::uint8_t>(random() >> 8U); };
    bsp::Image image{side, side};
    for (int i = 0; i < side * side; ++i) {
        image.pixels.push_back({channel(), channel(), channel()});
    }
    return image;
}

} // namespace

double measureBaseline(QSize size, int frameCount) {
    Gl& gl = currentGl();
    const Program program(gl, "baseline", {});
    const GlVertexArray noVertices(gl);
    const GlTexture lightmap = uploadImage(gl, noise(128), {GL_CLAMP_TO_EDGE, false});
    const GlTexture texture = uploadImage(gl, noise(256), {});
    bindSecondImage(gl, lightmap);
    program.use();
    gl.glBindVertexArray(noVertices.id());
    gl.glViewport(0, 0, size.width(), size.height());
    gl.glEnable(GL_DEPTH_TEST);
    setBlend(gl, Blend::Opaque);

    const auto drawFrames = [&](int count) {
        for (int i = 0; i < count; ++i) {
            gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
            gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
            gl.glFinish();
        }
    };
    // The first frame compiles the shader.
    drawFrames(1);
    const auto start = std::chrono::steady_clock::now();
    drawFrames(frameCount);
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() / frameCount;
}

} // namespace squall::viewer
