#pragma once

#include "bsp/Contents.h"
#include "bsp/Geometry.h"
#include "bsp/Map.h"

#include <glm/vec3.hpp>

namespace squall::test {

/// A map that is empty above z = 0 and solid below, with no file behind it.
inline bsp::Map openSpace() {
    bsp::Map map;
    const bsp::Box bounds{glm::vec3(-4096), glm::vec3(4096)};
    map.leaves = {{.contents = bsp::Contents::Solid}, {.contents = bsp::Contents::Empty, .bounds = bounds}};
    map.leaves[1].bounds.min.z = 0;
    map.nodes = {{.children = {~1, ~0}, .bounds = bounds}};
    map.models = {{.bounds = bounds, .root = 0}};
    return map;
}

} // namespace squall::test
