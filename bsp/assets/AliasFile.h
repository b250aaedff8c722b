#pragma once

#include "bsp/MeshModel.h"
#include "bsp/assets/ModelFile.h"
#include "bsp/base/ByteReader.h"

namespace squall::bsp {

// Both readers take a file whose magic and version have been checked.

MeshModel readQuakeModel(const ByteReader& file, const ModelRequest& request);
MeshModel readQuake2Model(const ByteReader& file, const ModelRequest& request);

} // namespace squall::bsp
