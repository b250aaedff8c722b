#pragma once

#include "bsp/MeshModel.h"
#include "bsp/assets/ModelFile.h"
#include "bsp/base/ByteReader.h"

namespace squall::bsp {

/// Reads a studio model's bones and sequences into a model that already has its vertices.
void readStudioAnimation(const ByteReader& file, const ModelRequest& request, MeshModel& model);

} // namespace squall::bsp
