#pragma once

// Helpers that all kernels share. See Table.h for how these headers are included.

namespace squall::viewer::soft {
namespace {

inline Floats broadcast(int value) {
    return static_cast<float>(value);
}

/// NaN gives `low`.
inline Floats clamp(Floats value, Floats low, Floats high) {
    return min(max(value, low), high);
}

inline Floats mix(Floats from, Floats to, Floats share) {
    return from + (to - from) * share;
}

inline Floats fraction(Floats value) {
    return value - roundDown(value);
}

/// A gradient is evaluated at each pixel, never stepped, so a pixel does not depend on where its span or band begins.
inline Floats valueAt(const Gradient& gradient, Floats x, Floats y) {
    return x * gradient.perX + (y * gradient.perY + gradient.atOrigin);
}

struct Coordinates {
    Floats s;
    Floats t;
};

inline Coordinates coordinatesAt(const Mapping& mapping, Floats x, Floats y) {
    const Floats depth = 1.0F / valueAt(mapping.invDepth, x, y);
    return {valueAt(mapping.s, x, y) * depth, valueAt(mapping.t, x, y) * depth};
}

/// Fetches texels by coordinates that are clamped at the edges.
class Sampler {
public:
    Sampler(Bitmap bitmap, int stride)
        : pixels_(bitmap.pixels), stride_(static_cast<std::uint32_t>(stride)), lastX_(broadcast(bitmap.width - 1)),
          lastY_(broadcast(bitmap.height - 1)) {}
    explicit Sampler(Bitmap bitmap) : Sampler(bitmap, bitmap.width) {}

    Ints indexAt(Floats x, Floats y) const {
        return toInts(clamp(y, 0.0F, lastY_)) * stride_ + toInts(clamp(x, 0.0F, lastX_));
    }
    Ints operator()(Floats x, Floats y) const { return gather(pixels_, indexAt(x, y)); }

private:
    const Pixel* pixels_;
    Ints stride_;
    Floats lastX_;
    Floats lastY_;
};

inline Floats channel(Ints pixels, int shift) {
    return toFloats((pixels >> shift) & 0xFFU);
}

/// The channels must not be negative.
inline Ints packColour(Floats red, Floats green, Floats blue) {
    return toInts(min(red + 0.5F, 255.0F)) << 16 | toInts(min(green + 0.5F, 255.0F)) << 8 |
           toInts(min(blue + 0.5F, 255.0F));
}

/// Sets each pixel of the spans to shade(x, y).
template <typename T, typename Shade>
void shadeSpans(Spans spans, Rows<T> target, const Shade shade) {
    for (const Span span : spans) {
        T* const row = target[span.y];
        const Floats y = broadcast(span.y);
        const Floats end = broadcast(span.end);
        Floats x = laneOffsets() + broadcast(span.begin);
        for (int at = span.begin; at < span.end; at += laneCount) {
            storeWhere(x < end, row + at, shade(x, y));
            x = x + broadcast(laneCount);
        }
    }
}

} // namespace
} // namespace squall::viewer::soft
