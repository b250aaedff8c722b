#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "bsp/Texture.h"
#include "viewer/Frame.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstddef>

namespace squall::bsp {
struct Skin;
}

namespace squall::viewer {

/// A liquid's texture spans this many texel units, whatever its size.
inline constexpr float liquidTextureSize = 64;
/// The back layer of a layered sky moves by its own width in this time.
inline constexpr double skySecondsPerTile = 16;
/// Alpha-tested texels at or below this alpha are holes.
inline constexpr float alphaTestThreshold = 0.25F;
/// The same for the masked skins of models.
inline constexpr float skinAlphaThreshold = 0.5F;

/// The first light style that entities can switch on and off.
inline constexpr std::size_t firstSwitchedStyle = 32;

/// How a mesh, or a face other than sky, is drawn: texel × light × colour, then blended.
struct Material {
    Blend blend = Blend::Opaque;
    /// An untextured material's texel is white.
    bool isTextured = true;
    /// An unlit material's light is 1.
    bool isLit = true;
    bool isWarped = false;
    /// The colour's alpha multiplies the texel's, and weights the Alpha and Additive blends.
    glm::vec4 colour{1};
    /// Texels a second that are added to the coordinate s.
    float scrollSpeed = 0;

    bool isTranslucent() const { return blend == Blend::Alpha || blend == Blend::Additive; }
    /// The texel units after which the texture repeats.
    glm::vec2 tileSize(const bsp::Texture& texture) const {
        return isWarped ? glm::vec2(liquidTextureSize) : glm::vec2(texture.width, texture.height);
    }
    /// The offset of the coordinate s at a time, wrapped to the texture so that it stays precise.
    float scrollOffset(const bsp::Texture& texture, double time) const;
};

Material materialOf(const bsp::Map& map, const bsp::Face& face, const FrameEntity& entity,
                    Shading shading = Shading::Game);
/// The blend of a model's meshes that are neither masked nor additive.
Blend modelBlendOf(const bsp::Appearance& appearance);
/// The material of a model's mesh. Its colour includes that of the model's light. Under every blend a masked skin is
/// alpha-tested, and under all but Additive depth is written.
Material materialOf(const bsp::Skin& skin, const FrameModel& model, Shading shading = Shading::Game);

/// The part of a model that a mesh of this material is drawn with.
inline ModelPart partOf(const Material& material) {
    return material.blend == Blend::Additive ? ModelPart::Additive : ModelPart::Base;
}

/// Whether the face's texture scrolls or warps as time passes.
bool textureMoves(const bsp::Map& map, const bsp::Face& face, const FrameEntity& entity);

inline glm::vec3 rgbOf(bsp::Rgba colour) {
    return {colour.r, colour.g, colour.b};
}

} // namespace squall::viewer
