#pragma once

#include "bsp/Map.h"
#include "bsp/Texture.h"
#include "viewer/Frame.h"
#include "viewer/Projection.h"
#include "weather/systems/Random.h"

#include <glm/vec3.hpp>

#include <vector>

namespace squall::viewer {

struct BeamEnds {
    glm::vec3 start{0};
    glm::vec3 end{0};
};

/// The farthest that a beam's strip can lie from the middle of its ends.
float beamReach(const bsp::BeamEntity& beam, const BeamEnds& ends);

/// Adds a beam's strip of triangles, which faces the eye and is shaken by `random`. The sprite repeats along it, moved
/// on by `scroll` of its length.
void addBeamStrip(std::vector<TriangleVertex>& triangles, const bsp::BeamEntity& beam, const BeamEnds& ends,
                  bsp::Rgba colour, float scroll, const Projection& view, weather::Random random);

} // namespace squall::viewer
