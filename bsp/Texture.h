#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace squall::bsp {

struct Rgba {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    bool operator==(const Rgba&) const = default;
};

using Palette = std::array<Rgba, 256>;

/// The colours of Quake's palette from here on ignore light.
inline constexpr int quakeFirstFullbright = 224;

/// Rows run from the top.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Rgba> pixels;
};

/// A texture is always drawable: a missing or broken one holds a placeholder.
struct Texture {
    static constexpr int mipCount = 4;

    std::string name;
    /// The size that texture coordinates refer to. The pixels may have another.
    int width = 0;
    int height = 0;

    int pixelWidth = 0;
    int pixelHeight = 0;
    /// Palette indices. Level n is max(1, pixelWidth >> n) by max(1, pixelHeight >> n). Empty when `trueColour` is set.
    std::array<std::vector<std::uint8_t>, mipCount> mips;
    /// Holes have alpha 0.
    Palette palette{};
    /// A PNG, TGA or JPG replacement.
    Image trueColour;

    /// Palette indices from here on ignore light.
    int firstFullbright = 256;
    bool hasHoles = false;
    /// Every pixel is a hole, as in `{blue`, with which mappers cover what must not be seen.
    bool isClear = false;
    bool isPlaceholder = false;
    /// The textures of this one's animation, in order from this one; empty for a still texture.
    std::vector<std::uint32_t> frames;
    /// The texture that a switched entity shows instead: `+aname` for `+0name`, and the other way round.
    std::optional<std::uint32_t> alternate;
};

enum class SpriteOrientation : std::uint8_t { ParallelUpright, FacingUpright, Parallel, Oriented, ParallelOriented };
enum class SpriteBlend : std::uint8_t { Opaque, Additive, IndexAlpha, AlphaTest };

struct SpriteFrame {
    /// The offset of the top left corner from the sprite's origin, x to the right and y up.
    int left = 0;
    int top = 0;
    /// Alpha already follows the sprite's blend.
    Image image;
};

struct Sprite {
    SpriteOrientation orientation = SpriteOrientation::Parallel;
    SpriteBlend blend = SpriteBlend::Opaque;
    /// A sprite has at least one frame. Frame groups are flattened.
    std::vector<SpriteFrame> frames;
};

} // namespace squall::bsp
