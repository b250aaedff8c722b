#include "weather/analysis/Floors.h"

#include "bsp/base/Parallel.h"
#include "bsp/game/GameRules.h"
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

constexpr std::size_t maxCells = 1 << 20;
/// The first few faces of an entity are enough to judge it by, and a hostile map has millions.
constexpr std::size_t maxJudgedFaces = 64;

/// The part of a row of cells that lies under or over a face.
struct FaceStrip {
    float fromX = std::numeric_limits<float>::max();
    float toX = std::numeric_limits<float>::lowest();
    bsp::Plane plane;
};

/// A face that is not upright.
struct FlatFace {
    const bsp::Face* face;
    float fromY;
    float toY;
};

/// What tells the sky from a roof.
struct Skies {
    explicit Skies(const bsp::Map& map) {
        for (const bsp::Texture& texture : map.textures) {
            isNamedSky.push_back(map.overrides.skyTextures.contains(bsp::skyTextureKey(texture.name)));
        }
        for (const bsp::Face& face : map.world().faces.of(map.faces)) {
            const bool isCeiling = face.plane.normal.z < 0;
            const bool isSky = face.surface == bsp::SurfaceType::Sky || (isCeiling && isNamedSky[face.texture]);
            if (face.vertices.count >= 3 && std::abs(face.plane.normal.z) > 0.01F &&
                (isSky || (isCeiling && map.sky.room))) {
                const bsp::Box box = bsp::boundsOf(face.vertices.of(map.vertices));
                (isSky ? faces : ceilings).push_back({&face, box.min.y, box.max.y});
            }
        }
    }

    /// For each texture, whether the mapper has named it as sky.
    std::vector<bool> isNamedSky;
    std::vector<FlatFace> faces;
    /// The world's other ceilings. They are listed only for a map with a sky room, which shows where there is none.
    std::vector<FlatFace> ceilings;
};

FaceStrip stripOf(const bsp::Map& map, const bsp::Face& face, float y) {
    FaceStrip strip{.plane = face.plane};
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

std::vector<FaceStrip> stripsOf(const bsp::Map& map, std::span<const FlatFace> faces, float y) {
    std::vector<FaceStrip> strips;
    for (const FlatFace& flat : faces) {
        if (flat.fromY <= y && y < flat.toY && strips.size() < maxThingsPerRow) {
            strips.push_back(stripOf(map, *flat.face, y));
        }
    }
    return strips;
}

bool hasFaceAt(std::span<const FaceStrip> strips, glm::vec3 point) {
    return std::ranges::any_of(strips, [point](const FaceStrip& strip) {
        return strip.fromX <= point.x && point.x <= strip.toX && std::abs(strip.plane.distanceTo(point)) < 0.5F;
    });
}

template <typename Test>
bool hasUnderside(const bsp::Map& map, std::int32_t brushEntity, const Test& test) {
    const auto faces = map.models[map.brushEntities[brushEntity].model].faces.of(map.faces);
    return std::ranges::any_of(faces.first(std::min(faces.size(), maxJudgedFaces)),
                               [&](const bsp::Face& face) { return face.plane.normal.z < -0.5F && test(face); });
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
        const auto hidesSky = [&map](const bsp::Face& face) { return !map.textures[face.texture].hasHoles; };
        return hasUnderside(map, stratum.brushEntity, hidesSky) ? Cover::Opaque : Cover::Open;
    }
    return state.appearance.mode == bsp::RenderMode::Normal ? Cover::Opaque : Cover::Glass;
}

