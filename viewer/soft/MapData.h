#pragma once

#include "bsp/Map.h"
#include "viewer/Frame.h"
#include "viewer/soft/ColourTables.h"
#include "viewer/soft/FaceGrid.h"
#include "viewer/soft/SurfaceCache.h"
#include "viewer/soft/TextureStore.h"
#include "viewer/soft/kernels/Kernels.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace squall::viewer::soft {

/// The data that all threads draw a map from, kept between frames.
class MapData {
public:
    MapData(const bsp::Map& drawnMap, const Kernels& chosenKernels, std::size_t surfaceCacheBytes);

    void beginFrame(const Frame& frame);
    /// The number of the last frame in which any of the lights changed. `lights` has a bit for each.
    std::uint64_t lastChangeOf(std::uint32_t lights) const;

    const PaletteLookup* palette() const { return tables ? &tables->lookup() : nullptr; }

    const bsp::Map& map;
    const Kernels& kernels;
    /// The colour tables are null in true colour.
    const std::shared_ptr<const ColourTables> tables;
    const TextureStore textures;
    /// The grid of each face, indexed like Map::faces.
    std::vector<FaceGrid> grids;
    SurfaceCache surfaces;

private:
    struct LightHistory {
        DynamicLight light;
        std::uint64_t lastChange = 0;
    };

    std::array<LightHistory, maxDynamicLights> lights_;
    std::uint64_t frameNumber_ = 0;
};

} // namespace squall::viewer::soft
