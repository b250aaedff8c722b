#pragma once

#include "viewer/Fogging.h"
#include "viewer/Frame.h"
#include "viewer/gl/GlObject.h"
#include "weather/systems/fog/Fog.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace squall::viewer {

/// Each uniform is named as in the shaders.
enum class Uniform : std::uint8_t {
    Image,
    SecondImage,
    ModelToClip,
    ModelToDirection,
    Colour,
    TexelMapping,
    StyleWeights,
    LightCap,
    LightCount,
    LightSpheres,
    LightColours,
    WarpPhase,
    Drift,
    FogColour,
    FogTerms,
    ClipToOffset,
    Exponent
};

struct Define {
    std::string_view name;
    int value = 0;
};

/// The shaders NAME.vert and NAME.frag from the resources. `image` is texture unit 0 and `secondImage` unit 1.
class Program {
public:
    /// Throws Error if the driver refuses the shaders. With a law of fog, fog.vert and fog.frag precede them.
    Program(Gl& gl, std::string_view name, std::initializer_list<Define> defines,
            weather::FogLaw fog = weather::FogLaw::None);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { gl_.glDeleteProgram(id_); }

    void use() const { gl_.glUseProgram(id_); }
    /// The program must be in use.
    void setFog(const Fogging& fogging, const FrameView& view) const;
    /// OpenGL ignores the location of a uniform that the shaders lack.
    GLint operator[](Uniform uniform) const { return locations_[static_cast<std::size_t>(uniform)]; }

private:
    void attach(GLenum stage, const std::string& source);

    Gl& gl_;
    GLuint id_;
    std::array<GLint, static_cast<std::size_t>(Uniform::Exponent) + 1> locations_{};
};

} // namespace squall::viewer
