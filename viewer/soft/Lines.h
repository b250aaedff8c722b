#pragma once

#include "viewer/soft/ScreenList.h"
#include "viewer/soft/kernels/Kernels.h"
#include "viewer/soft/kernels/Raster.h"

namespace squall::viewer::soft {

/// Blends the part of a line, one pixel wide, that lies in a band of true colour.
void drawLine(const ScreenLine& line, RowRange rows, int width, const BandBuffers& buffers);

} // namespace squall::viewer::soft
