#pragma once

#include "bsp/Map.h"
#include "bsp/Texture.h"
#include "viewer/Frame.h"
#include "viewer/Projection.h"
#include "viewer/Scene.h"
#include "viewer/frame/Shapes.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace squall::viewer {

struct ParticleQuad {
    Quad corners;
    glm::vec3 centre{0};
    bsp::Rgba colour;
    float depth = 0;
    /// An index in ParticleQuads::batches().
    std::uint32_t batch = 0;
};

/// Shapes the particles of Featureful and Counter-Strike that are in view. The map must outlive it.
class ParticleQuads {
public:
    explicit ParticleQuads(const bsp::Map& map) : map_(map) {}

    void build(const Scene& scene, const Projection& view, const FrameAnimation& animation);
    /// A batch for each sprite and blend, in drawing order. Their vertices are not set.
    const std::vector<TriangleBatch>& batches() const { return batches_; }
    /// One batch's quads, from far to near.
    std::span<const ParticleQuad> quadsOf(std::uint32_t batch) const;

private:
    void findBatches(const Scene& scene);
    void dropOverBudget(const Projection& view, glm::vec2 size);

    const bsp::Map& map_;
    std::vector<TriangleBatch> batches_;
    /// The batch of each kind of each emitter.
    std::vector<std::uint32_t> batchOf_;
    std::vector<ParticleQuad> quads_;
    /// The area that each batch covers, in screens.
    std::vector<float> screens_;
};

} // namespace squall::viewer
