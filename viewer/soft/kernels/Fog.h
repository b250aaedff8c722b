#pragma once

#include "viewer/soft/kernels/Lanes.h"

namespace squall::viewer::soft {
namespace {

/// exp(-8 x) to within 0.003, for an x that is not negative.
inline Floats falloff(Floats x) {
    const Floats held = min(x, 1.0F);
    Floats value = 1.0F + held * (0.44F * held - 1.0F);
    value = value * value;
    value = value * value;
    return value * value;
}

/// The share of each pixel that shows through the fog.
template <weather::FogLaw law>
inline Floats clarityAt(const FogPaint& paint, Floats depth, Floats x, Floats y) {
    using enum weather::FogLaw;
    const glm::vec2 terms = paint.fogging.terms;
    if constexpr (law == None) {
        return 1 - paint.evenShare;
    } else if constexpr (law == Linear) {
        return clamp(depth * terms.y + terms.x, 0.0F, 1.0F);
    } else if constexpr (law == Exp) {
        return falloff(depth * terms.x);
    } else if constexpr (law == Exp2) {
        return falloff(depth * depth * terms.x);
    } else {
        const Floats east = valueAt(paint.rays[0], x, y);
        const Floats north = valueAt(paint.rays[1], x, y);
        const Floats up = valueAt(paint.rays[2], x, y);
        const Floats level = east * east + north * north;
        const Floats rate = depth * terms.x;
        return falloff(law == Radial
                           ? rate * squareRoot(level + up * up)
                           : max(rate * squareRoot(level) - terms.y, 0.0F) + max(rate * abs(up) - terms.y, 0.0F));
    }
}

/// Texel and light are each reckoned in this unit, the root of 255, so that their product needs no scaling.
inline constexpr float factorUnit = 15.968719F;

inline Floats lightNotedIn(Ints pixels) {
    constexpr float perAlpha = factorUnit / alphaPerLight;
    return max(toFloats(pixels >> 24) * perAlpha - alphaOfDark * perAlpha, 0.0F);
}

/// Below about this much light a surface is too dark to tell its texel, and the texture's mean stands in.
inline constexpr float faintLight = 0.04F;

inline Ints foggedOnce(const FogPaint& paint, Ints source, Floats clear) {
    const Ints pixels = paint.palette != nullptr ? gather(paint.palette, source & 0xFFU) : source;
    const Floats veil = (1.0F - clear) * 255.0F;
    const glm::vec3 fog = paint.fogging.colour;
    return packColour(channel(pixels, 16) * paint.tint.r * clear + veil * fog.r,
                      channel(pixels, 8) * paint.tint.g * clear + veil * fog.g,
                      channel(pixels, 0) * paint.tint.b * clear + veil * fog.b);
}

/// (clear × texel + veil) × (clear × light + veil), from a surface that holds texel × light and notes the light's mean.
inline Ints foggedTwice(const FogPaint& paint, Ints source, Floats clear, Floats light, Floats perLight) {
    const Floats clearLight = clear * light;
    const Floats clearPerLight = clear * perLight;
    const Floats fogged = 1.0F - clear;
    const Floats ofProduct = clear * clear;
    const auto result = [&](int shift, float fog, float meanTexel) {
        const Floats value = channel(source, shift);
        const Floats veil = fogged * (fog * factorUnit);
        return value * ofProduct +
               ((value + meanTexel * (255 * faintLight)) * clearPerLight + (clearLight + veil)) * veil;
    };
    const glm::vec3 fog = paint.fogging.colour;
    return packColour(result(16, fog.r, paint.meanTexel.r), result(8, fog.g, paint.meanTexel.g),
                      result(0, fog.b, paint.meanTexel.b));
}

/// Groups of pixels whose clarity is known. Mixing them in a loop of its own keeps both loops short enough for the
/// processor to work on several groups at once.
struct FogBatch {
    static constexpr int size = 512 / laneCount;

    struct Group {
        Pixel* pixels;
        int count;
    };

    std::array<Group, size> groups;
    alignas(64) std::array<float, 512> clear;
    alignas(64) std::array<float, 512> light;
    alignas(64) std::array<float, 512> perLight;
};

template <bool isTwoPass>
void mixFog(const FogPaint paint, const FogBatch& batch, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) {
        const FogBatch::Group group = batch.groups[index];
        const Ints source = load(group.pixels);
        const Floats clear = load(&batch.clear[index * laneCount]);
        const Ints colour = isTwoPass ? foggedTwice(paint, source, clear, load(&batch.light[index * laneCount]),
                                                    load(&batch.perLight[index * laneCount]))
                                      : foggedOnce(paint, source, clear);
        storeWhere(laneOffsets() < broadcast(group.count), group.pixels, colour | (source & alphaBits));
    }
}

template <weather::FogLaw law, bool isTwoPass>
void fogWith(const FogPaint paint, Spans spans, Rows<Pixel> target) {
    FogBatch batch;
    std::size_t count = 0;
    for (const Span span : spans) {
        const Floats y = broadcast(span.y);
        Floats x = laneOffsets() + broadcast(span.begin);
        for (int at = span.begin; at < span.end; at += laneCount) {
            Pixel* const pixels = target[span.y] + at;
            // This also turns NaN into a number.
            const Floats depth = 1.0F / max(valueAt(paint.invDepth, x, y), 1e-7F);
            store(&batch.clear[count * laneCount], clarityAt<law>(paint, depth, x, y));
            if constexpr (isTwoPass) {
                const Floats light = lightNotedIn(load(pixels));
                store(&batch.light[count * laneCount], light);
                store(&batch.perLight[count * laneCount], 1.0F / (light + faintLight * factorUnit));
            }
            batch.groups[count] = {pixels, span.end - at};
            if (++count == FogBatch::size) {
                mixFog<isTwoPass>(paint, batch, count);
                count = 0;
            }
            x = x + broadcast(laneCount);
        }
    }
    mixFog<isTwoPass>(paint, batch, count);
}

template <weather::FogLaw law>
void fogBy(const FogPaint& paint, Spans spans, Rows<Pixel> target) {
    (paint.fogging.isTwoPass ? fogWith<law, true> : fogWith<law, false>)(paint, spans, target);
}

inline void fog(const FogPaint& paint, Spans spans, Rows<Pixel> target) {
    using enum weather::FogLaw;
    switch (paint.fogging.law) {
    case None:
        return fogWith<None, false>(paint, spans, target);
    case Linear:
        return fogBy<Linear>(paint, spans, target);
    case Exp:
        return fogBy<Exp>(paint, spans, target);
    case Exp2:
        return fogBy<Exp2>(paint, spans, target);
    case Radial:
        return fogWith<Radial, false>(paint, spans, target);
    case Split:
        return fogWith<Split, false>(paint, spans, target);
    }
}

} // namespace
} // namespace squall::viewer::soft
