#pragma once

#include "bsp/Map.h"
#include "viewer/Fogging.h"
#include "viewer/Frame.h"
#include "viewer/soft/ColourTables.h"
#include "viewer/soft/FaceGrid.h"
#include "viewer/soft/SurfaceCache.h"
#include "viewer/soft/TextureStore.h"
#include "viewer/soft/kernels/Kernels.h"
#include "viewer/soft/kernels/Raster.h"
#include "weather/systems/fog/Fog.h"

#include <glm/vec3.hpp>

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

    void beginFrame(const Frame& frame, const Rays& rays);
    /// The number of the last frame in which any of the lights changed. `lights` has a bit for each.
    std::uint64_t lastChangeOf(std::uint32_t lights) const;

    /// Null if the frame's bands are in true colour. In fog they always are, since a palette has too few shades for it.
    const PaletteLookup* palette() const { return tables && !fog_.isOn() ? &tables->lookup() : nullptr; }
    /// How the frame's fog falls on a face or a mesh, whose pixels are in the map's palette if it has one.
    FogPaint fogFor(Blend blend, Gradient invDepth, bool isLightmapped = false) const {
        return {.fogging = foggings_[blend == Blend::Additive ? 0
                                     : isLightmapped          ? 1
                                                              : 2],
                .invDepth = invDepth,
                .rays = rays_,
                .palette = tables ? tables->lookup().colours : nullptr};
    }
    const weather::Fog& fog() const { return fog_; }

    const bsp::Map& map;
    const Kernels& kernels;
    /// The colour tables are null in true colour.
    const std::shared_ptr<const ColourTables> tables;
    const TextureStore textures;
    /// The grid of each face, indexed like Map::faces.
    std::vector<FaceGrid> grids;
    SurfaceCache surfaces;
    /// FogPaint::meanTexel for each of the map's textures. Empty until a frame has fog of two passes.
    std::vector<glm::vec3> meanTexels;

private:
    struct LightHistory {
        DynamicLight light;
        std::uint64_t lastChange = 0;
    };

    std::array<LightHistory, maxDynamicLights> lights_;
    std::uint64_t frameNumber_ = 0;
    weather::Fog fog_;
    /// For additive, lightmapped and other surfaces.
    std::array<Fogging, 3> foggings_;
    Rays rays_;
};

} // namespace squall::viewer::soft
