#pragma once

#include "viewer/Frame.h"
#include "viewer/soft/MapData.h"
#include "viewer/soft/kernels/Raster.h"

#include <glm/vec4.hpp>

#include <array>

namespace squall::viewer::soft {

/// Turns drawn pixels into the colours shown, with a frame's tint and brightness. In 256 colours that is a shift of
/// the palette.
class Grading {
public:
    explicit Grading(const MapData& data) : data_(data) {}

    void begin(const Frame& frame);
    void apply(Pixel* row, int width) const;

private:
    Pixel graded(Pixel pixel) const {
        return curves_[0][pixel >> 16 & 0xFF] | curves_[1][pixel >> 8 & 0xFF] | curves_[2][pixel & 0xFF];
    }

    const MapData& data_;
    glm::vec4 tint_{0};
    /// The brightness is 0 until the first frame, which forces the curves to be built.
    float brightness_ = 0;
    /// The curves for red, green and blue, each already shifted to its place in a pixel.
    std::array<std::array<Pixel, 256>, 3> curves_{};
    std::array<Pixel, 256> palette_{};
};

} // namespace squall::viewer::soft
