#include "viewer/soft/MipLevels.h"

#include "viewer/Material.h"

#include <algorithm>

namespace squall::viewer::soft {

namespace {

/// The mean colours of a texture's levels differ by less than this in each channel, unless one is wrong.
constexpr float mostDrift = 16;

glm::vec3 meanOf(std::span<const std::uint8_t> indices, const bsp::Palette& palette) {
    glm::dvec3 sum(0);
    for (const std::uint8_t index : indices) {
        sum += rgbOf(palette[index]);
    }
    return sum / static_cast<double>(indices.size());
}

bool isUsable(const bsp::Texture& texture, int mip) {
    if (mip >= bsp::Texture::mipCount || texture.mips[mip].empty()) {
        return false;
    }
    const glm::vec3 drift =
        glm::abs(meanOf(texture.mips[mip], texture.palette) - meanOf(texture.mips[0], texture.palette));
    return std::max({drift.r, drift.g, drift.b}) < mostDrift;
}

/// The block's texel that is nearest to its mean colour, or a hole if few are solid. Picking one of the block's own
/// texels keeps the result in the palette, and keeps a fullbright fullbright. Reorders the block.
std::uint8_t typicalOf(std::span<std::uint8_t> block, const bsp::Palette& palette) {
    const auto holes = std::ranges::partition(block, [&](std::uint8_t index) { return palette[index].a != 0; });
    const std::span solid = block.first(block.size() - holes.size());
    if (static_cast<float>(solid.size()) <= alphaTestThreshold * static_cast<float>(block.size())) {
        return holes.front();
    }
    const glm::vec3 mean = meanOf(solid, palette);
    return std::ranges::min(solid, {}, [&](std::uint8_t index) { return glm::distance(rgbOf(palette[index]), mean); });
}

} // namespace

std::vector<std::uint8_t> usableLevel(const bsp::Texture& texture, int mip) {
    if (mip == 0 || (!texture.hasHoles && isUsable(texture, mip))) {
        return texture.mips[mip];
    }
    const int blockWidth = std::min(1 << mip, texture.pixelWidth);
    const int blockHeight = std::min(1 << mip, texture.pixelHeight);
    std::vector<std::uint8_t> level;
    std::vector<std::uint8_t> block;
    for (int top = 0; top + blockHeight <= texture.pixelHeight; top += blockHeight) {
        for (int left = 0; left + blockWidth <= texture.pixelWidth; left += blockWidth) {
            block.clear();
            for (std::ptrdiff_t y = top; y < top + blockHeight; ++y) {
                const auto first = texture.mips[0].begin() + y * texture.pixelWidth + left;
                block.insert(block.end(), first, first + blockWidth);
            }
            level.push_back(typicalOf(block, texture.palette));
        }
    }
    return level;
}

} // namespace squall::viewer::soft
