#include "viewer/soft/FacePainter.h"

#include <cmath>
#include <numbers>

namespace squall::viewer::soft {

namespace {

constexpr double turn = 2 * std::numbers::pi;

float cycleShare(double time, double period) {
    return static_cast<float>(std::fmod(time / period, 1));
}

/// Wraps a whole-numbered texel coordinate into [0, size).
float wrapped(float texel, int size) {
    const int rest = static_cast<int>(clamp(texel, -1e9F, 1e9F)) % size;
    return static_cast<float>(rest < 0 ? rest + size : rest);
}

/// Quake II draws liquid, translucent and flowing faces without the colormap.
bool bypassesLight(const bsp::Face& face) {
    return face.surface == bsp::SurfaceType::Liquid || face.opacity < 255 || face.flowSpeed != 0;
}

void applyLightRow(const Pixel* row, Spans spans, Rows<Pixel> target) {
    for (const Span span : spans) {
        for (Pixel& pixel : std::span(target[span.y] + span.begin, target[span.y] + span.end)) {
            pixel = (pixel & alphaBits) | row[pixel & 0xFF];
        }
    }
}

} // namespace

void FacePainter::begin(const Frame& frame) {
    frame_ = &frame;
    focalLength_ = Projection(frame.camera, screen_.layout().size).focalLength();
    constexpr float amplitude = 8 / liquidTextureSize;
    if (data_.tables) {
        constexpr float frequency = liquidTextureSize / 128;
        rippleOffset_ = amplitude;
        ripple_ = {amplitude, frequency, cycleShare(frame.time, 128.0 / 20) - rippleOffset_ * frequency};
    } else {
        // The games shift vertices 64 texels apart by 8 sin(other / 8 + time). This is the smooth wave through them.
        ripple_ = {amplitude, static_cast<float>(8 / turn - 1), cycleShare(frame.time, turn)};
    }
}

Material FacePainter::materialFor(const Polygon& polygon) const {
    const bsp::Face& face = data_.map.faces[polygon.face];
    if (face.surface == bsp::SurfaceType::Sky) {
        return {};
    }
    Material material = materialOf(data_.map, face, frame_->entities[polygon.source], frame_->shading);
    if (data_.tables && material.isTextured && bypassesLight(face)) {
        material.isLit = false;
        material.colour = {1, 1, 1, material.colour.a};
    }
    return material;
}

void FacePainter::paint(const Polygon& polygon, const Material& material, Spans spans, Rows<Pixel> target) {
    if (data_.map.faces[polygon.face].surface == bsp::SurfaceType::Sky) {
        paintSky(spans, target);
    } else if (material.isLit) {
        paintLit(polygon, material, spans, target);
    } else if (material.isTextured) {
        paintUnlit(polygon, material, spans, target);
    } else {
        data_.kernels.fill(~Pixel{0}, spans, target);
    }
}

int FacePainter::mipOf(const Polygon& polygon, const Material& material) const {
    if (data_.tables && (material.isWarped || material.isTranslucent())) {
        return 0;
    }
    return mipFor(focalLength_ / polygon.shape.depth * data_.grids[polygon.face].mipScale);
}

void FacePainter::paintSky(Spans spans, Rows<Pixel> target) const {
    const Rays rays = screen_.view(worldEntity).rays();
    if (data_.map.sky.layeredTexture) {
        data_.kernels.sampleSkyLayers(data_.textures.sky(), rays, cycleShare(frame_->time, skySecondsPerTile), spans,
                                      target);
    } else {
        data_.kernels.sampleSkyBox(data_.textures.sky(), rays, spans, target);
    }
}

void FacePainter::paintUnlit(const Polygon& polygon, const Material& material, Spans spans, Rows<Pixel> target) const {
    const bsp::Face& face = data_.map.faces[polygon.face];
    const std::uint32_t shown = frame_->shownTexture(data_.map, face, frame_->entities[polygon.source]);
    const bsp::Texture& texture = data_.map.textures[shown];
    const glm::vec2 scale = 1.0F / material.tileSize(texture);
    const glm::vec2 offset =
        glm::vec2(material.scrollOffset(texture, frame_->time) * scale.x, 0) + (material.isWarped ? rippleOffset_ : 0);
    const Mapping mapping = screen_.view(polygon.source).mappingOf(face.plane, face.toTexels, scale, offset);
    data_.kernels.sampleTiled(data_.textures.level(shown, mipOf(polygon, material)), mapping,
                              material.isWarped ? ripple_ : Ripple{}, spans, target);

    // A game that brightens its textures draws an unlit face through the colormap's brightest row.
    if (data_.tables && data_.map.lightingModel.textureScale > 1 && !bypassesLight(face)) {
        applyLightRow(data_.tables->lightRows(), spans, target);
    }
}

void FacePainter::paintLit(const Polygon& polygon, const Material& material, Spans spans, Rows<Pixel> target) {
    const bsp::Face& face = data_.map.faces[polygon.face];
    const FaceGrid& grid = data_.grids[polygon.face];
    const std::uint32_t shown = frame_->shownTexture(data_.map, face, frame_->entities[polygon.source]);
    const bsp::Texture& texture = data_.map.textures[shown];
    const int mip = mipOf(polygon, material);
    const Bitmap level = data_.textures.level(shown, mip);

    // The surface is the smallest rectangle of this level's texels around the face.
    constexpr float maxSide = 1 << 20;
    const glm::vec2 scale = glm::vec2(level.width, level.height) / glm::vec2(texture.width, texture.height);
    const glm::vec2 origin = glm::floor(grid.low * scale);
    const glm::vec2 size = glm::ceil(grid.high * scale) - origin;
    const glm::vec2 firstCentre = (origin + 0.5F) / scale - grid.low;
    const auto toLuxels = [&](const Gradient& luxel) {
        return Gradient{luxel.perX / scale.x, luxel.perY / scale.y,
                        luxel.atOrigin + luxel.perX * firstCentre.x + luxel.perY * firstCentre.y};
    };
    const Bitmap image = material.isTextured ? level : data_.textures.blank();
    const float scroll = std::floor(material.scrollOffset(texture, frame_->time) * scale.x);
    LitSurface surface{.width = static_cast<int>(clamp(size.x, 1, maxSide)),
                       .height = static_cast<int>(clamp(size.y, 1, maxSide)),
                       .texture = image,
                       .textureOrigin = {wrapped(origin.x + scroll, image.width), wrapped(origin.y, image.height)},
                       .luxelX = toLuxels(grid.luxelX),
                       .luxelY = toLuxels(grid.luxelY),
                       .colormap = data_.tables ? data_.tables->lightRows() : nullptr,
                       .notesLight = data_.fog().isTwoPass};
    const auto withLight = [&]() -> const LitSurface& {
        surface.luxels = mixer_.mix(*frame_, polygon.face, frame_->entities[polygon.source].pose);
        return surface;
    };

    const int stride = paddedToLanes(surface.width);
    const Pixel* const cached = data_.surfaces.find(
        std::size_t{polygon.face} * bsp::Texture::mipCount + static_cast<std::size_t>(mip), keyOf(polygon, surface),
        static_cast<std::uint64_t>(stride) * static_cast<std::uint64_t>(surface.height),
        [&](Pixel* pixels) { data_.kernels.buildSurface(withLight(), pixels, stride); });
    const Mapping mapping = screen_.view(polygon.source).mappingOf(face.plane, face.toTexels, scale, -origin);
    if (cached != nullptr) {
        data_.kernels.sampleClamped({cached, surface.width, surface.height}, stride, mapping, spans, target);
    } else {
        data_.kernels.sampleLit(withLight(), mapping, spans, target);
    }
}

SurfaceKey FacePainter::keyOf(const Polygon& polygon, const LitSurface& surface) const {
    const bsp::Face& face = data_.map.faces[polygon.face];
    const std::uint32_t lights = lightsOn(*frame_, polygon.face);
    SurfaceKey key{.texture = surface.texture.pixels,
                   .textureOrigin = surface.textureOrigin.x,
                   .lights = lights,
                   .lightsChanged = data_.lastChangeOf(lights),
                   .pose = lights != 0 ? frame_->entities[polygon.source].pose : bsp::Pose()};
    key.notesLight = surface.notesLight;
    for (std::size_t i = 0; i < face.styleCount; ++i) {
        key.styleWeights[i] = frame_->styleWeights[face.styles[i]];
    }
    return key;
}

} // namespace squall::viewer::soft
