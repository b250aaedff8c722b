#include "viewer/Fogging.h"

#include "viewer/Material.h"
#include "viewer/TextureImage.h"

#include <glm/common.hpp>
#include <glm/exponential.hpp>

#include <algorithm>
#include <span>

namespace squall::viewer {

Fogging foggingOf(const weather::Fog& fog, Blend blend, bool isLightmapped) {
    const bool isAdditive = blend == Blend::Additive;
    if (!fog.isOn() || (isAdditive && !fog.dimsAdditive)) {
        return {};
    }
    const bool isTwoPass = fog.isTwoPass && isLightmapped;
    const glm::vec3 colour = isAdditive ? glm::vec3(0) : isTwoPass ? glm::sqrt(fog.colour) : fog.colour;
    const float rate = fog.law == weather::FogLaw::Exp2 ? fog.density * fog.density : fog.density;
    const glm::vec2 terms = fog.law == weather::FogLaw::Linear ? glm::vec2(fog.end, -1) / (fog.end - fog.start)
                                                               : glm::vec2(rate, weather::splitMargin) / 8.0F;
    return {fog.law, colour, terms, isTwoPass};
}

glm::vec3 horizonColour(const bsp::Map& map) {
    glm::dvec3 sum(0);
    double count = 0;
    const auto add = [&](const bsp::Image& image, int top, int bottom) {
        const auto width = static_cast<std::size_t>(image.width);
        for (const bsp::Rgba pixel : std::span(image.pixels).subspan(width * top, width * (bottom - top))) {
            sum += glm::dvec3(rgbOf(pixel)) * static_cast<double>(pixel.a);
            count += pixel.a;
        }
    };
    if (map.sky.layeredTexture) {
        const bsp::Image layers = shownImage(map.textures[*map.sky.layeredTexture], map.lightingModel);
        add(layers, 0, layers.height);
    } else {
        // Most sky boxes paint hills or a town on the horizon itself, so the band starts a little above it.
        for (const bsp::Image& side : std::span(map.sky.sides).first(4)) {
            add(side, side.height / 4, (side.height * 7 + 15) / 16);
        }
    }
    return glm::round(sum / std::max(count, 1.0));
}

} // namespace squall::viewer
