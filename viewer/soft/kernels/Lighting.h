#pragma once

#include "viewer/soft/kernels/Lanes.h"

namespace squall::viewer::soft {
namespace {

struct ColouredLight {
    Floats red;
    Floats green;
    Floats blue;

    static ColouredLight unpack(Ints luxels) {
        constexpr float scale = 1 / luxelUnit;
        return {toFloats(luxels >> 20) * scale, toFloats((luxels >> 10) & 0x3FFU) * scale,
                toFloats(luxels & 0x3FFU) * scale};
    }
    ColouredLight towards(const ColouredLight& other, Floats share) const {
        return {mix(red, other.red, share), mix(green, other.green, share), mix(blue, other.blue, share)};
    }
    Ints shine(Ints texels, const Pixel* /*colormap*/) const {
        return packColour(channel(texels, 16) * red, channel(texels, 8) * green, channel(texels, 0) * blue);
    }
};

struct WhiteLight {
    Floats row;

    static WhiteLight unpack(Ints luxels) { return {toFloats(luxels) * (1 / luxelUnit)}; }
    WhiteLight towards(const WhiteLight& other, Floats share) const { return {mix(row, other.row, share)}; }
    Ints shine(Ints texels, const Pixel* colormap) const {
        return gather(colormap, toInts(row) << 8 | (texels & 0xFFU));
    }
};

template <typename Light>
inline Ints litTexels(Ints texels, const Light& light, const Pixel* colormap) {
    const Ints alpha = texels & alphaBits;
    return select(alpha == Pixel{fullbrightAlpha} << 24, texels, alpha | light.shine(texels, colormap));
}

/// Coloured light that leaves its own mean in the alpha of each texel that is no hole.
struct NotedLight {
    ColouredLight light;

