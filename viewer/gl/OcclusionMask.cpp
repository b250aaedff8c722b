#include "viewer/gl/OcclusionMask.h"

#include <algorithm>

namespace squall::viewer {

namespace {

constexpr std::uint64_t everyBit = ~std::uint64_t{0};

std::uint64_t bitsFromPixel(int x) {
    return everyBit << (x & 63);
}

std::uint64_t bitsUpToPixel(int x) {
    return everyBit >> (~x & 63);
}

/// The first pixel whose centre is past a coordinate.
int pixelFrom(float coordinate, int count) {
    return static_cast<int>(std::min(static_cast<float>(count), std::max(0.0F, coordinate + 0.5F)));
}

} // namespace

void OcclusionMask::reset(glm::ivec2 size) {
    size_ = size;
    tilesDown_ = size.y / tileRows + 1;
    const auto columns = static_cast<std::size_t>((size.x + wordBits - 1) / wordBits);
    words_.assign(columns * static_cast<std::size_t>(size.y), 0);
    tileDepths_.assign(columns * static_cast<std::size_t>(tilesDown_), 0);
    lefts_.assign(static_cast<std::size_t>(size.y), 0);
    rights_.assign(lefts_.size(), 0);
}

OcclusionMask::Pixels OcclusionMask::pixelsAround(const ScreenRect& rect) const {
    const glm::ivec2 most = size_ - 1;
    return {{pixelFrom(rect.min.x - 1, most.x), pixelFrom(rect.min.y - 1, most.y)},
            {pixelFrom(rect.max.x, most.x), pixelFrom(rect.max.y, most.y)}};
}

bool OcclusionMask::covers(const ScreenRect& rect) const {
    return covers(pixelsAround(rect));
}

bool OcclusionMask::covers(Pixels pixels) const {
    const int lastColumn = pixels.last.x >> 6;
    Word wanted = bitsFromPixel(pixels.first.x);
    for (int column = pixels.first.x >> 6; column <= lastColumn; ++column, wanted = everyBit) {
        wanted &= column == lastColumn ? bitsUpToPixel(pixels.last.x) : everyBit;
        const Word* const rows = words_.data() + std::ptrdiff_t{column} * size_.y;
        for (int y = pixels.first.y; y <= pixels.last.y; ++y) {
            if ((wanted & ~rows[y]) != 0) {
                return false;
            }
        }
    }
    return true;
}

float OcclusionMask::depthOver(const ScreenRect& rect) const {
    const Pixels pixels = pixelsAround(rect);
    float depth = 0;
    for (int column = pixels.first.x / wordBits; column <= pixels.last.x / wordBits; ++column) {
        for (int tile = pixels.first.y / tileRows; tile <= pixels.last.y / tileRows; ++tile) {
            depth = std::max(depth, tileDepths_[column * tilesDown_ + tile]);
        }
    }
    return depth;
}

/// Edges are always traced from the top, so that two faces agree on the edge between them.
void OcclusionMask::traceEdge(glm::vec2 top, glm::vec2 bottom, std::vector<int>& columns) const {
    const float slope = (bottom.x - top.x) / (bottom.y - top.y);
    const int end = pixelFrom(bottom.y, size_.y);
    for (int y = pixelFrom(top.y, size_.y); y < end; ++y) {
        columns[y] = pixelFrom(top.x + (static_cast<float>(y) + 0.5F - top.y) * slope, size_.x);
    }
}

inline bool OcclusionMask::takeRow(int y, int first, int last, float depth) {
    bool isNew = false;
    const int lastColumn = last >> 6;
    Word wanted = bitsFromPixel(first);
    for (int column = first >> 6; column <= lastColumn; ++column, wanted = everyBit) {
        Word& word = words_[column * size_.y + y];
        const Word taken = wanted & ~word & (column == lastColumn ? bitsUpToPixel(last) : everyBit);
        if (taken != 0) {
            word |= taken;
            float& tileDepth = tileDepths_[column * tilesDown_ + y / tileRows];
            tileDepth = std::max(tileDepth, depth);
            isNew = true;
        }
    }
    return isNew;
}

bool OcclusionMask::add(std::span<const glm::vec2> corners, const ScreenRect& rect, float depth) {
    glm::vec2 previous = corners.back();
    for (const glm::vec2 corner : corners) {
        if (corner.y > previous.y) {
            traceEdge(previous, corner, rights_);
        } else if (corner.y < previous.y) {
            traceEdge(corner, previous, lefts_);
        }
        previous = corner;
    }

    const int top = pixelFrom(rect.min.y, size_.y);
    const int bottom = pixelFrom(rect.max.y, size_.y);
    bool isNew = false;
    for (int y = top; y < bottom; ++y) {
        isNew = (lefts_[y] < rights_[y] && takeRow(y, lefts_[y], rights_[y] - 1, depth)) || isNew;
    }
    // A polygon that took no pixel may still show in the one-pixel margin around it.
    const Pixels around = pixelsAround(rect);
    for (int y = around.first.y; y <= around.last.y && !isNew; ++y) {
        const bool isInner = y > top && y + 1 < bottom;
        const int first = isInner ? std::min({lefts_[y - 1], lefts_[y], lefts_[y + 1]}) - 1 : around.first.x;
        const int last = isInner ? std::max({rights_[y - 1], rights_[y], rights_[y + 1]}) : around.last.x;
        isNew = !covers(Pixels{{std::max(first, around.first.x), y}, {std::min(last, around.last.x), y}});
    }
    return isNew;
}

} // namespace squall::viewer
