#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "viewer/Frame.h"

#include <cstddef>

namespace squall::viewer {

/// Which of `count` frames shows at a time.
std::size_t frameAt(double time, double framesPerSecond, std::size_t count);

/// Sets the frame's style weights and shown textures for its time.
void animate(const bsp::Map& map, const bsp::EntityStates& states, Frame& frame);

} // namespace squall::viewer
