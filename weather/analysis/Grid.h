#pragma once

#include "bsp/Geometry.h"

#include <glm/vec2.hpp>

#include <cstddef>
#include <optional>

namespace squall::weather {

/// Square cells over a map, seen from above. They are numbered along x first, from the lowest x and y.
struct Grid {
    /// The corner of the first cell.
    glm::vec2 origin{0};
    float cellSize = 1;
    int width = 1;
    int height = 1;

    /// The cells are made larger than asked if there would be more than `maxCells`.
    static Grid covering(glm::vec2 min, glm::vec2 max, float cellSize, std::size_t maxCells);

    std::size_t size() const { return static_cast<std::size_t>(width) * static_cast<std::size_t>(height); }
    float cellArea() const { return cellSize * cellSize; }
    bool has(glm::ivec2 cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height; }
    std::size_t indexOf(glm::ivec2 cell) const { return static_cast<std::size_t>(cell.y) * width + cell.x; }
    glm::ivec2 cellOf(std::size_t index) const {
        return {static_cast<int>(index) % width, static_cast<int>(index) / width};
    }
    /// The point is slightly off the cell's exact middle, which often lies on a brush's side.
    glm::vec2 centre(std::size_t index) const {
        return origin + (glm::vec2(cellOf(index)) + 0.5F) * cellSize + glm::vec2(0.3F, 0.2F);
    }
    std::optional<std::size_t> indexAt(glm::vec2 point) const;

    bool operator==(const Grid&) const = default;
};

} // namespace squall::weather
