#include "viewer/Material.h"

#include "bsp/MeshModel.h"

#include <cmath>

namespace squall::viewer {

namespace {

using bsp::RenderMode;

void applyRenderMode(Material& material, const bsp::Appearance& appearance, bool hasHoles) {
    const bsp::Rgba colour = appearance.colour;
    switch (appearance.mode) {
    case RenderMode::Normal:
        return;
    case RenderMode::Solid:
        material.blend = hasHoles ? Blend::AlphaTest : Blend::Opaque;
        return;
    case RenderMode::Colour:
        material.blend = Blend::Alpha;
        material.isTextured = false;
        material.colour = glm::vec4(colour.r, colour.g, colour.b, 255) / 255.0F;
        break;
    case RenderMode::Texture:
    case RenderMode::Glow:
        material.blend = Blend::Alpha;
        break;
    case RenderMode::Additive:
        material.blend = Blend::Additive;
        break;
    }
    material.isLit = false;
    material.colour.a = static_cast<float>(colour.a) / 255;
    // Drawing a fully opaque face as Opaque gives the same picture, without sorting it or drawing what lies behind.
    if (material.blend == Blend::Alpha && colour.a == 255 && !(hasHoles && material.isTextured)) {
        material.blend = Blend::Opaque;
    }
}

} // namespace

float Material::scrollOffset(const bsp::Texture& texture, double time) const {
    const double period = isWarped ? liquidTextureSize : static_cast<float>(texture.width);
    return scrollSpeed == 0 ? 0 : static_cast<float>(std::fmod(scrollSpeed * time, period));
}

Material materialOf(const bsp::Map& map, const bsp::Face& face, const FrameEntity& entity, Shading shading) {
    const bool hasHoles = map.textures[face.texture].hasHoles;
    Material material{.isLit = face.surface == bsp::SurfaceType::Lit,
                      .isWarped = face.surface == bsp::SurfaceType::Liquid,
                      .scrollSpeed = face.flowSpeed};
    applyRenderMode(material, entity.appearance, hasHoles);
    material.scrollSpeed += face.scrolls ? entity.scrollSpeed : 0;

    if (face.opacity < 255) {
        material.blend = material.blend == Blend::Additive ? Blend::Additive : Blend::Alpha;
        material.isLit = false;
        material.colour.a *= static_cast<float>(face.opacity) / 255;
    }
    // Textures are brightened by textureScale to make room for light, which liquids and translucent faces never get.
    if (material.isTextured && (material.isWarped || face.opacity < 255)) {
        material.colour *= glm::vec4(glm::vec3(1 / map.lightingModel.textureScale), 1);
    }

    if (shading == Shading::FullBright) {
        material.isLit = false;
    } else if (shading == Shading::LightmapOnly && material.isLit && material.blend == Blend::Opaque) {
        material.isTextured = false;
    }
    return material;
}

Blend modelBlendOf(const bsp::Appearance& appearance) {
    if (appearance.mode == RenderMode::Additive) {
        return Blend::Additive;
    }
    return appearance.colour.a < 255 ? Blend::Alpha : Blend::Opaque;
}

Material materialOf(const bsp::Skin& skin, const FrameModel& model, Shading shading) {
    Material material{.blend = skin.isAdditive ? Blend::Additive : modelBlendOf(model.appearance),
                      .colour = glm::vec4(model.light.colour, static_cast<float>(model.appearance.colour.a) / 255)};
    if (material.blend == Blend::Opaque && skin.texture.hasHoles) {
        material.blend = Blend::AlphaTest;
    }
    material.isTextured = shading != Shading::LightmapOnly || material.blend != Blend::Opaque;
    return material;
}

bool textureMoves(const bsp::Map& map, const bsp::Face& face, const FrameEntity& entity) {
    if (face.surface == bsp::SurfaceType::Sky) {
        return map.sky.layeredTexture.has_value();
    }
    return face.surface == bsp::SurfaceType::Liquid || face.flowSpeed != 0 ||
           (face.scrolls && materialOf(map, face, entity).scrollSpeed != 0);
}

} // namespace squall::viewer
