#include "viewer/soft/Grading.h"

#include <cmath>

namespace squall::viewer::soft {

void Grading::begin(const Frame& frame) {
    if (frame.tint == tint_ && frame.brightness == brightness_) {
        return;
    }
    tint_ = frame.tint;
    brightness_ = frame.brightness;
    for (int channel = 0; channel < 3; ++channel) {
        for (std::size_t i = 0; i < palette_.size(); ++i) {
            const float tinted = glm::mix(static_cast<float>(i) / 255, tint_[channel], tint_.a);
            const float shown = clamp(std::pow(tinted, 1 / brightness_) * 255 + 0.5F, 0, 255);
            curves_[channel][i] = static_cast<Pixel>(shown) << (16 - 8 * channel);
        }
    }
    if (data_.tables) {
        std::ranges::transform(data_.tables->colours(), palette_.begin(), [&](Pixel colour) { return graded(colour); });
    }
}

void Grading::apply(Pixel* row, int width) const {
    if (data_.palette() != nullptr) {
        data_.kernels.expandPalette(palette_.data(), row, width);
    } else if (tint_.a != 0 || brightness_ != 1) {
        std::transform(row, row + width, row, [&](Pixel pixel) { return graded(pixel); });
    }
}

} // namespace squall::viewer::soft
