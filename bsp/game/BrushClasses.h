#pragma once

#include "bsp/Map.h"
#include "bsp/ModOverrides.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace squall::bsp {

/// One class of a map's brush entities, and how they spawn.
struct BrushClass {
    /// The classname as displayText gives it.
    std::string name;
    /// Neither the class table nor the mapper has said what the class is, so each entity was judged by its faces.
    bool isGuessed = false;
    /// How many of the class's entities get each Treatment.
    std::array<std::size_t, 3> counts{};
    /// The class's first entity, in Map::brushEntities.
    std::uint32_t first = 0;

    std::size_t count(Treatment treatment) const { return counts[static_cast<std::size_t>(treatment)]; }
};

/// The classes are in the order of their names.
std::vector<BrushClass> brushClassesOf(const Map& map);

} // namespace squall::bsp
