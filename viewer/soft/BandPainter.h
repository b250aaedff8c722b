#pragma once

#include "viewer/Frame.h"
#include "viewer/Material.h"
#include "viewer/soft/FacePainter.h"
#include "viewer/soft/Layer.h"
#include "viewer/soft/MapData.h"
#include "viewer/soft/ModelPainter.h"
#include "viewer/soft/ScreenList.h"
#include "viewer/soft/ScreenModels.h"
#include "viewer/soft/SpanMask.h"
#include "viewer/soft/kernels/Kernels.h"
#include "viewer/soft/kernels/Raster.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace squall::viewer::soft {

struct EntityFace {
    std::uint32_t face = 0;
    std::uint32_t entity = worldEntity;
};

/// Draws the layers of one band after another, in buffers small enough for the processor's cache. Each thread has
/// its own.
class BandPainter {
public:
    BandPainter(MapData& data, const ScreenList& screen, ScreenModels& models)
        : data_(data), screen_(screen), faces_(data, screen), models_(data, models) {}

    /// `backdrop` shows where the world has no face. If it has no pixels, that is black.
    void beginFrame(const Frame& frame, Rows<Pixel> backdrop);
    void beginBand(int band);
    const BandBuffers& buffers() const { return buffers_; }
    /// Tests against another depth buffer for the rest of this band.
    void useDepth(Rows<float> invDepth) { buffers_.invDepth = invDepth; }

    /// Draws the world, the solid brush entities and models, and adds the faces that show to `shown`, if given. Sets
    /// every pixel; the world's depth is written only if `shown` is given or something else is drawn in the band.
    void drawOpaque(std::vector<EntityFace>* shown);
    void drawTranslucent();
    /// Draws the overlays and lines. The band must be in true colour already.
    void drawOverlays();

private:
    std::span<Span> scan(const Layer& layer, const Polygon& polygon, float margin);
    void drawWorld(std::vector<EntityFace>* shown);
    /// Draws a face, tested against the depth buffer. Returns false if all of it was hidden.
    bool drawFace(const Layer& layer, const Polygon& polygon);
    void drawTriangle(const Layer& layer, const Polygon& polygon);
    /// Tints and fogs what a face has painted.
    void fogFace(const Polygon& polygon, const Material& material, Gradient invDepth, Spans spans,
                 Rows<Pixel> target) const;
    Spans withoutHidden(Gradient invDepth, std::span<Span> spans) const;

    MapData& data_;
    const ScreenList& screen_;
    const Frame* frame_ = nullptr;
    FacePainter faces_;
    ModelPainter models_;
    SpanMask mask_;
    std::array<Span, maxBandHeight> spans_;
    std::vector<Pixel> colour_;
    std::vector<float> invDepth_;
    std::vector<Pixel> source_;
    BandBuffers buffers_;
    Rows<Pixel> backdrop_;
    std::size_t band_ = 0;
    RowRange rows_;
};

/// The length of a row in a band's buffers.
constexpr int strideFor(int width) {
    return paddedToLanes(width) + rowPadding;
}

} // namespace squall::viewer::soft
