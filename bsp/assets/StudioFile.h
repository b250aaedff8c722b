#pragma once

#include "bsp/MeshModel.h"
#include "bsp/assets/ModelFile.h"
#include "bsp/base/ByteReader.h"

namespace squall::bsp {

/// Reads a studio model whose magic and version have been checked.
MeshModel readStudioModel(const ByteReader& file, const ModelRequest& request);

} // namespace squall::bsp
