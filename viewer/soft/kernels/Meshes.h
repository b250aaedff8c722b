#pragma once

#include "viewer/soft/kernels/Lanes.h"
#include "viewer/soft/kernels/Lighting.h"

namespace squall::viewer::soft {
namespace {

/// Lights texels by a vertex light that has been interpolated.
template <bool isPaletted>
inline Ints litSkin(const MeshPaint& paint, Ints texels, Floats light) {
    if constexpr (isPaletted) {
        const Floats row = clamp(light * paint.rowsPerLight + paint.darkestRow, 0.0F, paint.darkestRow);
        return litTexels(texels, WhiteLight{row}, paint.colormap);
    } else {
        const Floats level = clamp(light, 0.0F, 1.0F);
        return litTexels(texels, ColouredLight{level * paint.colour.r, level * paint.colour.g, level * paint.colour.b},
                         nullptr);
    }
}

template <bool isPaletted>
void shadeMeshWith(const MeshPaint& paint, const MeshTriangle triangle, Spans spans, Rows<Pixel> target,
                   Rows<float> depth) {
    const Sampler texel(triangle.skin);
    const Floats width = broadcast(triangle.skin.width);
    const Floats height = broadcast(triangle.skin.height);
    const Floats leastAlpha = paint.isMasked ? skinAlphaThreshold * 255 : -1.0F;
    const MeshPaint own = paint;
    for (const Span span : spans) {
        Pixel* const colours = target[span.y];
        float* const depths = depth[span.y];
        const Floats y = broadcast(span.y);
        for (int at = span.begin; at < span.end; at += laneCount) {
            const Floats x = laneOffsets() + broadcast(at);
            const Floats invDepth = valueAt(triangle.mapping.invDepth, x, y);
            const Mask isNearest = both(x < broadcast(span.end), invDepth >= load(depths + at));
            if (!any(isNearest)) {
                continue;
            }
            const Floats distance = 1.0F / invDepth;
            const Ints texels = texel(fraction(valueAt(triangle.mapping.s, x, y) * distance) * width,
                                      fraction(valueAt(triangle.mapping.t, x, y) * distance) * height);
            const Mask isDrawn = both(isNearest, leastAlpha < channel(texels, 24));
            if (!any(isDrawn)) {
                continue;
            }
            const Ints lit = litSkin<isPaletted>(own, texels, valueAt(triangle.light, x, y) * distance);
            storeWhere(isDrawn, colours + at, lit | alphaBits);
            if (own.writesDepth) {
                storeWhere(isDrawn, depths + at, invDepth);
            }
        }
    }
}

inline void shadeMesh(const MeshPaint& paint, const MeshTriangle& triangle, Spans spans, Rows<Pixel> target,
                      Rows<float> depth) {
    (paint.colormap ? shadeMeshWith<true> : shadeMeshWith<false>)(paint, triangle, spans, target, depth);
}

} // namespace
} // namespace squall::viewer::soft
