#pragma once

#include "viewer/soft/kernels/Raster.h"

#include <glm/vec2.hpp>

#include <array>
#include <vector>

namespace squall::viewer::soft {

/// Quake II's view from inside a liquid: a small picture, stretched over the screen and waved.
class Underwater {
public:
    /// Sets up the small picture for a screen and a moment.
    void begin(glm::ivec2 screenSize, double time);

    glm::ivec2 size() const { return size_; }
    Rows<Pixel> picture() { return {pixels_.data(), size_.x, 0}; }

    void stretch(RowRange rows, Rows<Pixel> screen) const;

private:
    static constexpr int cycle = 128;

    glm::ivec2 screenSize_{0};
    glm::ivec2 size_{0};
    std::vector<Pixel> pixels_;
    std::array<int, cycle> wave_{};
    /// Tables from warped screen positions to the small picture's columns, and to the starts of its rows.
    std::vector<int> columns_;
    std::vector<int> rowStarts_;
};

} // namespace squall::viewer::soft
