#include "viewer/soft/TextureStore.h"

#include "bsp/MeshModel.h"
#include "viewer/TextureImage.h"
#include "viewer/soft/MipLevels.h"

namespace squall::viewer::soft {

namespace {

template <typename Texel, typename Convert>
PixelImage converted(const std::vector<Texel>& texels, int width, int height, Convert convert) {
    PixelImage image{std::vector<Pixel>(texels.size()), width, height};
    std::ranges::transform(texels, image.pixels.begin(), convert);
    return image;
}

template <typename Convert>
std::vector<PixelImage> allLevelsOf(bsp::Image image, Convert convert) {
    std::vector<PixelImage> levels{converted(image.pixels, image.width, image.height, convert)};
    while (image.pixels.size() > 1) {
        image = halved(image);
        levels.push_back(converted(image.pixels, image.width, image.height, convert));
    }
    return levels;
}

} // namespace

Bitmap levelFor(std::span<const PixelImage> levels, const Mapping& mapping, Point point) {
    const auto at = [&](const Gradient& gradient) {
        return gradient.perX * point.x + gradient.perY * point.y + gradient.atOrigin;
    };
    const float depth = 1 / at(mapping.invDepth);
    const auto slopes = [&](const Gradient& coordinate, int size) {
        const Gradient slope = coordinate + mapping.invDepth * (-at(coordinate) * depth);
        return glm::vec2(slope.perX, slope.perY) * (depth * static_cast<float>(size));
    };
    const glm::vec2 s = slopes(mapping.s, levels.front().width);
    const glm::vec2 t = slopes(mapping.t, levels.front().height);
    const glm::vec2 squares = s * s + t * t;
    std::size_t level = 0;
    for (float square = std::max(squares.x, squares.y); square > 2 && level + 1 < levels.size(); square /= 4) {
        ++level;
    }
    return levels[level].bitmap();
}

// In 256 colours light can double a texel, so the blank texel is mid grey, which shows the light's whole range.
TextureStore::TextureStore(const bsp::Map& map, const ColourTables* tables)
    : map_(map), tables_(tables), blank_(tables ? alphaBits | tables->nearest(0x808080) : ~Pixel{0}),
      levels_(map.textures.size() * bsp::Texture::mipCount) {
    for (const auto& model : map.meshModels) {
        skins_.emplace_back(model->skins.size());
    }
}

Bitmap TextureStore::level(std::uint32_t texture, int mip) const {
    Entry& entry = levels_[std::size_t{texture} * bsp::Texture::mipCount + static_cast<std::size_t>(mip)];
    std::call_once(entry.isMade, [&] { entry.image = makeLevel(map_.textures[texture], mip); });
    return entry.image.bitmap();
}

std::span<const PixelImage> TextureStore::skinLevels(std::uint32_t model, std::uint32_t skin) const {
    SkinEntry& entry = skins_[model][skin];
    std::call_once(entry.isMade, [&] { entry.levels = makeSkinLevels(map_.meshModels[model]->skins[skin].texture); });
    return entry.levels;
}

Bitmap TextureStore::sky() const {
    std::call_once(sky_.isMade, [&] { sky_.image = makeSky(); });
    return sky_.image.bitmap();
}

Pixel TextureStore::pixelOf(bsp::Rgba colour) const {
    colour.a = colour.a == fullbrightAlpha ? 255 : colour.a;
    const Pixel pixel = toPixel(colour);
    return tables_ ? (pixel & alphaBits) | tables_->nearest(pixel) : pixel;
}

std::array<Pixel, 256> TextureStore::pixelsOfPalette(const bsp::Texture& texture) const {
    const bsp::Palette palette = tables_ ? texture.palette : shownPalette(texture, map_.lightingModel);
    std::array<Pixel, 256> pixels{};
    for (Pixel index = 0; index < pixels.size(); ++index) {
        const Pixel colour = toPixel(palette[index]);
        const bool isGamesOwn = tables_ && tables_->colours()[index] == (colour & ~alphaBits);
        pixels[index] = isGamesOwn ? (colour & alphaBits) | index : pixelOf(palette[index]);
        if (static_cast<int>(index) >= texture.firstFullbright && palette[index].a != 0) {
            pixels[index] = (pixels[index] & ~alphaBits) | Pixel{fullbrightAlpha} << 24;
        }
    }
    return pixels;
}

PixelImage TextureStore::makeLevel(const bsp::Texture& texture, int mip) const {
    // In true colour a masked texture is halved as for OpenGL, so that both show the same holes.
    if (texture.trueColour.pixels.empty() && (tables_ || !texture.hasHoles)) {
        const std::array<Pixel, 256> pixels = pixelsOfPalette(texture);
        return converted(usableLevel(texture, mip), std::max(1, texture.pixelWidth >> mip),
                         std::max(1, texture.pixelHeight >> mip), [&](std::uint8_t index) { return pixels[index]; });
    }
    bsp::Image image = tables_ ? texture.trueColour : shownImage(texture, map_.lightingModel);
    for (int i = 0; i < mip; ++i) {
        image = halved(image);
    }
    return converted(image.pixels, image.width, image.height, [&](bsp::Rgba texel) { return pixelOf(texel); });
}

std::vector<PixelImage> TextureStore::makeSkinLevels(const bsp::Texture& texture) const {
    if (!tables_ || !texture.trueColour.pixels.empty()) {
        return allLevelsOf(tables_ ? texture.trueColour : shownImage(texture, map_.lightingModel),
                           [&](bsp::Rgba texel) { return pixelOf(texel); });
    }
    std::vector<PixelImage> levels{makeLevel(texture, 0)};
    while (levels.back().pixels.size() > 1) {
        levels.push_back(makeLevel(texture, static_cast<int>(levels.size())));
    }
    return levels;
}

PixelImage TextureStore::makeSky() const {
    if (map_.sky.layeredTexture) {
        const bsp::Texture& texture = map_.textures[*map_.sky.layeredTexture];
        PixelImage layers = makeLevel(texture, 0);
        // The back sky layer shows through palette index 0 of the front one.
        for (std::size_t i = 0; i < texture.mips[0].size(); ++i) {
            layers.pixels[i] = texture.mips[0][i] == 0 ? layers.pixels[i] & ~alphaBits : layers.pixels[i] | alphaBits;
        }
        return layers;
    }
    const int size = map_.sky.sides[0].width;
    PixelImage box{{}, size, 6 * size};
    box.pixels.reserve(6 * map_.sky.sides[0].pixels.size());
    for (const bsp::Image& side : map_.sky.sides) {
        for (const bsp::Rgba texel : side.pixels) {
            box.pixels.push_back(pixelOf(texel) | alphaBits);
        }
    }
    return box;
}

std::span<const PixelImage> SpriteStore::levelsOf(const bsp::Image& image) {
    std::vector<PixelImage>& levels = levels_[&image];
    if (levels.empty() && !image.pixels.empty()) {
        levels = allLevelsOf(image, toPixel);
    }
    return levels;
}

} // namespace squall::viewer::soft
