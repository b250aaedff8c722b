#include "viewer/frame/WeatherTriangles.h"

#include "viewer/WeatherSprites.h"
#include "viewer/frame/Shapes.h"
#include "weather/systems/buzer/Simulation.h"

#include <limits>
#include <numbers>
#include <utility>

namespace squall::viewer {

namespace {

using weather::Drip;
using weather::Ring;

constexpr bsp::Rgba gameColour{255, 255, 255};

/// The base of the rain, snow and ring shapes. Each of them adds vertexCount, radius and write.
struct ParticleShape {
    const Projection& view;
    const weather::Simulation& simulation;
    bool isHighlighted = false;

    glm::vec3 centre(const Drip& drip) const {
        return drip.position +
               glm::vec3(drip.velocity, -simulation.weather().fallSpeed()) * simulation.secondsSinceStep();
    }
    static glm::vec3 centre(const Ring& ring) { return ring.position; }
    float pixelSizeAt(glm::vec3 point) const { return view.depthOf(point) / view.focalLength(); }
};

struct RainShape : ParticleShape {
    const DripStrips& strips;
    float halfLength = simulation.profile().dripHalfLength;
    float halfWidth = simulation.profile().dripHalfWidth;

    std::uint32_t vertexCount(const Drip& drip) const { return stripOf(drip) != nullptr ? quadVertexCount : 3; }
    glm::vec3 toTip(const Drip& drip) const { return glm::vec3(drip.velocity / 900.0F, -1) * halfLength; }
    float radius(const Drip& drip) const {
        const glm::vec3 tip = glm::abs(toTip(drip));
        return tip.x + tip.y + halfLength + halfWidth;
    }

    /// The horizontal unit vector across a drip, which turns the drip to face the player.
    glm::vec3 sideAt(glm::vec3 middle) const {
        const glm::vec2 toPlayer = simulation.playerOrigin() - middle;
        const float distance = glm::length(toPlayer);
        return distance > 0 ? glm::vec3(-toPlayer.y, toPlayer.x, 0) / distance : glm::vec3(1, 0, 0);
    }

    const DripStrip* stripOf(const Drip& drip) const {
        if (isHighlighted) {
            return nullptr;
        }
        const glm::vec3 middle = centre(drip);
        const glm::vec3 offset = middle - view.eye();
        const glm::vec3 tip = toTip(drip);
        const glm::vec3 normal = glm::cross(sideAt(middle), tip);
        const float reach = glm::length(tip);
        // A pixel covers most of the drip at its farthest, most oblique part. The normal's length cancels out of v.
        const float pixel = (view.depthOf(middle) + reach) * (glm::length(offset) + reach) /
                            (view.focalLength() * std::abs(glm::dot(offset, normal)) + 1e-3F);
        return strips.find(glm::vec2(reach / (2 * halfWidth), 0.5F) * pixel);
    }

    void write(TriangleVertex* out, const Drip& drip) const {
        const glm::vec3 middle = centre(drip);
        const float half = isHighlighted ? std::max(0.5F, 1.2F * pixelSizeAt(middle)) : halfWidth;
        const glm::vec3 side = sideAt(middle) * half;
        const glm::vec3 tip = toTip(drip);
        const bsp::Rgba colour = isHighlighted ? highlightColour : withAlpha(gameColour, drip.alpha);
        const auto at = [&](float u, float v) {
            return TriangleVertex{middle + tip * (2 * v - 1) + side * (1 - 2 * u), {u, v}, colour};
        };
        if (const DripStrip* strip = stripOf(drip)) {
            out[0] = out[3] = at(strip->min.x, strip->min.y);
            out[1] = at(strip->max.x, strip->min.y);
            out[2] = out[4] = at(strip->max.x, strip->max.y);
            out[5] = at(strip->min.x, strip->max.y);
        } else {
            out[0] = at(0, 0);
            out[1] = at(0.5F, 1);
            out[2] = at(1, 0);
        }
    }
};

struct SnowShape : ParticleShape {
    static constexpr float halfSize = 3;
    static constexpr float fadeDepth = 80;

    static std::uint32_t vertexCount(const Drip& /*flake*/) { return quadVertexCount; }
    static float radius(const Drip& /*flake*/) { return 1.5F * halfSize; }

    void write(TriangleVertex* out, const Drip& flake) const {
        glm::vec3 middle = centre(flake);
        middle.z = std::max(middle.z, flake.deathHeight);
        if (isHighlighted) {
            const float half = std::max(1.2F, 1.2F * pixelSizeAt(middle));
            writeQuad(out, quadAround(middle, (view.right() + view.up()) * half, (view.right() - view.up()) * half),
                      highlightColour);
        } else {
            const float fade = std::min(1.0F, (simulation.weather().height - middle.z) / fadeDepth);
            writeQuad(out, quadAround(middle, view.right() * halfSize, view.up() * -halfSize),
                      withAlpha(gameColour, flake.alpha * fade));
        }
    }
};

struct RingShape : ParticleShape {
    static constexpr std::uint32_t highlightSides = 12;