/// Finds the floors along one row of cells.
class RowScanner {
public:
    RowScanner(const bsp::Map& map, const Skies& skies, const bsp::Box& extent, float y)
        : map_(map), skies_(skies), column_(map, extent), skyStrips_(stripsOf(map, skies.faces, y)),
          ceilingStrips_(stripsOf(map, skies.ceilings, y)), liquidsStopRain_(bsp::rulesOf(map).liquidsStopRain) {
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
                next.losesDrips = stratum.contents == Contents::Water && stratum.brushEntity < 0 && !liquidsStopRain_;
            } else if (bsp::stopsTrace(stratum.contents)) {
                if (next.ceiling - stratum.top >= leastHeadroom && stratum.contents != Contents::SolidSky &&
                    !hasFaceAt(skyStrips_, {point, stratum.top}) && floors.size() < end) {
                    next.z = stratum.top;
                    next.surface = std::max(next.surface, stratum.top);
                    next.brushEntity = stratum.brushEntity;
                    next.isSteep = stratum.normalZ < bsp::walkableSlope;
                    floors.push_back(next);
                }
                const bool isSky = showsSky(stratum, point);
                const Cover cover = coverOf(map_, stratum);
                next.isOutdoors = isSky || (next.isOutdoors && cover == Cover::Open);
                next.isSkylit = isSky || (next.isSkylit && cover != Cover::Opaque);
                next.ceiling = next.birthLimit = stratum.bottom;
                next.roof = stratum.brushEntity;
                next.surface = dry;
                next.losesDrips = false;
            }
        }
    }

private:
    /// Whether a player under this solid stratum sees the sky on it.
    bool showsSky(const Stratum& stratum, glm::vec2 point) const {
        const glm::vec3 underside(point, stratum.bottom);
        if (stratum.contents == Contents::SolidSky || hasFaceAt(skyStrips_, underside)) {
            return true;
        }
        if (stratum.brushEntity >= 0) {
            return !map_.overrides.skyTextures.empty() &&
                   hasUnderside(map_, stratum.brushEntity,
                                [this](const bsp::Face& face) { return skies_.isNamedSky[face.texture]; });
        }
        return map_.sky.room && ceilingStrips_.size() < maxThingsPerRow && !hasFaceAt(ceilingStrips_, underside);
    }

    const bsp::Map& map_;
    const Skies& skies_;
    Column column_;
    std::vector<FaceStrip> skyStrips_;
    std::vector<FaceStrip> ceilingStrips_;
    bool liquidsStopRain_;
    std::vector<std::uint32_t> brushEntities_;
};

} // namespace

const Floor* Floors::under(glm::vec3 point) const {
    if (const std::optional<std::size_t> cell = grid.indexAt(point)) {
        for (const Floor& floor : in(*cell)) {
            if (floor.z < point.z && point.z < floor.ceiling) {
                return &floor;
            }
        }
    }
    return nullptr;
}

bsp::Box extentOf(const bsp::Map& map) {
    std::optional<bsp::Box> extent;
    for (const bsp::Face& face : map.world().faces.of(map.faces)) {
        if (face.vertices.count > 0) {
            const bsp::Box box = bsp::boundsOf(face.vertices.of(map.vertices));
            extent = extent ? joined(*extent, box) : box;
        }
    }
    return extent.value_or(map.world().bounds);
}

Grid gridOverFloors(const bsp::Map& map, float cellSize) {
    Footprint footprint;
    for (const bsp::Face& face : map.world().faces.of(map.faces)) {
        if (face.vertices.count > 0 && face.surface != bsp::SurfaceType::Sky) {
            const bsp::Box box = bsp::boundsOf(face.vertices.of(map.vertices));
            footprint.add(box.min, box.max);
        }
    }
    if (footprint.isEmpty()) {
        const bsp::Box extent = extentOf(map);
        footprint.add(extent.min, extent.max);
    }
    for (const bsp::BrushState& state : map.spawnStates.brushes) {
        if (state.isSentToClient && bsp::stopsTrace(state.contents)) {
            footprint.add(state.bounds.min, state.bounds.max);
        }
    }
    return Grid::covering(footprint, cellSize, maxCells);
}

Floors findFloors(const bsp::Map& map, const bsp::Box& extent, const Grid& grid, const std::stop_token& stop) {
    const Skies skies(map);
    std::vector<std::vector<Floor>> rows(grid.height);
    parallelFor(rows.size(), [&](std::size_t row) {
        const std::size_t first = row * grid.width;
        if (stop.stop_requested()) {
            return;
        }
        RowScanner scanner(map, skies, extent, grid.centre(first).y);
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
