#include "viewer/soft/FaceGrid.h"

#include <cmath>
#include <optional>

namespace squall::viewer::soft {

namespace {

/// Past this coordinate a float cannot tell texels apart.
constexpr float texelLimit = 1 << 23;

float mipScaleOf(const bsp::Map& map, const bsp::Face& face) {
    const bsp::Texture& texture = map.textures[face.texture];
    const int pixelWidth = texture.trueColour.pixels.empty() ? texture.pixelWidth : texture.trueColour.width;
    const float density = (glm::length(glm::vec3(face.toTexels.s)) + glm::length(glm::vec3(face.toTexels.t))) / 2 *
                          static_cast<float>(pixelWidth) / static_cast<float>(texture.width);
    if (!map.lightingModel.palette) {
        // A texel may shrink to half a pixel before the next level takes over.
        return 2 / density;
    }
    return density < 0.32F ? 4 : density < 0.49F ? 3 : density < 0.99F ? 2 : 1;
}

/// The factor that turns one axis into the other, if they are parallel.
std::optional<float> ratioOf(glm::vec3 luxelAxis, glm::vec3 texelAxis) {
    const float ratio = glm::dot(luxelAxis, texelAxis) / glm::dot(texelAxis, texelAxis);
    const glm::vec3 rest = luxelAxis - texelAxis * ratio;
    return glm::dot(rest, rest) <= 1e-10F * glm::dot(luxelAxis, luxelAxis) ? std::optional(ratio) : std::nullopt;
}

} // namespace

std::array<glm::vec3, 2> stepsOf(const bsp::TexAxes& coordinates, glm::vec3 normal) {
    const glm::vec3 s(coordinates.s);
    const glm::vec3 t(coordinates.t);
    const float volume = glm::dot(s, glm::cross(t, normal));
    if (std::abs(volume) > 1e-4F * glm::length(s) * glm::length(t)) {
        return {glm::cross(t, normal) / volume, glm::cross(normal, s) / volume};
    }
    const auto alongAxis = [](glm::vec3 axis) { return axis / std::max(glm::dot(axis, axis), 1e-12F); };
    return {alongAxis(s), alongAxis(t)};
}

FaceGrid gridOf(const bsp::Map& map, const bsp::Face& face) {
    if (face.surface == bsp::SurfaceType::Hidden || face.surface == bsp::SurfaceType::Sky) {
        return {};
    }
    FaceGrid grid{.low = glm::vec2(texelLimit), .high = glm::vec2(-texelLimit), .mipScale = mipScaleOf(map, face)};
    const std::span corners = face.vertices.of(map.vertices);
    for (const glm::vec3 corner : corners) {
        const glm::vec2 exact = face.toTexels(corner);
        const glm::vec2 texel(clamp(exact.x, -texelLimit, texelLimit), clamp(exact.y, -texelLimit, texelLimit));
        grid.low = glm::min(grid.low, texel);
        grid.high = glm::max(grid.high, texel);
    }

    const glm::vec3 luxelS(face.toLuxels.s);
    const glm::vec3 luxelT(face.toLuxels.t);
    const std::optional ratioS = ratioOf(luxelS, face.toTexels.s);
    const std::optional ratioT = ratioOf(luxelT, face.toTexels.t);
    if (ratioS && ratioT) {
        grid.luxelX.perX = *ratioS;
        grid.luxelY.perY = *ratioT;
    } else {
        const auto [stepS, stepT] = stepsOf(face.toTexels, face.plane.normal);
        grid.luxelX = {glm::dot(luxelS, stepS), glm::dot(luxelS, stepT)};
        grid.luxelY = {glm::dot(luxelT, stepS), glm::dot(luxelT, stepT)};
    }
    const glm::vec2 texel = face.toTexels(corners.front()) - grid.low;
    const glm::vec2 luxel = face.toLuxels(corners.front());
    grid.luxelX.atOrigin = luxel.x - grid.luxelX.perX * texel.x - grid.luxelX.perY * texel.y;
    grid.luxelY.atOrigin = luxel.y - grid.luxelY.perX * texel.x - grid.luxelY.perY * texel.y;
    return grid;
}

} // namespace squall::viewer::soft
