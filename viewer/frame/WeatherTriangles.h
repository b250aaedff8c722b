#pragma once

#include "bsp/Map.h"
#include "viewer/Frame.h"
#include "viewer/Projection.h"
#include "viewer/Scene.h"
#include "viewer/frame/DripStrips.h"
#include "viewer/frame/ParticleQuads.h"
#include "viewer/frame/TranslucentBins.h"

#include <cstdint>
#include <span>
#include <vector>

namespace squall::viewer {

/// Turns drips, rings and particles into triangles, grouped by the translucent surface that they lie behind.
class WeatherTriangles {
public:
    /// The map must outlive this.
    explicit WeatherTriangles(const bsp::Map& map) : quads_(map) {}

    /// Adds to Frame::triangleVertices. A scene without weather adds nothing.
    void build(const Scene& scene, const Projection& view, const TranslucentBins& bins, Frame& frame);
    /// Adds one slot's drips, rings and particles to Frame::translucent.
    void addSlot(std::uint32_t slot, Frame& frame) const;

private:
    struct Seen {
        std::uint32_t index = 0;
        std::uint32_t slot = 0;
        std::uint32_t vertexCount = 0;
    };
    /// The triangles of all drips, of all rings, or of the particles of one batch.
    struct ParticleList {
        TriangleBatch batch;
        /// Each slot's range of Frame::triangleVertices.
        std::vector<bsp::Range> slotRanges;
    };

    template <typename Particle, typename Shape>
    void buildList(ParticleList& list, std::span<const Particle> particles, const Shape& shape, const Projection& view,
                   const TranslucentBins& bins, Frame& frame);

    std::vector<Seen> seen_;
    DripStrips strips_;
    ParticleQuads quads_;
    /// The drips, the rings, and then the particles.
    std::vector<ParticleList> lists_;
};

} // namespace squall::viewer
