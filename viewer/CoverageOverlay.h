#pragma once

#include "viewer/Scene.h"

#include <vector>

namespace squall::weather {
struct Coverage;
}

namespace squall::viewer {

/// Makes Scene::cells: a square in the legend's colour on each floor.
std::vector<OverlayCell> overlayCells(const weather::Coverage& coverage);

} // namespace squall::viewer
