#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "bsp/MeshModel.h"
#include "bsp/Texture.h"

#include <glm/vec3.hpp>

namespace squall::test {

/// A skin of 64 by 64 texels, of one colour on the left and another on the right. A colour with alpha 0 is a hole.
bsp::Skin skinOf(bsp::Rgba left, bsp::Rgba right);

/// A square of 32 units around the origin that faces -x. Its one sequence has two frames, between which it slides by
/// 64 units along y, on a bone or by keys for its vertices.
bsp::MeshModel squareModel(const bsp::Skin& skin, bool isAlias = false);

/// Adds an entity that shows the model, standing still, and returns its state in Map::spawnStates.
bsp::ModelState& addModel(bsp::Map& map, bsp::MeshModel model, glm::vec3 origin);

} // namespace squall::test
