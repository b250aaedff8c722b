#pragma once

#include "bsp/Map.h"
#include "viewer/Frame.h"
#include "viewer/FrameDiff.h"
#include "viewer/soft/BandPainter.h"
#include "viewer/soft/Layer.h"
#include "viewer/soft/kernels/Raster.h"

#include <vector>

namespace squall::viewer::soft {

/// While the view stays the same, caches the opaque picture and its depth, so that a band is drawn again only when a
/// face in it has changed.
class OpaqueCache {
public:
    explicit OpaqueCache(const bsp::Map& map) : map_(map), diff_(map) {}

    void begin(const Frame& frame, const BandLayout& layout);
    /// Whether the world lies on the screen exactly as in the last frame.
    bool isStill() const { return isStill_; }

    /// Leaves the band's opaque picture in the painter's buffers. True if it had to be drawn.
    /// Threads may work on different bands.
    bool provide(int band, BandPainter& painter);

private:
    struct Band {
        bool isKept = false;
        std::vector<EntityFace> faces;
        std::vector<Pixel> colour;
        std::vector<float> invDepth;
    };

    const bsp::Map& map_;
    FrameDiff diff_;
    BandLayout layout_;
    bool isStill_ = false;
    /// Whether something drawn after the opaque faces writes depth.
    bool needsOwnDepth_ = false;
    std::vector<Band> bands_;
};

} // namespace squall::viewer::soft
