#pragma once

#include "bsp/Texture.h"

#include <glm/vec4.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

namespace squall::viewer::soft {

/// A pixel is 0xAARRGGBB. In 256 colours it keeps the alpha byte, and its low byte is a palette index.
using Pixel = std::uint32_t;

inline constexpr Pixel alphaBits = 0xFF000000;
/// The alpha that marks a texel which ignores light.
inline constexpr std::uint8_t fullbrightAlpha = 254;

constexpr Pixel toPixel(bsp::Rgba colour) {
    return Pixel{colour.a} << 24 | Pixel{colour.r} << 16 | Pixel{colour.g} << 8 | colour.b;
}

constexpr bsp::Rgba toRgba(Pixel pixel) {
    return {static_cast<std::uint8_t>(pixel >> 16), static_cast<std::uint8_t>(pixel >> 8),
            static_cast<std::uint8_t>(pixel), static_cast<std::uint8_t>(pixel >> 24)};
}

/// Unlike std::clamp this accepts NaN, and gives `low` for it, so the result is safe to convert to an integer.
constexpr float clamp(float value, float low, float high) {
    const float raised = value > low ? value : low;
    return raised < high ? raised : high;
}

/// Takes channels from 0 to 1.
inline bsp::Rgba bytesOf(glm::vec4 colour) {
    const auto byte = [](float value) { return static_cast<std::uint8_t>(clamp(value * 255 + 0.5F, 0, 255)); };
    return {byte(colour.r), byte(colour.g), byte(colour.b), byte(colour.a)};
}

/// Kernels work on up to this many pixels at once, so each row they write has this much room past its end.
inline constexpr int rowPadding = 16;
inline constexpr int maxBandHeight = 32;

constexpr int paddedToLanes(int width) {
    return (width + rowPadding - 1) / rowPadding * rowPadding;
}

/// The rows from `top` up to, but not including, `bottom`.
struct RowRange {
    int top = 0;
    int bottom = 0;

    bool isEmpty() const { return top >= bottom; }
    RowRange within(RowRange other) const { return {std::max(top, other.top), std::min(bottom, other.bottom)}; }
};

/// The pixels of one row from `begin` up to, but not including, `end`.
struct Span {
    int y = 0;
    int begin = 0;
    int end = 0;
};

using Spans = std::span<const Span>;

/// A position on the screen, where pixel centres are whole numbers.
struct Point {
    float x = 0;
    float y = 0;
};

/// A value that is linear across the screen.
struct Gradient {
    float perX = 0;
    float perY = 0;
    float atOrigin = 0;

    Gradient operator*(float scale) const { return {perX * scale, perY * scale, atOrigin * scale}; }
    Gradient operator+(const Gradient& other) const {
        return {perX + other.perX, perY + other.perY, atOrigin + other.atOrigin};
    }
};

/// Perspective-correct texture mapping. The inverse depth, 1 / depth, is what the depth buffer holds; `s` and `t` are
/// the texture coordinates multiplied by it.
struct Mapping {
    Gradient invDepth;
    Gradient s;
    Gradient t;
};

/// The buffer of a band, addressed by screen rows.
template <typename T>
struct Rows {
    T* data = nullptr;
    std::ptrdiff_t stride = 0;
    int top = 0;

    T* operator[](int y) const { return data + (y - top) * stride; }
};

struct Bitmap {
    const Pixel* pixels = nullptr;
    int width = 0;
    int height = 0;
};

} // namespace squall::viewer::soft
