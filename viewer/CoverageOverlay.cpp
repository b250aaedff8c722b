#include "viewer/CoverageOverlay.h"

#include "weather/analysis/CoveragePicture.h"

namespace squall::viewer {

std::vector<OverlayCell> overlayCells(const weather::Coverage& coverage, std::uint8_t opacity) {
    // Cells are lifted enough to clear a gentle slope.
    const float lift = 1 + coverage.grid.cellSize / 16;
    std::vector<OverlayCell> cells;
    for (std::size_t i = 0; i < coverage.cells.size(); ++i) {
        const weather::CoverageCell& cell = coverage.cells[i];
        if (cell.kind != weather::CoverageKind::NoFloor) {
            bsp::Rgba colour = weather::colourOf(cell.kind);
            colour.a = cell.isReached ? opacity : opacity * 7 / 16;
            cells.push_back({{coverage.grid.centre(i), cell.floorHeight + lift}, coverage.grid.cellSize, colour});
        }
    }
    return cells;
}

} // namespace squall::viewer
