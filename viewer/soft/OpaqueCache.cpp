#include "viewer/soft/OpaqueCache.h"

namespace squall::viewer::soft {

void OpaqueCache::begin(const Frame& frame, const BandLayout& layout) {
    isStill_ = diff_.advance(frame) && layout.size == layout_.size;
    layout_ = layout;
    needsOwnDepth_ = isStill_ && writesDepthLate(map_, frame);
    bands_.resize(std::max(bands_.size(), static_cast<std::size_t>(layout.count())));
    for (Band& band : bands_) {
        band.isKept = band.isKept && isStill_;
    }
}

bool OpaqueCache::provide(int band, BandPainter& painter) {
    if (!isStill_) {
        painter.drawOpaque(nullptr);
        return true;
    }

    Band& kept = bands_[static_cast<std::size_t>(band)];
    const BandBuffers buffers = painter.buffers();
    const auto size = static_cast<std::size_t>(buffers.colour.stride * layout_.bandHeight);
    const auto hasChanged = [&](EntityFace shown) { return diff_.hasChanged(shown.face, shown.entity); };
    if (!kept.isKept || std::ranges::any_of(kept.faces, hasChanged)) {
        kept.faces.clear();
        painter.drawOpaque(&kept.faces);
        kept.colour.assign(buffers.colour.data, buffers.colour.data + size);
        if (!kept.isKept) {
            kept.invDepth.assign(buffers.invDepth.data, buffers.invDepth.data + size);
        }
        kept.isKept = true;
        return true;
    }

    std::ranges::copy(kept.colour, buffers.colour.data);
    if (needsOwnDepth_) {
        std::ranges::copy(kept.invDepth, buffers.invDepth.data);
    } else {
        painter.useDepth({kept.invDepth.data(), buffers.invDepth.stride, buffers.invDepth.top});
    }
    return false;
}

} // namespace squall::viewer::soft
