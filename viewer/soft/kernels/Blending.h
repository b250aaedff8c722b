#pragma once

#include "viewer/soft/kernels/Lanes.h"

namespace squall::viewer::soft {
namespace {

/// Sets each pixel that passes the depth and alpha tests to combine(source, old).
template <Blend mode, typename Combine>
void combineSpans(const Blending blending, Spans spans, const BandBuffers buffers, const Combine combine) {
    constexpr bool writesDepth = isSolidBlend(mode);
    for (const Span span : spans) {
        Pixel* const colours = buffers.colour[span.y];
        float* const depths = buffers.invDepth[span.y];
        const Pixel* const sources = buffers.source[span.y];
        for (int at = span.begin; at < span.end; at += laneCount) {
            const Floats x = laneOffsets() + broadcast(at);
            const Floats invDepth = valueAt(blending.invDepth, x, broadcast(span.y));
            const Ints source = load(sources + at);
            const Ints colour = combine(source, load(colours + at));
            Mask isDrawn = x < broadcast(span.end);
            if constexpr (mode == Blend::AlphaTest) {
                isDrawn =
                    both(isDrawn, alphaTestThreshold * 255 * 255 < channel(source, 24) * broadcast(blending.colour.a));
            }
            if (blending.testsDepth) {
                isDrawn = both(isDrawn, invDepth >= load(depths + at));
                if constexpr (writesDepth) {
                    storeWhere(isDrawn, depths + at, invDepth);
                }
            }
            storeWhere(isDrawn, colours + at, colour);
        }
    }
}

/// Blends in true colour.
template <Blend mode>
class Mixer {
public:
    explicit Mixer(bsp::Rgba tint)
        : red_(broadcast(tint.r) / 255.0F), green_(broadcast(tint.g) / 255.0F), blue_(broadcast(tint.b) / 255.0F),
          alpha_(broadcast(tint.a) / (255.0F * 255)) {}

    Ints operator()(Ints source, Ints old) const {
        const Floats alpha = channel(source, 24) * alpha_;
        const auto mixed = [&](int shift, Floats share) {
            const Floats value = channel(source, shift) * share;
            return mode == Blend::Additive ? channel(old, shift) + value * alpha
                   : mode == Blend::Alpha  ? mix(channel(old, shift), value, alpha)
                                           : value;
        };
        return packColour(mixed(16, red_), mixed(8, green_), mixed(0, blue_));
    }

private:
    Floats red_;
    Floats green_;
    Floats blue_;
    Floats alpha_;
};

template <Blend mode>
void mixAndSnap(const Blending& blending, Spans spans, const BandBuffers& buffers) {
    const Mixer<mode> mixer(blending.colour);
    const PaletteLookup palette = *blending.palette;
    const bool isIndexed = blending.isSourceIndexed;
    combineSpans<mode>(blending, spans, buffers, [=](Ints source, Ints old) {
        const Ints under = gather(palette.colours, old & 0xFFU);
        const Ints colour =
            mixer(isIndexed ? gather(palette.colours, source & 0xFFU) | (source & alphaBits) : source, under);
        const Ints cell = ((colour >> 6) & 0x3F000U) | ((colour >> 4) & 0xFC0U) | ((colour >> 2) & 0x3FU);
        // An unchanged colour keeps its index, since the nearest-colour table need not lead back to it.
        return select(colour == under, old, gatherBytes(palette.nearest, cell));
    });
}

inline void mixByTable(const Blending& blending, bool isSourceStrong, Spans spans, const BandBuffers& buffers) {
    const std::uint8_t* const table = blending.palette->blends;
    combineSpans<Blend::Alpha>(blending, spans, buffers, [=](Ints source, Ints old) {
        const Ints strong = (isSourceStrong ? source : old) & 0xFFU;
        const Ints weak = (isSourceStrong ? old : source) & 0xFFU;
        return select(channel(source, 24) < 128.0F, old, gatherBytes(table, strong << 8 | weak));
    });
}

template <Blend mode>
void blendAs(const Blending& blending, Spans spans, const BandBuffers& buffers) {
    const bool isWhite = (toPixel(blending.colour) | alphaBits) == ~Pixel{0};
    const bool keepsSource = isWhite && (blending.palette == nullptr || blending.isSourceIndexed);
    const auto hasAlpha = [&](int wanted) {
        return blending.colour.a >= wanted - 4 && blending.colour.a <= wanted + 4;
    };
    if (keepsSource && isSolidBlend(mode)) {
        combineSpans<mode>(blending, spans, buffers, [](Ints source, Ints) { return source; });
    } else if (blending.palette == nullptr) {
        combineSpans<mode>(blending, spans, buffers, Mixer<mode>(blending.colour));
    } else if (keepsSource && mode == Blend::Alpha && (hasAlpha(255 / 3) || hasAlpha(255 * 2 / 3))) {
        mixByTable(blending, blending.colour.a > 127, spans, buffers);
    } else {
        mixAndSnap<mode>(blending, spans, buffers);
    }
}

inline void blend(const Blending& blending, Spans spans, const BandBuffers& buffers) {
    switch (blending.blend) {
    case Blend::Opaque:
        return blendAs<Blend::Opaque>(blending, spans, buffers);
    case Blend::AlphaTest:
        return blendAs<Blend::AlphaTest>(blending, spans, buffers);
    case Blend::Alpha:
        return blendAs<Blend::Alpha>(blending, spans, buffers);
    case Blend::Additive:
        return blendAs<Blend::Additive>(blending, spans, buffers);
    }
}

inline void expandPalette(const Pixel* palette, Pixel* pixels, int count) {
    for (int at = 0; at < count; at += laneCount) {
        store(pixels + at, gather(palette, load(pixels + at) & 0xFFU));
    }
}

inline void copyOpaque(const Pixel* source, Pixel* target, int count) {
    int at = 0;
    for (; at + laneCount <= count; at += laneCount) {
        store(target + at, load(source + at) | alphaBits);
    }
    for (; at < count; ++at) {
        target[at] = source[at] | alphaBits;
    }
}

} // namespace
} // namespace squall::viewer::soft
