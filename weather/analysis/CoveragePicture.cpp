#include "weather/analysis/CoveragePicture.h"

#include "bsp/base/Text.h"

#include <algorithm>

namespace squall::weather {
namespace {

constexpr std::uint8_t faintAlpha = 72;

/// A cell's brightness factor, which is below 1 at the foot of a wall or a ledge.
float shadeOf(const Coverage& coverage, glm::ivec2 cell) {
    const Grid& grid = coverage.grid;
    const float own = coverage.cells[grid.indexOf(cell)].floorHeight;
    float rise = 0;
    for (const glm::ivec2 offset : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
        if (grid.has(cell + offset)) {
            const CoverageCell& other = coverage.cells[grid.indexOf(cell + offset)];
            rise = std::max(rise, other.kind == CoverageKind::NoFloor ? 0 : other.floorHeight - own);
        }
    }
    return 1 - 0.25F * std::min(1.0F, rise / (2 * grid.cellSize));
}

} // namespace

std::vector<LegendEntry> coverageLegend() {
    return {
        {CoverageKind::Wet, Text::tr("Wet"), Text::tr("Drips reach a player who stands here.")},
        {CoverageKind::Sheltered, Text::tr("Sheltered"), Text::tr("A roof or a wall keeps the drips off.")},
        {CoverageKind::Rings, Text::tr("Rings"), Text::tr("Drips fall into water and make rings.")},
        {CoverageKind::NeverBorn, Text::tr("Never born"),
         Text::tr("Outdoors, but dry: the drips would start in solid, beyond the sky or below the ground.")},
        {CoverageKind::LostOverWater, Text::tr("Lost over water"),
         Text::tr("The water is part of the world, and the game drops every drip that would fall into it.")},
        {CoverageKind::Indoors, Text::tr("Falling indoors"),
         Text::tr("The spawn height is below the ceiling, so drips are born under the roof.")},
    };
}

bsp::Rgba colourOf(CoverageKind kind) {
    // Okabe and Ito's palette, with a grey.
    constexpr std::array<bsp::Rgba, 7> colours{
        {{0, 114, 178}, {190, 190, 190}, {86, 180, 233}, {240, 228, 66}, {0, 158, 115}, {213, 94, 0}, {0, 0, 0, 0}}};
    return colours[static_cast<std::size_t>(kind)];
}

bsp::Image pictureOf(const Coverage& coverage) {
    const Grid& grid = coverage.grid;
    bsp::Image picture{grid.width, grid.height};
    picture.pixels.reserve(grid.size());
    for (int y = grid.height - 1; y >= 0; --y) {
        for (int x = 0; x < grid.width; ++x) {
            const CoverageCell& cell = coverage.cells[grid.indexOf({x, y})];
            const bsp::Rgba colour = colourOf(cell.kind);
            const auto shaded = [shade = shadeOf(coverage, {x, y})](std::uint8_t channel) {
                return static_cast<std::uint8_t>(static_cast<float>(channel) * shade);
            };
            picture.pixels.push_back({shaded(colour.r), shaded(colour.g), shaded(colour.b),
                                      cell.isReached ? colour.a : std::min(colour.a, faintAlpha)});
        }
    }
    return picture;
}

} // namespace squall::weather
