#pragma once

#include "viewer/Renderer.h"

#include <QImage>

#include <cstddef>
#include <memory>

namespace squall::bsp {
struct Map;
}

namespace squall::viewer {

/// No option changes a pixel of the picture.
struct SoftOptions {
    /// A thread count of 0 uses every core.
    int threadCount = 0;
    /// The most pixels to work on at once, where the processor can: 16 with AVX-512, 8 with AVX2, 1 in plain C++.
    int maxLanes = 16;
    /// The most that the cache of lit surfaces may hold.
    std::size_t surfaceCacheBytes = std::size_t{48} << 20;
};

/// The work that a frame took.
struct SoftStats {
    /// The number of lit surfaces that were built rather than found in the cache.
    std::size_t surfacesBuilt = 0;
    /// The number of pixel rows whose opaque faces were drawn rather than taken from the opaque cache.
    int rowsDrawn = 0;
};

/// Draws without OpenGL, in the manner of Quake II's software renderer. The map must outlive it.
class SoftRenderer final : public Renderer {
public:
    explicit SoftRenderer(const bsp::Map& map, const SoftOptions& options = {});
    ~SoftRenderer() override;

    void draw(const Frame& frame) override;

    /// The last frame, in Format_RGB32. The next draw reuses its pixels, unless a copy of the QImage is still held.
    const QImage& image() const;
    /// The statistics of the last frame.
    const SoftStats& stats() const;

private:
    class Pipeline;
    std::unique_ptr<Pipeline> pipeline_;
    std::unique_ptr<Pipeline> backdropPipeline_;
};

} // namespace squall::viewer
