#include "viewer/gl/Program.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"
#include "resources/Resources.h"
#include "viewer/Projection.h"

#include <glm/mat3x3.hpp>

#include <algorithm>

namespace squall::viewer {

namespace {

constexpr std::array uniformNames{"image",        "secondImage",  "modelToClip", "modelToDirection", "colour",
                                  "texelMapping", "styleWeights", "lightCap",    "lightCount",       "lightSpheres",
                                  "lightColours", "warpPhase",    "drift",       "fogColour",        "fogTerms",
                                  "clipToOffset", "exponent"};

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

Program::Program(Gl& gl, std::string_view name, std::initializer_list<Define> defines, weather::FogLaw fog)
    : gl_(gl), id_(gl.glCreateProgram()) {
    static_assert(uniformNames.size() == std::tuple_size_v<decltype(locations_)>);

    std::string preamble = fmt::format("#version 330 core\n#define FOG {}\n", static_cast<int>(fog));
    for (const Define& define : defines) {
        preamble += fmt::format("#define {} {}\n", define.name, define.value);
    }
    for (const auto& [stage, ending] :
         {std::pair<GLenum, const char*>(GL_VERTEX_SHADER, "vert"), {GL_FRAGMENT_SHADER, "frag"}}) {
        const auto source = [&](std::string_view stem) {
            return readResource(fmt::format("shaders/{}.{}", stem, ending)).value();
        };
        attach(stage, preamble + (fog != weather::FogLaw::None ? source("fog") : "") + source(name));
    }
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

void Program::setFog(const Fogging& fogging, const FrameView& view) const {
    if (fogging.law == weather::FogLaw::None) {
        return;
    }
    gl_.glUniform3fv((*this)[Uniform::FogColour], 1, &fogging.colour.x);
    gl_.glUniform2fv((*this)[Uniform::FogTerms], 1, &fogging.terms.x);
    if ((*this)[Uniform::ClipToOffset] >= 0) {
        const Projection projection(view.camera, view.size);
        const glm::vec2 reach = glm::vec2(view.size) / (2 * projection.focalLength());
        const glm::mat3 toOffset(projection.right() * reach.x, projection.up() * reach.y, projection.forward());
        gl_.glUniformMatrix3fv((*this)[Uniform::ClipToOffset], 1, GL_FALSE, &toOffset[0].x);
    }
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
