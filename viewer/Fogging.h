#pragma once

#include "bsp/Map.h"
#include "viewer/Frame.h"
#include "weather/systems/fog/Fog.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace squall::viewer {

/// How a frame's fog falls on one surface, in the form that both renderers evaluate.
struct Fogging {
    weather::FogLaw law = weather::FogLaw::None;
    /// With two passes this is the square root of the fog's colour.
    glm::vec3 colour{0};
    /// For linear fog, the clarity at the eye and its change with depth. For the others, an eighth of the density,
    /// which is squared first for exp2, and of the split law's margin.
    glm::vec2 terms{0};
    bool isTwoPass = false;
};

Fogging foggingOf(const weather::Fog& fog, Blend blend, bool isLightmapped = false);

/// The mean colour of the sky just above the horizon, from 0 to 255. Fog of this colour melts into it.
glm::vec3 horizonColour(const bsp::Map& map);

} // namespace squall::viewer
