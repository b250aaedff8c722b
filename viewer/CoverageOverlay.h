#pragma once

#include "viewer/Scene.h"

#include <cstdint>
#include <vector>

namespace squall::weather {
struct Coverage;
}

namespace squall::viewer {

/// Makes Scene::cells: a square in the legend's colour on each floor. Floors that no player reaches are fainter than
/// `opacity`.
std::vector<OverlayCell> overlayCells(const weather::Coverage& coverage, std::uint8_t opacity = 128);

} // namespace squall::viewer
