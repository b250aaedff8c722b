#include "viewer/frame/DripStrips.h"

#include "viewer/TextureImage.h"

#include <glm/common.hpp>

#include <numbers>

namespace squall::viewer {

namespace {

/// The bounds of the texels that are not black, widened because filtering spreads colour to neighbouring centres.
DripStrip colouredPart(const bsp::Image& image) {
    const glm::vec2 size(image.width, image.height);
    DripStrip part{size, glm::vec2(0)};
    for (int index = 0; const bsp::Rgba texel : image.pixels) {
        const glm::vec2 corner(index % image.width, index / image.width);
        if ((texel.r | texel.g | texel.b) != 0) {
            part = {glm::min(part.min, corner - 0.5F), glm::max(part.max, corner + 1.5F)};
        }
        ++index;
    }
    return {glm::max(part.min / size, 0.0F), part.max / size};
}

/// A drip's triangle is as wide as the sprite at the top, and ends in a point at the bottom.
bool fitsInDrip(const DripStrip& strip) {
    return strip.min.x < strip.max.x && strip.min.x >= strip.max.y / 2 && strip.max.x <= 1 - strip.max.y / 2;
}

} // namespace

void DripStrips::setImage(const bsp::Image& image) {
    if (image_ == &image) {
        return;
    }
    image_ = &image;
    levels_.clear();
    bsp::Image level = image;
    fillHoles(level);
    for (DripStrip strip = colouredPart(level); level.width > 1 && fitsInDrip(strip);) {
        levels_.push_back(strip);
        level = halved(level);
        // A drip may be drawn from any level up to its own.
        const DripStrip next = colouredPart(level);
        strip = {glm::min(strip.min, next.min), glm::max(strip.max, next.max)};
    }
}

const DripStrip* DripStrips::find(glm::vec2 uvPerPixel) const {
    const glm::vec2 texels = uvPerPixel * glm::vec2(image_->width, image_->height);
    float mostTexels = std::numbers::sqrt2_v<float>;
    for (const DripStrip& strip : levels_) {
        if (texels.x < mostTexels && texels.y < mostTexels) {
            return &strip;
        }
        mostTexels *= 2;
    }
    return nullptr;
}

} // namespace squall::viewer
