#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <span>

namespace squall::bsp {

/// One place in a face's lightmaps. With no face it is black.
struct Luxel {
    const Face* face = nullptr;
    /// Counted row by row.
    std::uint32_t index = 0;
};

/// The luxel by which the games light what stands at a point. Allocates nothing.
Luxel luxelBelow(const Map& map, const EntityStates& states, glm::vec3 point);

/// The sum over the luxel's styles, each rounded down, up to 255. A style weighs 1 at the letter 'm'.
glm::vec3 colourOf(const Map& map, Luxel luxel, std::span<const float, 256> styleWeights);

} // namespace squall::bsp
