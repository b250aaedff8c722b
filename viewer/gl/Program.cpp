#include "viewer/gl/Program.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"
#include "resources/Resources.h"

#include <algorithm>

namespace squall::viewer {

namespace {

constexpr std::array uniformNames{"image",        "secondImage",  "modelToClip", "modelToDirection", "colour",
                                  "texelMapping", "styleWeights", "lightCap",    "lightCount",       "lightSpheres",
                                  "lightColours", "warpPhase",    "drift",       "exponent"};

/// The first line of the log of a stage that did not compile, else of the linker's.
std::string failureLog(Gl& gl, GLuint program) {
    std::array<char, 1024> log{};
    gl.glGetProgramInfoLog(program, static_cast<GLsizei>(log.size()), nullptr, log.data());
    std::array<GLuint, 2> shaders{};
    gl.glGetAttachedShaders(program, static_cast<GLsizei>(shaders.size()), nullptr, shaders.data());
    for (const GLuint shader : shaders) {
        GLint isCompiled = GL_TRUE;
        gl.glGetShaderiv(shader, GL_COMPILE_STATUS, &isCompiled);
        if (isCompiled == GL_FALSE) {
            gl.glGetShaderInfoLog(shader, static_cast<GLsizei>(log.size()), nullptr, log.data());
        }
    }
    const std::string text = log.data();
    return text.substr(0, text.find('\n'));
}

} // namespace

Program::Program(Gl& gl, std::string_view name, std::initializer_list<Define> defines)
    : gl_(gl), id_(gl.glCreateProgram()) {
    static_assert(uniformNames.size() == std::tuple_size_v<decltype(locations_)>);

    std::string preamble = "#version 330 core\n";
    for (const Define& define : defines) {
        preamble += fmt::format("#define {} {}\n", define.name, define.value);
    }
    attach(GL_VERTEX_SHADER, preamble + readResource(fmt::format("shaders/{}.vert", name)).value());
    attach(GL_FRAGMENT_SHADER, preamble + readResource(fmt::format("shaders/{}.frag", name)).value());
    gl.glLinkProgram(id_);

    GLint isLinked = GL_FALSE;
    gl.glGetProgramiv(id_, GL_LINK_STATUS, &isLinked);
    if (isLinked == GL_FALSE) {
        const std::string log = failureLog(gl, id_);
        gl.glDeleteProgram(id_);
        throw Error(Text::tr("The OpenGL driver refused the shader {}: {}", name, displayText(log)));
    }

    std::ranges::transform(uniformNames, locations_.begin(),
                           [&](const char* uniform) { return gl.glGetUniformLocation(id_, uniform); });
    use();
    gl.glUniform1i((*this)[Uniform::Image], 0);
    gl.glUniform1i((*this)[Uniform::SecondImage], 1);
}

void Program::attach(GLenum stage, const std::string& source) {
    const GLuint shader = gl_.glCreateShader(stage);
    const char* text = source.c_str();
    gl_.glShaderSource(shader, 1, &text, nullptr);
    gl_.glCompileShader(shader);
    gl_.glAttachShader(id_, shader);
    gl_.glDeleteShader(shader);
}

} // namespace squall::viewer
