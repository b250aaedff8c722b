#pragma once

#include "bsp/Texture.h"
#include "viewer/Fogging.h"
#include "viewer/Frame.h"
#include "viewer/Material.h"
#include "viewer/soft/kernels/Raster.h"

#include <glm/vec3.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace squall::viewer::soft {

/// A convex polygon on the screen. A margin widens it on all sides.
struct Outline {
    std::span<const Point> points;
    float margin = 0;
};

/// Each texture coordinate is shifted by amplitude * sin(2 pi (other * frequency + phase)).
struct Ripple {
    float amplitude = 0;
    float frequency = 0;
    float phase = 0;
};

/// In true colour a luxel holds 10 bits each of red, green and blue, and luxelUnit is full strength. In 256 colours it
/// holds the colormap row times luxelUnit.
inline constexpr float luxelUnit = 256;

/// A face's texture times its light, on a grid of texels.
struct LitSurface {
    int width = 0;
    int height = 0;
    Bitmap texture;
    /// The position in the texture of the grid's first texel.
    Point textureOrigin;
    Bitmap luxels;
    /// The mapping from a position on the grid to luxel coordinates.
    Gradient luxelX;
    Gradient luxelY;
    /// The colormap is null in true colour.
    const Pixel* colormap = nullptr;
    /// When set, a texel that is no hole gets the alpha alphaOfDark + alphaPerLight × its light, for fog of two passes.
    bool notesLight = false;
};

inline constexpr float alphaOfDark = 66;
inline constexpr float alphaPerLight = 140;

/// The direction in the world of the ray through a pixel.
using Rays = std::array<Gradient, 3>;

/// Tables of bytes need this padding because they are read four bytes at a time.
inline constexpr std::size_t byteTablePadding = 3;

struct PaletteLookup {
    /// The palette's colours, with alpha 0.
    const Pixel* colours = nullptr;
    /// The nearest palette index, looked up by the top six bits each of red, green and blue.
    const std::uint8_t* nearest = nullptr;
    /// The blend table: row a, column b is the palette index for two thirds of a and one third of b.
    const std::uint8_t* blends = nullptr;
};

struct Blending {
    Blend blend = Blend::Opaque;
    Gradient invDepth;
    bool testsDepth = true;
    /// The colour multiplies the source.
    bsp::Rgba colour{255, 255, 255, 255};
    /// The palette is set for a band in 256 colours. An indexed source that is a third or two thirds opaque goes
    /// through the blend table; other mixtures are made in true colour and snapped to the palette.
    const PaletteLookup* palette = nullptr;
    bool isSourceIndexed = false;
};

/// What the triangles of a model's mesh share.
struct MeshPaint {
    /// In true colour, this multiplies the light.
    glm::vec3 colour{1};
    bool isMasked = false;
    bool writesDepth = true;
    /// The colormap is null in true colour. Its row is darkestRow + rowsPerLight × the light.
    const Pixel* colormap = nullptr;
    float darkestRow = 0;
    float rowsPerLight = 0;
};

struct MeshTriangle {
    /// The coordinates run from 0 to 1 across the skin, and repeat.
    Mapping mapping;
    /// The light, from 0 to 1, times the inverse depth.
    Gradient light;
    Bitmap skin;
};

struct FogPaint {
    Fogging fogging;
    Gradient invDepth;
    Rays rays;
    /// With no law, the fog's colour takes this share of every pixel.
    float evenShare = 0;
    /// The tint multiplies the pixels first.
    glm::vec3 tint{1};
    /// Two passes need a surface that notes its light, and the mean colour of its texture.
    glm::vec3 meanTexel{0};
    /// Set if the pixels are indices in these colours.
    const Pixel* palette = nullptr;
};

struct BandBuffers {
    Rows<Pixel> colour;
    Rows<float> invDepth;
    /// What a polygon looks like before it is blended.
    Rows<Pixel> source;
};

/// The loops over pixels, built for one instruction set. Every set gives the same bits. Whatever the gradients hold,
/// infinities and NaNs included, none reads outside its bitmap.
struct Kernels {
    /// Writes at most one span for each of up to maxBandHeight rows, and returns how many.
    int (*scanEdges)(const Outline& outline, RowRange rows, int width, Span* spans);
    void (*fillDepth)(Gradient invDepth, Spans spans, Rows<float> depth);
    /// Drops what is hidden at the ends of the spans, and returns how many are left.
    int (*trimHidden)(Gradient invDepth, std::span<Span> spans, Rows<float> depth);

    void (*fill)(Pixel colour, Spans spans, Rows<Pixel> target);
    /// Samples by coordinates in texels, clamped at the edges.
    void (*sampleClamped)(Bitmap bitmap, int stride, const Mapping& mapping, Spans spans, Rows<Pixel> target);
    /// Samples by coordinates that run from 0 to 1 across the bitmap, and repeat.
    void (*sampleTiled)(Bitmap bitmap, const Mapping& mapping, Ripple ripple, Spans spans, Rows<Pixel> target);
    /// `sides` holds the six squares one below the other.
    void (*sampleSkyBox)(Bitmap sides, const Rays& rays, Spans spans, Rows<Pixel> target);
    /// The left half of `layers` moves over the right half, twice as fast. `scroll` is in widths of a half.
    void (*sampleSkyLayers)(Bitmap layers, const Rays& rays, float scroll, Spans spans, Rows<Pixel> target);

    /// Fills rows of `stride` pixels, which is at least the width rounded up to rowPadding.
    void (*buildSurface)(const LitSurface& surface, Pixel* pixels, int stride);
    /// Gives the same pixels as buildSurface followed by sampleClamped, without storing the surface.
    void (*sampleLit)(const LitSurface& surface, const Mapping& mapping, Spans spans, Rows<Pixel> target);

    /// Tests depth, samples, tests alpha and lights in one pass. The pixels that it writes are opaque.
    void (*shadeMesh)(const MeshPaint& paint, const MeshTriangle& triangle, Spans spans, Rows<Pixel> target,
                      Rows<float> depth);

    /// Fogs pixels in place, and leaves them in true colour with the alpha that they had.
    void (*fog)(const FogPaint& paint, Spans spans, Rows<Pixel> target);
    void (*blend)(const Blending& blending, Spans spans, const BandBuffers& buffers);
    /// Replaces the indices in a row with their colours.
    void (*expandPalette)(const Pixel* palette, Pixel* pixels, int count);
    /// Copies a row and makes it opaque.
    void (*copyOpaque)(const Pixel* source, Pixel* target, int count);
};

/// The widest kernels that this processor runs, with at most `maxLanes` lanes. Kernels have 16, 8 or 1.
const Kernels& chooseKernels(int maxLanes);

} // namespace squall::viewer::soft