    static NotedLight unpack(Ints luxels) { return {ColouredLight::unpack(luxels)}; }
    NotedLight towards(const NotedLight& other, Floats share) const { return {light.towards(other.light, share)}; }
};

inline Ints litTexels(Ints texels, const NotedLight& noted, const Pixel* /*colormap*/) {
    const ColouredLight& light = noted.light;
    const Floats alpha =
        min((light.red + light.green + light.blue) * (alphaPerLight / 3) + (alphaOfDark + 0.5F), 255.0F);
    return select(alphaTestThreshold * 255 < channel(texels, 24),
                  toInts(alpha) << 24 | (litTexels(texels, light, nullptr) & ~alphaBits), Ints(0U));
}

/// Wraps a value into [0, size). The value must be a whole number.
inline Floats wrap(Floats value, int size) {
    const float length = static_cast<float>(size);
    return value - roundDown((value + 0.5F) * (1 / length)) * length;
}

/// The light along one row of luxels.
template <typename Light>
inline Light lightInRow(const Sampler& luxel, Floats x, Floats row) {
    const Floats column = roundDown(x);
    return Light::unpack(luxel(column, row)).towards(Light::unpack(luxel(column + 1.0F, row)), x - column);
}

inline Floats luxelCoordinate(const Gradient& gradient, Floats x, Floats y, int luxelCount) {
    return clamp(valueAt(gradient, x, y), 0.0F, broadcast(luxelCount - 1));
}

template <typename Light>
inline Ints surfaceTexels(const LitSurface& surface, Floats x, Floats y) {
    const Sampler luxel(surface.luxels);
    const Floats luxelX = luxelCoordinate(surface.luxelX, x, y, surface.luxels.width);
    const Floats luxelY = luxelCoordinate(surface.luxelY, x, y, surface.luxels.height);
    const Floats row = roundDown(luxelY);
    const Light light =
        lightInRow<Light>(luxel, luxelX, row).towards(lightInRow<Light>(luxel, luxelX, row + 1.0F), luxelY - row);
    const Ints texels = Sampler(surface.texture)(wrap(x + surface.textureOrigin.x, surface.texture.width),
                                                 wrap(y + surface.textureOrigin.y, surface.texture.height));
    return litTexels(texels, light, surface.colormap);
}

/// Builds rows whose luxels run along the texels, as in all but decoupled lightmaps. It does the same sums as
/// surfaceTexels, but keeps two rows of light for all the texel rows between them.
template <typename Light>
void buildAlignedRows(const LitSurface surface, RowRange rows, float luxelRow, const float* shares,
                      Rows<Pixel> target) {
    const Sampler luxel(surface.luxels);
    const Bitmap texture = surface.texture;
    const int firstTextureRow = (static_cast<int>(surface.textureOrigin.y) + rows.top) % texture.height;
    int column = static_cast<int>(surface.textureOrigin.x) % texture.width;
    for (int at = 0; at < surface.width; at += laneCount) {
        const Floats x = laneOffsets() + broadcast(at);
        const Floats luxelX = luxelCoordinate(surface.luxelX, x, 0.0F, surface.luxels.width);
        const Light above = lightInRow<Light>(luxel, luxelX, luxelRow);
        const Light below = lightInRow<Light>(luxel, luxelX, luxelRow + 1);
        const bool wraps = column + laneCount > texture.width;
        const Ints columns = toInts(wrap(laneOffsets() + broadcast(column), texture.width));
        int textureRow = firstTextureRow;
        for (int y = rows.top; y < rows.bottom; ++y) {
            const Pixel* const source = texture.pixels + std::ptrdiff_t{textureRow} * texture.width;
            const Ints texels = wraps ? gather(source, columns) : load(source + column);
            store(target[y] + at, litTexels(texels, above.towards(below, shares[y - rows.top]), surface.colormap));
            textureRow = textureRow + 1 == texture.height ? 0 : textureRow + 1;
        }
        for (column += laneCount; column >= texture.width;) {
            column -= texture.width;
        }
    }
}

template <typename Light>
void buildAligned(const LitSurface& surface, Rows<Pixel> target) {
    constexpr int maxRows = 16;
    std::array<float, maxRows> luxelRows;
    std::array<float, maxRows> shares;
    for (int top = 0; top < surface.height;) {
        for (int row = 0; row < maxRows; row += laneCount) {
            const Floats y = laneOffsets() + broadcast(top + row);
            const Floats luxelY = luxelCoordinate(surface.luxelY, 0.0F, y, surface.luxels.height);
            store(&luxelRows[row], roundDown(luxelY));
            store(&shares[row], fraction(luxelY));
        }
        int count = 1;
        while (count < std::min(maxRows, surface.height - top) && luxelRows[count] == luxelRows[0]) {
            ++count;
        }
        buildAlignedRows<Light>(surface, {top, top + count}, luxelRows[0], shares.data(), target);
        top += count;
    }
}

template <typename Light>
void buildSurfaceWith(const LitSurface surface, Rows<Pixel> target) {
    if (surface.luxelX.perY == 0 && surface.luxelY.perX == 0) {
        buildAligned<Light>(surface, target);
        return;
    }
    for (int y = 0; y < surface.height; ++y) {
        for (int at = 0; at < surface.width; at += laneCount) {
            store(target[y] + at, surfaceTexels<Light>(surface, laneOffsets() + broadcast(at), broadcast(y)));
        }
    }
}

inline void buildSurface(const LitSurface& surface, Pixel* pixels, int stride) {
    (surface.colormap     ? buildSurfaceWith<WhiteLight>
     : surface.notesLight ? buildSurfaceWith<NotedLight>
                          : buildSurfaceWith<ColouredLight>)(surface, {pixels, stride, 0});
}

template <typename Light>
void sampleLitWith(const LitSurface& surface, const Mapping& mapping, Spans spans, Rows<Pixel> target) {
    shadeSpans(spans, target, [=](Floats x, Floats y) {
        const Coordinates at = coordinatesAt(mapping, x, y);
        return surfaceTexels<Light>(surface, roundDown(clamp(at.s, 0.0F, broadcast(surface.width - 1))),
                                    roundDown(clamp(at.t, 0.0F, broadcast(surface.height - 1))));
    });
}

inline void sampleLit(const LitSurface& surface, const Mapping& mapping, Spans spans, Rows<Pixel> target) {
    (surface.colormap     ? sampleLitWith<WhiteLight>
     : surface.notesLight ? sampleLitWith<NotedLight>
                          : sampleLitWith<ColouredLight>)(surface, mapping, spans, target);
}

} // namespace
} // namespace squall::viewer::soft
