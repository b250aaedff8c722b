#include "viewer/soft/Lines.h"

#include <cmath>

namespace squall::viewer::soft {

namespace {

/// A line's pixels lie up to half a pixel off it, where a face that holds the line may be nearer.
constexpr float lineNudge = 1.01F;

Pixel mixedOver(Pixel under, bsp::Rgba colour) {
    const bsp::Rgba old = toRgba(under);
    const auto mixed = [&](int from, int to) {
        return static_cast<std::uint8_t>((from * (255 - colour.a) + to * colour.a + 127) / 255);
    };
    return toPixel({mixed(old.r, colour.r), mixed(old.g, colour.g), mixed(old.b, colour.b)});
}

} // namespace

void drawLine(const ScreenLine& line, RowRange rows, int width, const BandBuffers& buffers) {
    auto [from, to] = line.ends;
    const float top = static_cast<float>(rows.top) - 1;
    const auto bottom = static_cast<float>(rows.bottom);
    if (std::max(from.point.y, to.point.y) < top || std::min(from.point.y, to.point.y) > bottom) {
        return;
    }

    // There is one pixel for each step along the longer axis.
    const bool isSteep = std::abs(to.point.y - from.point.y) > std::abs(to.point.x - from.point.x);
    const auto along = isSteep ? &Point::y : &Point::x;
    const auto across = isSteep ? &Point::x : &Point::y;
    if (to.point.*along < from.point.*along) {
        std::swap(from, to);
    }
    const float start = from.point.*along;
    const float length = to.point.*along - start;
    const float rise = to.point.*across - from.point.*across;

    float first = start;
    float last = to.point.*along;
    if (isSteep) {
        first = std::max(first, top);
        last = std::min(last, bottom);
    } else if (std::abs(rise) > 1) {
        const auto columnAt = [&](float y) { return start + (y - from.point.y) / rise * length; };
        first = std::max(first, std::min(columnAt(top), columnAt(bottom)));
        last = std::min(last, std::max(columnAt(top), columnAt(bottom)));
    }

    for (auto step = static_cast<int>(std::ceil(first)); static_cast<float>(step) < last; ++step) {
        const float share = (static_cast<float>(step) - start) / length;
        const int other = static_cast<int>(from.point.*across + rise * share + 2.5F) - 2;
        const int x = isSteep ? other : step;
        const int y = isSteep ? step : other;
        if (x < 0 || x >= width || y < rows.top || y >= rows.bottom) {
            continue;
        }
        const float invDepth = from.invDepth + (to.invDepth - from.invDepth) * share;
        if (!line.testsDepth || invDepth * lineNudge >= buffers.invDepth[y][x]) {
            buffers.colour[y][x] = mixedOver(buffers.colour[y][x], line.colour);
        }
    }
}

} // namespace squall::viewer::soft
