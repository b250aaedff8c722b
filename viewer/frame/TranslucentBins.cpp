#include "viewer/frame/TranslucentBins.h"

#include "viewer/frame/ScreenRect.h"

#include <bit>

namespace squall::viewer {

void TranslucentBins::reset(const Projection& view, glm::ivec2 size, std::uint32_t lastSlot) {
    view_ = &view;
    stripsPerPixel_ = static_cast<float>(strips) / glm::vec2(glm::max(size, 1));
    lastSlot_ = lastSlot;
    panes_.clear();
    blocks_.clear();
}

glm::ivec2 TranslucentBins::stripsAt(glm::vec2 pixel) const {
    return glm::clamp(pixel * stripsPerPixel_, 0.0F, strips - 1.0F);
}

void TranslucentBins::add(std::uint32_t slot, const bsp::Plane& plane, const bsp::Box& bounds) {
    // A particle is looked up by its centre, and reaches about this far from it.
    constexpr float particleReach = 48;
    const ScreenRect rect = screenRectOf(widened(bounds, particleReach), *view_);
    const std::uint64_t bit = std::uint64_t{1} << panes_.size() % panesPerBlock;
    if (bit == 1) {
        blocks_.emplace_back();
    }
    panes_.push_back({plane, rect.depth, slot});

    const glm::ivec2 first = stripsAt(rect.min);
    const glm::ivec2 last = stripsAt(rect.max);
    for (int column = first.x; column <= last.x; ++column) {
        blocks_.back().columns[column] |= bit;
    }
    for (int row = first.y; row <= last.y; ++row) {
        blocks_.back().rows[row] |= bit;
    }
}

std::uint32_t TranslucentBins::search(glm::vec3 particle) const {
    const float depth = view_->depthOf(particle);
    if (depth < 1) {
        return lastSlot_;
    }
    const glm::ivec2 at = stripsAt(view_->toPixel(particle));
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
        for (std::uint64_t bits = blocks_[block].columns[at.x] & blocks_[block].rows[at.y]; bits != 0;
             bits &= bits - 1) {
            const Pane& pane = panes_[block * panesPerBlock + static_cast<std::size_t>(std::countr_zero(bits))];
            // The margin keeps a ring on top of the water that it lies on.
            if (depth > pane.depth && pane.plane.distanceTo(particle) < -0.5F) {
                return pane.slot;
            }
        }
    }
    return lastSlot_;
}

} // namespace squall::viewer
