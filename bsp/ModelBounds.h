#pragma once

#include "bsp/EntityState.h"
#include "bsp/Geometry.h"
#include "bsp/MeshModel.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace squall::bsp {

/// The smallest upright box around a box that is turned and moved.
Box posedBox(const Box& box, const Pose& pose);

/// For each bone, the box in its own space around its vertices, if it has any.
using BoneBoxes = std::vector<std::optional<Box>>;
BoneBoxes boneBoxes(const MeshModel& model);

/// A box in model space that holds every vertex throughout a sequence, between its keys too.
Box sequenceBounds(const MeshModel& model, const BoneBoxes& boxes, const Sequence& sequence);

/// Whether any frame of a sequence differs from its first.
bool moves(const Sequence& sequence);

/// The smallest box in world space around one body of a model, as it stands in the state's first frame.
Box stillBounds(const MeshModel& model, std::int32_t body, const ModelState& state);

} // namespace squall::bsp
