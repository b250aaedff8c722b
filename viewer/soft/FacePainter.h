#pragma once

#include "viewer/Frame.h"
#include "viewer/Material.h"
#include "viewer/soft/Layer.h"
#include "viewer/soft/LuxelMixer.h"
#include "viewer/soft/MapData.h"
#include "viewer/soft/ScreenList.h"
#include "viewer/soft/SurfaceCache.h"
#include "viewer/soft/kernels/Kernels.h"
#include "viewer/soft/kernels/Raster.h"

namespace squall::viewer::soft {

/// Fills spans with what a face looks like, before its material's colour and blend. Each thread has its own.
class FacePainter {
public:
    FacePainter(MapData& data, const ScreenList& screen) : data_(data), screen_(screen), mixer_(data.map) {}

    void begin(const Frame& frame);
    /// The result of materialOf, adjusted for drawing in 256 colours.
    Material materialFor(const Polygon& polygon) const;
    void paint(const Polygon& polygon, const Material& material, Spans spans, Rows<Pixel> target);

private:
    int mipOf(const Polygon& polygon, const Material& material) const;
    void paintSky(Spans spans, Rows<Pixel> target) const;
    void paintUnlit(const Polygon& polygon, const Material& material, Spans spans, Rows<Pixel> target) const;
    void paintLit(const Polygon& polygon, const Material& material, Spans spans, Rows<Pixel> target);
    SurfaceKey keyOf(const Polygon& polygon, const LitSurface& surface) const;

    MapData& data_;
    const ScreenList& screen_;
    LuxelMixer mixer_;
    const Frame* frame_ = nullptr;
    float focalLength_ = 1;
    /// The current frame's ripple for liquids, and the offset that is added to their coordinates before it.
    Ripple ripple_;
    float rippleOffset_ = 0;
};

} // namespace squall::viewer::soft
