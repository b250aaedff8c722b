#include "bsp/assets/SpriteFile.h"

#include "bsp/assets/MipTexture.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"

#include <algorithm>

namespace squall::bsp {
namespace {

Palette paletteForBlend(Palette palette, SpriteBlend blend) {
    if (blend == SpriteBlend::IndexAlpha) {
        const Rgba colour = palette.back();
        for (std::size_t i = 0; i < palette.size(); ++i) {
            palette[i] = {colour.r, colour.g, colour.b, static_cast<std::uint8_t>(i)};
        }
    } else if (blend == SpriteBlend::AlphaTest) {
        palette.back() = {0, 0, 0, 0};
    }
    return palette;
}

SpriteFrame readSpriteFrame(ByteReader& in, const Palette& palette) {
    constexpr int furthest = 1 << 16;
    SpriteFrame frame{std::clamp(in.i32(), -furthest, furthest), std::clamp(in.i32(), -furthest, furthest),
                      Image{in.i32(), in.i32()}};
    Image& image = frame.image;
    requireImageSize(in.fileName(), image.width, image.height);
    const std::string_view indices = in.take(static_cast<std::uint64_t>(image.width) * image.height);
    image.pixels.resize(indices.size());
    std::ranges::transform(indices, image.pixels.begin(), [&](unsigned char index) { return palette[index]; });
    return frame;
}

} // namespace

Sprite readSprite(std::string_view name, std::string_view bytes, const Palette* quakePalette) {
    if (!bytes.starts_with("IDSP")) {
        throw Error(name, Text::tr("This is not a sprite."));
    }
    ByteReader in = ByteReader(name, bytes).at(4);
    const std::uint32_t version = in.u32();
    const bool isQuake = version == 1 && quakePalette != nullptr;
    if (version != 2 && !isQuake) {
        throw Error(name, Text::tr("This is a sprite of version {}, and Half-Life's are of version 2.", version));
    }
    const std::uint32_t orientation = in.u32();
    const std::uint32_t blend = isQuake ? static_cast<std::uint32_t>(SpriteBlend::AlphaTest) : in.u32();
    in.skip(12); // Skips the radius and the largest frame's size.
    const std::uint32_t entries = in.u32();
    in.skip(8); // Skips the beam length and the sync type.
    if (orientation > static_cast<std::uint32_t>(SpriteOrientation::ParallelOriented) ||
        blend > static_cast<std::uint32_t>(SpriteBlend::AlphaTest)) {
        throw Error(name, Text::tr("The sprite's orientation or blending is of an unknown kind."));
    }
    Sprite sprite{static_cast<SpriteOrientation>(orientation), static_cast<SpriteBlend>(blend)};
    const Palette palette = paletteForBlend(isQuake ? *quakePalette : readColours(in, in.u16()), sprite.blend);

    for (std::uint32_t entry = 0; entry < entries; ++entry) {
        const bool isGroup = in.u32() != 0;
        const std::uint64_t frames = isGroup ? in.u32() : 1;
        in.skip(isGroup ? frames * sizeof(float) : 0); // Skips the frame intervals.
        for (std::uint64_t frame = 0; frame < frames; ++frame) {
            sprite.frames.push_back(readSpriteFrame(in, palette));
        }
    }
    if (sprite.frames.empty()) {
        throw Error(name, Text::tr("The sprite has no frames."));
    }
    return sprite;
}

} // namespace squall::bsp
