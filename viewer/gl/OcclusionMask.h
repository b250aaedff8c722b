#pragma once

#include "viewer/frame/ScreenRect.h"

#include <glm/vec2.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace squall::viewer {

/// An occlusion mask: a bit for each pixel that an opaque face has taken, and coarsely how far away those faces are.
/// Its answers allow a pixel's margin for a driver that rounds edges differently.
class OcclusionMask {
public:
    void reset(glm::ivec2 size);

    bool covers(const ScreenRect& rect) const;
    /// Takes the pixels of a convex polygon, clockwise on the screen, that lies no farther than `depth`. False if
    /// they were all taken already.
    bool add(std::span<const glm::vec2> corners, const ScreenRect& rect, float depth);
    /// The greatest depth of any face that covers a part of the rectangle. It may be an overestimate.
    float depthOver(const ScreenRect& rect) const;

private:
    using Word = std::uint64_t;
    static constexpr int wordBits = 64;
    static constexpr int tileRows = 16;

    /// The pixels from `first` to `last` inclusive.
    struct Pixels {
        glm::ivec2 first;
        glm::ivec2 last;
    };

    Pixels pixelsAround(const ScreenRect& rect) const;
    void traceEdge(glm::vec2 top, glm::vec2 bottom, std::vector<int>& columns) const;
    bool covers(Pixels pixels) const;
    bool takeRow(int y, int first, int last, float depth);

    glm::ivec2 size_{0};
    int tilesDown_ = 0;
    /// The words are stored column by column, so that a small rectangle is one run of memory.
    std::vector<Word> words_;
    std::vector<float> tileDepths_;
    /// For each row of the polygon being added, its first pixel and the one after its last.
    std::vector<int> lefts_;
    std::vector<int> rights_;
};

} // namespace squall::viewer
