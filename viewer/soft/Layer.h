#pragma once

#include "bsp/Map.h"
#include "viewer/soft/Clipper.h"
#include "viewer/soft/kernels/Kernels.h"
#include "viewer/soft/kernels/Raster.h"

#include <glm/vec2.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace squall::viewer::soft {

/// How the picture is cut into horizontal bands, which threads share out.
struct BandLayout {
    glm::ivec2 size{0};
    /// The height of a band is a power of two.
    int bandHeight = maxBandHeight;

    int count() const { return (size.y + bandHeight - 1) / bandHeight; }
    RowRange rowsOf(int band) const { return {band * bandHeight, std::min((band + 1) * bandHeight, size.y)}; }
};

inline constexpr std::uint32_t noFace = ~std::uint32_t{0};
inline constexpr std::uint32_t modelArea = noFace - 1;

/// A face, a triangle or the rectangle around a model on the screen.
struct Polygon {
    Shape shape;
    /// An index in Map::faces; noFace for a triangle; modelArea for a model, whose shape has no points.
    std::uint32_t face = noFace;
    /// An index in Frame::entities for a face, in Layer::triangles for a triangle, and in the frame's solid or late
    /// models for a model.
    std::uint32_t source = 0;
};

struct TrianglePaint {
    /// The image's pixels are null for a triangle of plain colour.
    Bitmap image;
    Mapping mapping;
    Blending blending;
};

/// Polygons in drawing order.
class Layer {
public:
    /// Empties the layer and reserves room for these counts, so that the lists need not grow from frame to frame.
    void clear(std::size_t faceCount, std::size_t triangleCount);
    void sortIntoBands(const BandLayout& layout);
    /// The indices of the polygons that touch a band, in order.
    std::span<const std::uint32_t> inBand(std::size_t band) const { return bands_[band].of(bandPolygons_); }

    std::vector<Polygon> polygons;
    std::vector<Point> points;
    std::vector<TrianglePaint> triangles;

private:
    std::vector<bsp::Range> bands_;
    std::vector<std::uint32_t> bandPolygons_;
};

} // namespace squall::viewer::soft
