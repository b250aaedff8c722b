#include "weather/analysis/Grid.h"

#include "bsp/base/Limits.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace squall::weather {
namespace {

/// The first line and the end of each run of lines over these stretches.
std::vector<glm::ivec2> runsOver(const std::vector<glm::vec2>& stretches, float cellSize) {
    std::vector<glm::ivec2> runs;
    for (const glm::vec2 stretch : stretches) {
        const glm::ivec2 run(std::floor(stretch[0] / cellSize), std::ceil(stretch[1] / cellSize));
        if (!runs.empty() && run[0] <= runs.back()[1] + Grid::gap) {
            runs.back()[1] = run[1];
            continue;
        }
        if (!runs.empty()) {
            runs.back()[1] += Grid::gap;
        }
        runs.push_back(run);
    }
    return runs;
}

std::size_t lineCount(const std::vector<glm::ivec2>& runs) {
    std::size_t count = 0;
    for (const glm::ivec2 run : runs) {
        count += run[1] - run[0];
    }
    return std::max<std::size_t>(count, 1);
}

std::vector<int> linesOf(const std::vector<glm::ivec2>& runs) {
    std::vector<int> lines;
    for (const glm::ivec2 run : runs) {
        for (int line = run[0]; line < run[1]; ++line) {
            lines.push_back(line);
        }
    }
    lines.resize(lineCount(runs));
    return lines;
}

/// The index of the first line that does not end before `cells`, and whether `cells` lies in that line.
std::pair<int, bool> findLine(const std::vector<int>& lines, float cells) {
    const auto line =
        std::ranges::lower_bound(lines, std::floor(cells), {}, [](int one) { return static_cast<float>(one); });
    return {static_cast<int>(line - lines.begin()), line != lines.end() && static_cast<float>(*line) <= cells};
}

} // namespace

void Footprint::add(glm::vec2 min, glm::vec2 max) {
    for (int axis = 0; axis < 2; ++axis) {
        const glm::vec2 stretch = glm::clamp(glm::vec2(min[axis], max[axis]), -limits::coordinate, limits::coordinate);
        std::vector<glm::vec2>& all = stretches_[axis];
        // Things that come one after another mostly touch, which keeps the list short.
        if (!all.empty() && stretch[0] <= all.back()[1] && all.back()[0] <= stretch[1]) {
            all.back() = {std::min(all.back()[0], stretch[0]), std::max(all.back()[1], stretch[1])};
        } else if (stretch[0] <= stretch[1]) {
            all.push_back(stretch);
        }
    }
}

std::vector<glm::vec2> Footprint::along(int axis) const {
    std::vector<glm::vec2> sorted = stretches_[axis];
    std::ranges::sort(sorted, {}, [](glm::vec2 stretch) { return stretch[0]; });
    std::vector<glm::vec2> merged;
    for (const glm::vec2 stretch : sorted) {
        if (!merged.empty() && stretch[0] <= merged.back()[1]) {
            merged.back()[1] = std::max(merged.back()[1], stretch[1]);
        } else {
            merged.push_back(stretch);
        }
    }
    return merged;
}

Grid Grid::covering(const Footprint& footprint, float cellSize, std::size_t maxCells) {
    const std::array stretches{footprint.along(0), footprint.along(1)};
    for (float size = std::min(1e8F, std::max(1.0F, cellSize));; size *= 1.25F) {
        const std::vector<glm::ivec2> columns = runsOver(stretches[0], size);
        const std::vector<glm::ivec2> rows = runsOver(stretches[1], size);
        if (lineCount(columns) * lineCount(rows) <= maxCells) {
            return {size,
                    static_cast<int>(lineCount(columns)),
                    static_cast<int>(lineCount(rows)),
                    {linesOf(columns), linesOf(rows)}};
        }
    }
}

std::optional<std::size_t> Grid::indexAt(glm::vec2 point) const {
    const auto [x, hasX] = findLine(lines[0], point.x / cellSize);
    const auto [y, hasY] = findLine(lines[1], point.y / cellSize);
    return hasX && hasY ? std::optional(indexOf({x, y})) : std::nullopt;
}

glm::vec2 Grid::positionOf(glm::vec2 point) const {
    glm::vec2 position = point / cellSize;
    for (int axis = 0; axis < 2; ++axis) {
        const auto [line, isInside] = findLine(lines[axis], position[axis]);
        position[axis] = static_cast<float>(line) + (isInside ? glm::fract(position[axis]) : 0);
    }
    return position;
}

} // namespace squall::weather
