#pragma once

#include <glm/vec2.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

namespace squall::weather {

/// The stretches of the x axis and of the y axis over which some things lie, seen from above.
class Footprint {
public:
    void add(glm::vec2 min, glm::vec2 max);
    bool isEmpty() const { return stretches_[0].empty(); }
    /// Each stretch is a start and an end. They are in order and apart.
    std::vector<glm::vec2> along(int axis) const;

private:
    std::array<std::vector<glm::vec2>, 2> stretches_;
};

/// Square cells over a map, seen from above. They are numbered along x first, from the lowest x and y. The columns and
/// rows that pass over nothing are left out, so that a distant room costs only its own cells.
struct Grid {
    /// Where columns or rows are left out, at least this many that pass over nothing are kept.
    static constexpr int gap = 4;

    float cellSize = 1;
    int width = 1;
    int height = 1;
    /// For x and for y, where each column or row starts, in cells from the world's origin.
    std::array<std::vector<int>, 2> lines{{{0}, {0}}};

    /// The cells are made larger than asked if there would be more than `maxCells`.
    static Grid covering(const Footprint& footprint, float cellSize, std::size_t maxCells);

    std::size_t size() const { return static_cast<std::size_t>(width) * static_cast<std::size_t>(height); }
    float cellArea() const { return cellSize * cellSize; }
    bool has(glm::ivec2 cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height; }
    std::size_t indexOf(glm::ivec2 cell) const { return static_cast<std::size_t>(cell.y) * width + cell.x; }
    glm::ivec2 cellOf(std::size_t index) const {
        return {static_cast<int>(index) % width, static_cast<int>(index) / width};
    }
    /// The point is slightly off the cell's exact middle, which often lies on a brush's side.
    glm::vec2 centre(std::size_t index) const {
        const glm::ivec2 cell = cellOf(index);
        return (glm::vec2(lines[0][cell.x], lines[1][cell.y]) + 0.5F) * cellSize + glm::vec2(0.3F, 0.2F);
    }
    std::optional<std::size_t> indexAt(glm::vec2 point) const;
    /// A point's distance in cells from the grid's corner. A point over no cell counts as on the next cell's edge.
    glm::vec2 positionOf(glm::vec2 point) const;

    bool operator==(const Grid&) const = default;
};

} // namespace squall::weather
