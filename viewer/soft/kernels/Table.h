#pragma once

// The kernels are written once, for lanes of any width. A source file defines Floats, Ints, Mask and their functions
// for its instruction set, then includes this.

#include "viewer/soft/kernels/Blending.h"
#include "viewer/soft/kernels/Fog.h"
#include "viewer/soft/kernels/Lighting.h"
#include "viewer/soft/kernels/Meshes.h"
#include "viewer/soft/kernels/Sampling.h"
#include "viewer/soft/kernels/Scanning.h"

namespace squall::viewer::soft {
namespace {

static_assert(rowPadding % laneCount == 0);

constexpr Kernels kernelTable{.scanEdges = scanEdges,
                              .fillDepth = fillDepth,
                              .trimHidden = trimHidden,
                              .fill = fill,
                              .sampleClamped = sampleClamped,
                              .sampleTiled = sampleTiled,
                              .sampleSkyBox = sampleSkyBox,
                              .sampleSkyLayers = sampleSkyLayers,
                              .buildSurface = buildSurface,
                              .sampleLit = sampleLit,
                              .shadeMesh = shadeMesh,
                              .fog = fog,
                              .blend = blend,
                              .expandPalette = expandPalette,
                              .copyOpaque = copyOpaque};

} // namespace
} // namespace squall::viewer::soft
