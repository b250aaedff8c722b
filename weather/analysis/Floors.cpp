#include "weather/analysis/Floors.h"

#include "bsp/base/Parallel.h"
#include "bsp/game/Player.h"
#include "weather/analysis/Column.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace squall::weather {
namespace {

using bsp::Contents;

/// These caps bound the time and memory that a hostile map can take.
constexpr std::size_t maxThingsPerRow = 2048;
constexpr std::size_t maxFloorsPerCell = 16;

/// The part of a row of cells that lies under or over a sky face.
struct SkyStrip {
    float fromX = std::numeric_limits<float>::max();
    float toX = std::numeric_limits<float>::lowest();
    bsp::Plane plane;
};

struct SkyFace {
    const bsp::Face* face;
    float fromY;
    float toY;
};

std::vector<SkyFace> findSkyFaces(const bsp::Map& map) {
    std::vector<SkyFace> found;
    for (const bsp::Face& face : map.world().faces.of(map.faces)) {
        if (face.surface == bsp::SurfaceType::Sky && face.vertices.count >= 3 &&
            std::abs(face.plane.normal.z) > 0.01F) {
            const auto [low, high] = std::ranges::minmax(face.vertices.of(map.vertices), {},
                                                         [](const glm::vec3& vertex) { return vertex.y; });
            found.push_back({&face, low.y, high.y});
        }
    }
    return found;
}

SkyStrip stripOf(const bsp::Map& map, const bsp::Face& face, float y) {
    SkyStrip strip{.plane = face.plane};
    const auto vertices = face.vertices.of(map.vertices);
    glm::vec3 from = vertices.back();
    for (const glm::vec3& to : vertices) {
        if ((from.y <= y) != (to.y <= y)) {
            const float x = glm::mix(from.x, to.x, (y - from.y) / (to.y - from.y));
            strip.fromX = std::min(strip.fromX, x);
            strip.toX = std::max(strip.toX, x);
        }
        from = to;
    }
    return strip;
}

/// How a solid stratum looks from below.
enum class Cover : std::uint8_t { Open, Glass, Opaque };

Cover coverOf(const bsp::Map& map, const Stratum& stratum) {
    if (stratum.contents == Contents::Window) {
        return Cover::Glass;
    }
    if (stratum.brushEntity < 0) {
        return Cover::Opaque;
    }
    const bsp::BrushState& state = map.spawnStates.brushes[stratum.brushEntity];
    if (!state.isDrawn()) {
        return Cover::Open;
    }
    if (state.appearance.mode == bsp::RenderMode::Solid) {
        const auto hidesSky = [&map](const bsp::Face& face) {
            return face.plane.normal.z < -0.5F && !map.textures[face.texture].hasHoles;
        };
        // The first few faces are enough to judge by, and a hostile map has millions.
        const auto faces = map.models[map.brushEntities[stratum.brushEntity].model].faces.of(map.faces);
        return std::ranges::any_of(faces.first(std::min<std::size_t>(faces.size(), 64)), hidesSky) ? Cover::Opaque
                                                                                                   : Cover::Open;
    }
    return state.appearance.mode == bsp::RenderMode::Normal ? Cover::Opaque : Cover::Glass;
}

/// Finds the floors along one row of cells.
class RowScanner {
public:
    RowScanner(const bsp::Map& map, std::span<const SkyFace> skyFaces, float y) : map_(map), column_(map) {
        for (const SkyFace& sky : skyFaces) {
            if (sky.fromY <= y && y < sky.toY && skyStrips_.size() < maxThingsPerRow) {
                skyStrips_.push_back(stripOf(map, *sky.face, y));
            }
        }
        for (std::uint32_t index = 0; index < map.brushEntities.size() && brushEntities_.size() < maxThingsPerRow;
             ++index) {
            const bsp::BrushState& state = map.spawnStates.brushes[index];
            if (state.contents != Contents::Empty && state.isSentToClient && state.bounds.min.y <= y &&
                y <= state.bounds.max.y) {
                brushEntities_.push_back(index);
            }
        }
    }

    void scan(std::size_t cell, glm::vec2 point, std::vector<Floor>& floors) {
        const std::span<const Stratum> strata = column_.cut(point, brushEntities_);
        if (strata.empty()) {
            return;
        }
        const std::size_t end = floors.size() + maxFloorsPerCell;
        constexpr float dry = std::numeric_limits<float>::lowest();
        Floor next{.cell = static_cast<std::uint32_t>(cell), .surface = dry};
        next.ceiling = next.birthLimit = strata.front().top;
        for (const Stratum& stratum : strata) {
            if (stratum.contents == Contents::Sky) {
                next.isOutdoors = next.isSkylit = true;
                next.ceiling = stratum.bottom;
                next.roof = -1;
            } else if (bsp::isLiquid(stratum.contents)) {
                next.surface = std::max(next.surface, stratum.top);
            } else if (bsp::stopsTrace(stratum.contents)) {
                if (next.ceiling - stratum.top >= leastHeadroom && stratum.contents != Contents::SolidSky &&
                    !isSkyFace({point, stratum.top}) && floors.size() < end) {
                    next.z = stratum.top;
                    next.surface = std::max(next.surface, stratum.top);
                    next.brushEntity = stratum.brushEntity;
                    next.isSteep = stratum.normalZ < bsp::walkableSlope;
                    floors.push_back(next);
                }
                const bool isSky = stratum.contents == Contents::SolidSky || isSkyFace({point, stratum.bottom});
                const Cover cover = coverOf(map_, stratum);
                next.isOutdoors = isSky || (next.isOutdoors && cover == Cover::Open);
                next.isSkylit = isSky || (next.isSkylit && cover != Cover::Opaque);
                next.ceiling = next.birthLimit = stratum.bottom;
                next.roof = stratum.brushEntity;
                next.surface = dry;
            }
        }
    }

private:
    bool isSkyFace(glm::vec3 point) const {
        return std::ranges::any_of(skyStrips_, [point](const SkyStrip& strip) {
            return strip.fromX <= point.x && point.x <= strip.toX && std::abs(strip.plane.distanceTo(point)) < 0.5F;
        });
    }

    const bsp::Map& map_;
    Column column_;
    std::vector<SkyStrip> skyStrips_;
    std::vector<std::uint32_t> brushEntities_;
};

} // namespace

Floors findFloors(const bsp::Map& map, const Grid& grid, const std::stop_token& stop) {
    const std::vector<SkyFace> skyFaces = findSkyFaces(map);
    std::vector<std::vector<Floor>> rows(grid.height);
    parallelFor(rows.size(), [&](std::size_t row) {
        const std::size_t first = row * grid.width;
        if (stop.stop_requested()) {
            return;
        }
        RowScanner scanner(map, skyFaces, grid.centre(first).y);
        for (std::size_t cell = first; cell < first + grid.width; ++cell) {
            scanner.scan(cell, grid.centre(cell), rows[row]);
        }
    });

    Floors floors{.grid = grid, .starts = std::vector<std::uint32_t>(grid.size() + 1)};
    for (const std::vector<Floor>& row : rows) {
        floors.all.insert(floors.all.end(), row.begin(), row.end());
        for (const Floor& floor : row) {
            ++floors.starts[floor.cell + 1];
        }
    }
    std::partial_sum(floors.starts.begin(), floors.starts.end(), floors.starts.begin());
    return floors;
}

} // namespace squall::weather
