#include "viewer/TextureImage.h"

#include <glm/common.hpp>
#include <glm/vec4.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace squall::viewer {

namespace {

using bsp::Image;
using bsp::Rgba;

class ToneCurve {
public:
    /// Masked textures are exempt from the gamma, as in the engine.
    ToneCurve(const bsp::Texture& texture, const bsp::LightingModel& lightingModel)
        : ToneCurve(texture.hasHoles ? 1 : lightingModel.textureGamma, lightingModel.textureScale) {}

    ToneCurve(float gamma, float scale) {
        for (std::size_t i = 0; i < table_.size(); ++i) {
            const float value = std::pow(static_cast<float>(i) / 255, gamma) * scale;
            table_[i] = static_cast<std::uint8_t>(std::lround(std::min(value, 1.0F) * 255));
        }
    }

    Rgba operator()(Rgba texel) const { return {table_[texel.r], table_[texel.g], table_[texel.b], texel.a}; }

private:
    std::array<std::uint8_t, 256> table_{};
};

/// The mean colour of the texels that are not holes.
class ColourMean {
public:
    void add(Rgba texel) {
        if (texel.a != 0) {
            sum_ += glm::uvec4(texel.r, texel.g, texel.b, 1);
        }
    }

    Rgba withAlpha(unsigned alpha) const {
        const glm::uvec4 rounded = sum_ + sum_.w / 2;
        const glm::uvec4 mean = sum_.w == 4 ? rounded / 4U : rounded / std::max(sum_.w, 1U);
        return {static_cast<std::uint8_t>(mean.r), static_cast<std::uint8_t>(mean.g), static_cast<std::uint8_t>(mean.b),
                static_cast<std::uint8_t>(alpha)};
    }

private:
    glm::uvec4 sum_{0};
};

Rgba meanOfFour(Rgba a, Rgba b, Rgba c, Rgba d) {
    if (a.a == 0 || b.a == 0 || c.a == 0 || d.a == 0) {
        ColourMean mean;
        for (const Rgba texel : {a, b, c, d}) {
            mean.add(texel);
        }
        return mean.withAlpha((a.a + b.a + c.a + d.a + 2U) / 4);
    }
    // With a spare byte after each channel, one addition sums all four.
    constexpr std::uint64_t channels = 0x00FF00FF00FF00FF;
    const auto spread = [](Rgba texel) {
        const std::uint64_t bits = std::bit_cast<std::uint32_t>(texel);
        return (bits | bits << 24U) & channels;
    };
    const std::uint64_t mean = (spread(a) + spread(b) + spread(c) + spread(d) + 0x0002000200020002) >> 2U & channels;
    return std::bit_cast<Rgba>(static_cast<std::uint32_t>(mean | mean >> 24U));
}

const Rgba* rowOf(const Image& image, int y) {
    return image.pixels.data() + static_cast<std::ptrdiff_t>(y) * image.width;
}

} // namespace

bsp::Palette shownPalette(const bsp::Texture& texture, const bsp::LightingModel& lightingModel) {
    bsp::Palette palette;
    std::ranges::transform(texture.palette, palette.begin(), ToneCurve(texture, lightingModel));
    return palette;
}

Image shownImage(const bsp::Texture& texture, const bsp::LightingModel& lightingModel) {
    Image image = texture.trueColour;
    if (image.pixels.empty()) {
        const bsp::Palette palette = shownPalette(texture, lightingModel);
        image = {texture.pixelWidth, texture.pixelHeight, std::vector<Rgba>(texture.mips[0].size())};
        std::ranges::transform(texture.mips[0], image.pixels.begin(), [&](std::uint8_t i) { return palette[i]; });
    } else {
        std::ranges::transform(image.pixels, image.pixels.begin(), ToneCurve(texture, lightingModel));
    }
    if (texture.hasHoles) {
        fillHoles(image);
    }
    return image;
}

glm::vec3 meanColour(const bsp::Texture& texture, const bsp::LightingModel& lightingModel) {
    // A prime number of samples does not fall into step with a pattern.
    constexpr std::size_t samples = 251;
    const bool isIndexed = texture.trueColour.pixels.empty();
    const std::size_t count = isIndexed ? texture.mips[0].size() : texture.trueColour.pixels.size();
    const ToneCurve curve(texture, lightingModel);
    glm::vec4 sum(0);
    for (std::size_t sample = 0; sample < samples && count > 0; ++sample) {
        const std::size_t index = sample * count / samples;
        const Rgba texel =
            curve(isIndexed ? texture.palette[texture.mips[0][index]] : texture.trueColour.pixels[index]);
        sum += texel.a > 0 ? glm::vec4(texel.r, texel.g, texel.b, 255) : glm::vec4(0);
    }
    return glm::vec3(sum) / std::max(sum.a, 1.0F);
}

Rgba texelAt(const bsp::Texture& texture, glm::vec2 uv) {
    const glm::vec2 share = glm::fract(uv);
    const auto indexIn = [&](int width, int height) {
        const auto along = [](float part, int size) {
            return part > 0 ? std::min(static_cast<int>(part * static_cast<float>(size)), size - 1) : 0;
        };
        return static_cast<std::size_t>(along(share.y, height)) * width + along(share.x, width);
    };
    const Image& image = texture.trueColour;
    return image.pixels.empty() ? texture.palette[texture.mips[0][indexIn(texture.pixelWidth, texture.pixelHeight)]]
                                : image.pixels[indexIn(image.width, image.height)];
}

Image shownSpriteImage(const bsp::Sprite& sprite, std::size_t frame, float textureGamma) {
    Image image = sprite.frames[frame].image;
    if (sprite.blend == bsp::SpriteBlend::Opaque || sprite.blend == bsp::SpriteBlend::Additive) {
        std::ranges::transform(image.pixels, image.pixels.begin(), ToneCurve(textureGamma, 1));
    }
    return image;
}

void fillHoles(Image& image) {
    Rgba* texel = image.pixels.data();
    for (int y = 0; y < image.height; ++y) {
        const std::array rows{rowOf(image, (y + image.height - 1) % image.height), rowOf(image, y),
                              rowOf(image, (y + 1) % image.height)};
        for (int x = 0; x < image.width; ++x, ++texel) {
            if (texel->a != 0) {
                continue;
            }
            ColourMean mean;
            for (const Rgba* row : rows) {
                mean.add(row[x == 0 ? image.width - 1 : x - 1]);
                mean.add(row[x]);
                mean.add(row[x + 1 == image.width ? 0 : x + 1]);
            }
            *texel = mean.withAlpha(0);
        }
    }
}

Image halved(const Image& image) {
    Image half{std::max(1, image.width / 2), std::max(1, image.height / 2)};
    half.pixels.resize(static_cast<std::size_t>(half.width) * static_cast<std::size_t>(half.height));
    Rgba* out = half.pixels.data();
    bool hasHoles = false;
    for (int y = 0; y < half.height; ++y) {
        const Rgba* upper = rowOf(image, 2 * y);
        const Rgba* lower = rowOf(image, std::min(2 * y + 1, image.height - 1));
        for (int x = 0; x < half.width; ++x, ++out) {
            const int left = 2 * x;
            const int right = std::min(left + 1, image.width - 1);
            *out = meanOfFour(upper[left], upper[right], lower[left], lower[right]);
            hasHoles = hasHoles || out->a == 0;
        }
    }
    if (hasHoles) {
        fillHoles(half);
    }
    return half;
}

} // namespace squall::viewer