    std::uint32_t vertexCount(const Ring& /*ring*/) const {
        return quadVertexCount * (isHighlighted ? highlightSides : 1);
    }
    static float radius(const Ring& ring) { return 1.5F * ring.halfSize() + 2; }

    void write(TriangleVertex* out, const Ring& ring) const {
        const float half = ring.halfSize();
        if (!isHighlighted) {
            writeQuad(out, quadAround(ring.position, {half, 0, 0}, {0, half, 0}), withAlpha(gameColour, ring.alpha()));
            return;
        }
        constexpr float turn = 2 * std::numbers::pi_v<float> / highlightSides;
        const float inner = 0.8F * half;
        const float outer = inner + 2;
        const glm::vec3 at = ring.position;
        glm::vec3 from(1, 0, 0);
        for (std::uint32_t i = 0; i < highlightSides; ++i, out += quadVertexCount) {
            const glm::vec3 to = from * std::cos(turn) + glm::vec3(-from.y, from.x, 0) * std::sin(turn);
            writeQuad(out, {at + from * inner, at + from * outer, at + to * outer, at + to * inner},
                      withAlpha(highlightColour, 2 * ring.alpha()));
            from = to;
        }
    }
};

/// Quads that are already shaped, and known to be in view.
struct ReadyShape {
    static glm::vec3 centre(const ParticleQuad& quad) { return quad.centre; }
    static float radius(const ParticleQuad& /*quad*/) { return std::numeric_limits<float>::infinity(); }
    static std::uint32_t vertexCount(const ParticleQuad& /*quad*/) { return quadVertexCount; }
    static void write(TriangleVertex* out, const ParticleQuad& quad) { writeQuad(out, quad.corners, quad.colour); }
};

} // namespace

template <typename Particle, typename Shape>
void WeatherTriangles::buildList(ParticleList& list, std::span<const Particle> particles, const Shape& shape,
                                 const Projection& view, const TranslucentBins& bins, Frame& frame) {
    list.slotRanges.resize(bins.lastSlot() + 1);
    seen_.clear();
    for (std::uint32_t index = 0; const Particle& particle : particles) {
        const glm::vec3 centre = shape.centre(particle);
        if (view.sees(centre, shape.radius(particle))) {
            seen_.push_back({index, bins.slotOf(centre), shape.vertexCount(particle)});
            list.slotRanges[seen_.back().slot].count += seen_.back().vertexCount;
        }
        ++index;
    }

    auto end = static_cast<std::uint32_t>(frame.triangleVertices.size());
    for (bsp::Range& slot : list.slotRanges) {
        slot.first = end;
        end += std::exchange(slot.count, 0);
    }
    frame.triangleVertices.resize(end);
    for (const Seen& seen : seen_) {
        bsp::Range& slot = list.slotRanges[seen.slot];
        shape.write(&frame.triangleVertices[slot.first + slot.count], particles[seen.index]);
        slot.count += seen.vertexCount;
    }
}

void WeatherTriangles::build(const Scene& scene, const Projection& view, const TranslucentBins& bins, Frame& frame) {
    quads_.build(scene, view, frame);
    lists_.resize(2 + quads_.batches().size());
    for (ParticleList& list : lists_) {
        list.slotRanges.clear();
    }
    for (std::uint32_t batch = 0; batch < quads_.batches().size(); ++batch) {
        lists_[2 + batch].batch = quads_.batches()[batch];
        buildList(lists_[2 + batch], quads_.quadsOf(batch), ReadyShape(), view, bins, frame);
    }
    if (scene.simulation == nullptr || scene.sprites == nullptr) {
        return;
    }
    ParticleList& drips = lists_[0];
    ParticleList& rings = lists_[1];
    const weather::Simulation& simulation = *scene.simulation;
    const ParticleShape shared{view, simulation, scene.options.highlightsDrips};
    const auto batchOf = [&](const WeatherSprite& sprite) {
        return shared.isHighlighted ? TriangleBatch{} : TriangleBatch{&sprite.image, Blend::Additive};
    };

    if (simulation.weather().isSnow()) {
        drips.batch = batchOf(scene.sprites->snow);
        buildList(drips, simulation.drips(), SnowShape{shared}, view, bins, frame);
    } else {
        drips.batch = batchOf(scene.sprites->rain);
        strips_.setImage(scene.sprites->rain.image);
        buildList(drips, simulation.drips(), RainShape{shared, strips_}, view, bins, frame);
    }
    rings.batch = batchOf(scene.sprites->ring);
    buildList(rings, simulation.rings(), RingShape{shared}, view, bins, frame);
}

void WeatherTriangles::addSlot(std::uint32_t slot, Frame& frame) const {
    for (const ParticleList& list : lists_) {
        if (slot < list.slotRanges.size() && list.slotRanges[slot].count > 0) {
            TriangleBatch batch = list.batch;
            batch.vertices = list.slotRanges[slot];
            frame.translucent.push_back({.triangles = batch});
        }
    }
}

} // namespace squall::viewer
