#pragma once

#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "weather/analysis/Grid.h"

#include <glm/vec2.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

namespace squall::weather {

/// The height of a crouching player, less a little for slopes.
inline constexpr float leastHeadroom = 32;

/// A surface at a cell's centre with room for a player above it.
struct Floor {
    std::uint32_t cell = 0;
    float z = 0;
    /// The z of the top of the liquid on the floor; equal to `z` on a dry floor.
    float surface = 0;
    /// The underside of the roof or the sky.
    float ceiling = 0;
    /// Drips born below this height fall to the floor. It is above the ceiling where sky brushes let drips through.
    float birthLimit = 0;
    /// The brush entity that is the floor, and the one that is the ceiling, in Map::brushEntities; else -1.
    std::int32_t brushEntity = -1;
    std::int32_t roof = -1;
    /// Nothing lies between the floor and the sky but gratings, foliage and invisible entities.
    bool isOutdoors = false;
    /// The sky can be seen from the floor, either directly or through glass.
    bool isSkylit = false;
    bool isSteep = false;
    /// The floor lies under Half-Life's world water, over which the game drops every drip.
    bool losesDrips = false;
    /// A player can get here. Only a Survey sets this.
    bool isReached = false;
};

/// Every floor of every cell, in the order of the cells and from the top down.
struct Floors {
    Grid grid;
    std::vector<Floor> all;
    /// The index in `all` at which each cell's floors start, and then the end of the last cell's.
    std::vector<std::uint32_t> starts;

    std::span<const Floor> in(std::size_t cell) const {
        return {all.data() + starts[cell], all.data() + starts[cell + 1]};
    }
    /// A cell outside the grid has no floors.
    std::span<const Floor> at(glm::ivec2 cell) const {
        return grid.has(cell) ? in(grid.indexOf(cell)) : std::span<const Floor>();
    }
    /// The floor that a point hangs over, or null.
    const Floor* under(glm::vec3 point) const;
};

/// The box of the world's faces. The bounds in the file can be far wider, since they count brushes that left no face.
bsp::Box extentOf(const bsp::Map& map);

/// Cells over all that could be a floor. They are larger than asked only if more than a million would be needed.
Grid gridOverFloors(const bsp::Map& map, float cellSize);

/// `extent` is what extentOf gives. Uses all cores. If it is stopped, some cells are left without their floors.
Floors findFloors(const bsp::Map& map, const bsp::Box& extent, const Grid& grid, const std::stop_token& stop);

} // namespace squall::weather
