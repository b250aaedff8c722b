#pragma once

#include "bsp/Map.h"
#include "viewer/Frame.h"

#include <cstdint>
#include <span>
#include <vector>

namespace squall::viewer {

/// Whether something in Frame::translucent writes depth, so that it must not be drawn on an opaque cache's own.
bool writesDepthLate(const bsp::Map& map, const Frame& frame);

/// Tells what differs between the opaque parts of one frame and the next, so that an opaque cache can be patched.
class FrameDiff {
public:
    explicit FrameDiff(const bsp::Map& map) : map_(map) {}

    /// Takes the next frame. True if its opaque faces and solid models cover the same pixels, at the same depths, as
    /// the last one's, and its backdrop is the same.
    bool advance(const Frame& frame);
    /// Whether a face looks different from the frame before. Valid only after advance has returned true.
    bool hasChanged(std::uint32_t face, std::uint32_t entity) const;

private:
    bool advanceBackdrop(const Frame& frame);
    bool showsOtherTexels(const bsp::Face& face, std::uint32_t entity) const;
    bool doHolesMove(std::span<const std::uint32_t> faces, std::uint32_t entity) const;

    const bsp::Map& map_;
    /// The cached part of the last frame's view, and a place for the next one's.
    FrameView view_;
    FrameView nextView_;
    /// The cache holds all of a backdrop, its sprites and beams too.
    FrameView backdropView_;
    std::vector<TriangleVertex> backdropTriangles_;
    FrameAnimation last_;
    FrameAnimation current_;
};

} // namespace squall::viewer
