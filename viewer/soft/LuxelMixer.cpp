#include "viewer/soft/LuxelMixer.h"

#include "viewer/soft/ColourTables.h"
#include "viewer/soft/FaceGrid.h"

#include <cmath>

namespace squall::viewer::soft {

namespace {

/// Quake II's falloff, as a luxel's share of the sum for lightLevel. The offset is in texels.
float whiteFalloff(float reach, glm::vec2 offset) {
    constexpr float faintest = 32;
    const glm::vec2 size = glm::abs(offset);
    const float distance = std::max(size.x, size.y) + std::min(size.x, size.y) / 2;
    return distance < reach - faintest ? (reach - distance) * 256 : 0;
}

} // namespace

LuxelMixer::LuxelMixer(const bsp::Map& map) : map_(map) {
    std::size_t largest = 0;
    for (const bsp::Face& face : map.faces) {
        largest = std::max(largest, std::size_t{face.lightWidth} * face.lightHeight);
    }
    sums_.reserve(largest);
    luxels_.reserve(largest);
}

Bitmap LuxelMixer::mix(const Frame& frame, std::uint32_t face, const bsp::Pose& pose) {
    const bsp::Face& lit = map_.faces[face];
    sumStyles(frame, lit);
    const std::uint32_t reaching = lightsOn(frame, face);
    for (std::size_t i = 0; i < std::min(frame.lights.size(), maxDynamicLights); ++i) {
        if ((reaching >> i & 1) != 0) {
            const DynamicLight& light = frame.lights[i];
            addLight(lit, {pose.toModel(light.origin), light.radius, light.colour});
        }
    }
    luxels_.resize(sums_.size());
    std::ranges::transform(sums_, luxels_.begin(), [&](glm::vec3 sum) { return pack(sum); });
    return {luxels_.data(), lit.lightWidth, lit.lightHeight};
}

void LuxelMixer::sumStyles(const Frame& frame, const bsp::Face& face) {
    const bool isWhite = map_.lightingModel.palette.has_value();
    sums_.assign(std::size_t{face.lightWidth} * face.lightHeight, glm::vec3(0));
    for (std::size_t style = 0; style < face.styleCount; ++style) {
        const float weight = frame.styleWeights[face.styles[style]];
        const std::uint8_t* luxel = &map_.lighting[face.lightOffset + style * sums_.size() * 3];
        for (glm::vec3& sum : sums_) {
            sum += weight * (isWhite ? glm::vec3(std::max({luxel[0], luxel[1], luxel[2]}))
                                     : glm::vec3(luxel[0], luxel[1], luxel[2]));
            luxel += 3;
        }
    }
}

void LuxelMixer::addLight(const bsp::Face& face, const DynamicLight& light) {
    const float height = face.plane.distanceTo(light.origin);
    const float reach = light.radius - std::abs(height);
    const glm::vec2 centre = face.toLuxels(light.origin - face.plane.normal * height);
    const auto [stepX, stepY] = stepsOf(face.toLuxels, face.plane.normal);
    glm::vec3* sum = sums_.data();
    for (int y = 0; y < face.lightHeight; ++y) {
        for (int x = 0; x < face.lightWidth; ++x, ++sum) {
            const glm::vec3 offset =
                stepX * (static_cast<float>(x) - centre.x) + stepY * (static_cast<float>(y) - centre.y);
            if (map_.lightingModel.palette) {
                const glm::vec2 texels(glm::dot(glm::vec3(face.toTexels.s), offset),
                                       glm::dot(glm::vec3(face.toTexels.t), offset));
                *sum += whiteFalloff(reach, texels) / map_.lightingModel.paletteLightWeight;
            } else {
                *sum += light.colour * std::max(0.0F, reach - glm::length(offset));
            }
        }
    }
}

inline Pixel LuxelMixer::pack(glm::vec3 sum) const {
    const bsp::LightingModel& lightingModel = map_.lightingModel;
    if (lightingModel.palette) {
        return static_cast<Pixel>(lightLevel(sum.x * lightingModel.paletteLightWeight));
    }
    glm::vec3 light = sum * (lightingModel.lightScale / 255);
    if (lightingModel.keepsLightHue) {
        light *= lightingModel.lightCap / std::max({light.r, light.g, light.b, lightingModel.lightCap});
    }
    const float cap = std::min(lightingModel.lightCap * luxelUnit, 1023.0F);
    const auto bits = [&](float value) { return static_cast<Pixel>(clamp(value * luxelUnit + 0.5F, 0, cap)); };
    return bits(light.r) << 20 | bits(light.g) << 10 | bits(light.b);
}

} // namespace squall::viewer::soft
