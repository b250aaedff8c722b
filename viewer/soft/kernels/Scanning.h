#pragma once

#include "viewer/soft/kernels/Lanes.h"

namespace squall::viewer::soft {
namespace {

/// A pixel belongs to a polygon if its centre is inside, or on a top or left edge. Each edge is followed downwards
/// whichever polygon it bounds, so neighbours agree on it to the last bit.
inline int scanEdges(const Outline& outline, RowRange rows, int width, Span* spans) {
    const int rowCount = rows.bottom - rows.top;
    std::array<float, maxBandHeight> left;
    std::array<float, maxBandHeight> right;
    for (int row = 0; row < maxBandHeight; row += laneCount) {
        store(&left[row], broadcast(width + 1));
        store(&right[row], broadcast(-1));
    }

    const float margin = outline.margin;
    Point previous = outline.points.back();
    for (const Point point : outline.points) {
        const Point upper = previous.y < point.y ? previous : point;
        const Point lower = previous.y < point.y ? point : previous;
        previous = point;
        const float top = upper.y - margin;
        const float bottom = lower.y + margin;
        if (top >= static_cast<float>(rows.bottom) || bottom <= static_cast<float>(rows.top) || upper.y == lower.y) {
            continue;
        }
        const Floats height = lower.y - upper.y;
        const Floats slope = (lower.x - upper.x) / std::max(lower.y - upper.y, 1e-12F);
        const int first = std::max(static_cast<int>(top) - rows.top, 0) / laneCount * laneCount;
        const int end = std::min(static_cast<int>(bottom) + 1 - rows.top, rowCount);
        for (int row = first; row < end; row += laneCount) {
            const Floats y = laneOffsets() + broadcast(rows.top + row);
            const Floats above = clamp(y - margin - upper.y, 0.0F, height) * slope + upper.x;
            const Floats below = clamp(y + margin - upper.y, 0.0F, height) * slope + upper.x;
            const Mask crosses = both(y >= top, y < bottom);
            const Floats oldLeft = load(&left[row]);
            const Floats oldRight = load(&right[row]);
            store(&left[row], select(crosses, min(oldLeft, min(above, below)), oldLeft));
            store(&right[row], select(crosses, max(oldRight, max(above, below)), oldRight));
        }
    }

    std::array<std::uint32_t, maxBandHeight> begins;
    std::array<std::uint32_t, maxBandHeight> ends;
    for (int row = 0; row < rowCount; row += laneCount) {
        store(&begins[row], toInts(clamp(0.0F - roundDown(margin - load(&left[row])), 0.0F, broadcast(width))));
        store(&ends[row], toInts(clamp(0.0F - roundDown(-margin - load(&right[row])), 0.0F, broadcast(width))));
    }
    int count = 0;
    for (int row = 0; row < rowCount; ++row) {
        spans[count] = {rows.top + row, static_cast<int>(begins[row]), static_cast<int>(ends[row])};
        count += begins[row] < ends[row] ? 1 : 0;
    }
    return count;
}

inline void fillDepth(Gradient invDepth, Spans spans, Rows<float> depth) {
    shadeSpans(spans, depth, [=](Floats x, Floats y) { return valueAt(invDepth, x, y); });
}

inline int trimHidden(Gradient invDepth, std::span<Span> spans, Rows<float> depth) {
    int count = 0;
    for (const Span span : spans) {
        const float* const row = depth[span.y];
        const auto showsFrom = [&](int at) {
            const Floats x = laneOffsets() + broadcast(at);
            return any(both(x < broadcast(span.end), valueAt(invDepth, x, broadcast(span.y)) >= load(row + at)));
        };
        int first = span.begin;
        while (first < span.end && !showsFrom(first)) {
            first += laneCount;
        }
        if (first >= span.end) {
            continue;
        }
        int last = first + (span.end - 1 - first) / laneCount * laneCount;
        while (last > first && !showsFrom(last)) {
            last -= laneCount;
        }
        spans[count++] = {span.y, first, std::min(last + laneCount, span.end)};
    }
    return count;
}

} // namespace
} // namespace squall::viewer::soft
