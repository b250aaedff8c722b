#pragma once

#include "viewer/soft/kernels/Lanes.h"

namespace squall::viewer::soft {
namespace {

inline void fill(Pixel colour, Spans spans, Rows<Pixel> target) {
    shadeSpans(spans, target, [=](Floats, Floats) { return Ints(colour); });
}

/// Sets each pixel of the spans to texels[indexAt(x, y)]. A lit surface is seldom in the processor's cache, so a batch
/// of texels is asked for before any is read.
template <typename Index>
void fetchSpans(const Pixel* texels, Spans spans, Rows<Pixel> target, const Index indexAt) {
    if constexpr (laneCount == 1) {
        shadeSpans(spans, target, [=](Floats x, Floats y) { return gather(texels, indexAt(x, y)); });
        return;
    }
    constexpr std::size_t batchSize = 128;
    constexpr int lanesPerPrefetch = 5;
    alignas(Ints) std::array<std::array<std::uint32_t, laneCount>, batchSize> indices;
    std::array<Pixel*, batchSize> targets;
    std::array<float, batchSize> pixelsLeft;
    std::size_t count = 0;
    const auto fetchBatch = [&] {
        for (std::size_t i = 0; i < count; ++i) {
            storeWhere(laneOffsets() < pixelsLeft[i], targets[i], loadEach(texels, indices[i].data()));
        }
        count = 0;
    };
    for (const Span span : spans) {
        Pixel* const row = target[span.y];
        const Floats y = broadcast(span.y);
        Floats x = laneOffsets() + broadcast(span.begin);
        for (int at = span.begin; at < span.end; at += laneCount) {
            store(indices[count].data(), indexAt(x, y));
            for (int lane = 0; lane < laneCount; lane += lanesPerPrefetch) {
                __builtin_prefetch(texels + indices[count][lane]);
            }
            targets[count] = row + at;
            pixelsLeft[count] = static_cast<float>(span.end - at);
            x = x + broadcast(laneCount);
            if (++count == batchSize) {
                fetchBatch();
            }
        }
    }
    fetchBatch();
}

inline void sampleClamped(Bitmap bitmap, int stride, const Mapping& mapping, Spans spans, Rows<Pixel> target) {
    const Sampler texel(bitmap, stride);
    fetchSpans(bitmap.pixels, spans, target, [=](Floats x, Floats y) {
        const Coordinates at = coordinatesAt(mapping, x, y);
        return texel.indexAt(at.s, at.t);
    });
}

/// The sine of an angle in turns, to within 0.002.
inline Floats sine(Floats turns) {
    const Floats centred = 0.5F - fraction(turns);
    const Floats parabola = centred * (8.0F - 16.0F * abs(centred));
    return parabola * (0.775F + 0.225F * abs(parabola));
}

inline void sampleTiled(Bitmap bitmap, const Mapping& mapping, Ripple ripple, Spans spans, Rows<Pixel> target) {
    const Sampler texel(bitmap);
    const Floats width = broadcast(bitmap.width);
    const Floats height = broadcast(bitmap.height);
    shadeSpans(spans, target, [=](Floats x, Floats y) {
        Coordinates at = coordinatesAt(mapping, x, y);
        if (ripple.amplitude != 0) {
            at = {at.s + sine(at.t * ripple.frequency + ripple.phase) * ripple.amplitude,
                  at.t + sine(at.s * ripple.frequency + ripple.phase) * ripple.amplitude};
        }
        return texel(fraction(at.s) * width, fraction(at.t) * height);
    });
}

inline void sampleSkyBox(Bitmap sides, const Rays& rays, Spans spans, Rows<Pixel> target) {
    const Sampler texel(sides);
    const Floats size = broadcast(sides.width);
    const Floats half = size * 0.5F;
    fetchSpans(sides.pixels, spans, target, [=](Floats x, Floats y) {
        const Floats east = valueAt(rays[0], x, y);
        const Floats north = valueAt(rays[1], x, y);
        const Floats up = valueAt(rays[2], x, y);
        const Mask isAlongX = abs(east) >= abs(north);
        const Floats level = select(isAlongX, east, north);
        const Mask isWall = abs(level) >= abs(up);
        const Floats ahead = select(isWall, level, up);
        const Floats scale = half / ahead;
        const Floats right = select(isWall, select(isAlongX, 0.0F - north, east) * scale, 0.0F - north * abs(scale));
        const Floats down = select(isWall, 0.0F - up * abs(scale), east * scale);
        const Floats side = select(isWall, select(isAlongX, broadcast(0), broadcast(2)), broadcast(4)) +
                            select(ahead < 0.0F, broadcast(1), broadcast(0));
        return texel.indexAt(right + half, roundDown(clamp(down + half, 0.0F, size - 1.0F)) + side * size);
    });
}

inline void sampleSkyLayers(Bitmap layers, const Rays& rays, float scroll, Spans spans, Rows<Pixel> target) {
    // The sky's layers lie on a dome, three times as wide as it is high.
    constexpr float flattening = 3;
    constexpr float tilesToHorizon = 6.0F * 63 / 128;
    const Sampler texel(layers);
    const Floats width = broadcast(layers.width / 2);
    const Floats height = broadcast(layers.height);
    shadeSpans(spans, target, [=](Floats x, Floats y) {
        const Floats east = valueAt(rays[0], x, y);
        const Floats north = valueAt(rays[1], x, y);
        const Floats up = valueAt(rays[2], x, y) * flattening;
        const Floats scale = tilesToHorizon / squareRoot(east * east + north * north + up * up);
        const Floats s = east * scale + scroll;
        const Floats t = north * scale + scroll;
        const Ints back = texel(fraction(s) * width + width, fraction(t) * height);
        const Ints front = texel(fraction(s + scroll) * width, fraction(t + scroll) * height);
        return select((front >> 24) == 0U, back, front);
    });
}

} // namespace
} // namespace squall::viewer::soft
