#pragma once

#include "bsp/EntityState.h"
#include "bsp/Geometry.h"
#include "bsp/MeshModel.h"

#include <span>

namespace squall::bsp {

/// The frame that an entity shows at a time, from 0 to its sequence's frameCount - 1.
float frameOf(const MeshModel& model, const ModelState& state, double time);

/// Works out each bone's place in model space, between the two keys around `frame`. `bones` has one for each of the
/// model's. Allocates nothing.
void poseBones(const MeshModel& model, const Sequence& sequence, float frame, std::span<Pose> bones);

} // namespace squall::bsp
