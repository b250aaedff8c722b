#include "viewer/frame/ParticleQuads.h"

#include "bsp/game/FloorLight.h"
#include "viewer/Material.h"
#include "viewer/WeatherSprites.h"
#include "weather/systems/featureful/ParticleSimulation.h"

#include <glm/ext/vector_uint3_sized.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace squall::viewer {
namespace {

using weather::ParticleKind;
using weather::particleKindCount;

constexpr std::uint32_t noBatch = ~std::uint32_t{0};

Quad quadOf(const weather::Particle& particle, glm::vec3 place, float side, float stretch, const Projection& view) {
    const float half = side / 2;
    if (particle.kind == ParticleKind::Ripple) {
        return quadAround(place, {half, 0, 0}, {0, half, 0});
    }
    if (particle.kind != ParticleKind::Drop) {
        return quadAround(place, view.right() * half, view.up() * -half);
    }
    // A drop turns with the view's yaw, leans as it moves across the view, and trails above its place.
    const glm::vec3 up = glm::normalize(view.right() * -glm::dot(particle.velocity, view.right()) -
                                        glm::vec3(0, 0, particle.velocity.z));
    const glm::vec3 across = view.right() * up.z - glm::vec3(0, 0, glm::dot(up, view.right()));
    const float halfLength = particle.size * stretch / 2;
    return quadAround(place + up * (halfLength - particle.size / 2), across * half, up * -halfLength);
}

} // namespace

void ParticleQuads::findBatches(const Scene& scene) {
    const std::vector<weather::Emitter>& emitters = scene.particles->emitters();
    batchOf_.assign(emitters.size() * particleKindCount, noBatch);
    for (std::size_t kind = 0; kind < particleKindCount; ++kind) {
        const bool isMarked = scene.options.highlightsDrips && kind >= static_cast<std::size_t>(ParticleKind::Drop);
        for (std::size_t emitter = 0; emitter < emitters.size(); ++emitter) {
            const weather::ParticleStyle& style = emitters[emitter].styles[kind];
            const auto sprite = std::ranges::find(scene.sprites->particles, style.sprite, &WeatherSprite::name);
            if (sprite == scene.sprites->particles.end()) {
                continue;
            }
            const TriangleBatch batch =
                isMarked ? TriangleBatch()
                         : TriangleBatch{&sprite->image, style.isAdditive ? Blend::Additive : Blend::Alpha};
            const auto same = std::ranges::find_if(batches_, [&](const TriangleBatch& other) {
                return other.image == batch.image && other.blend == batch.blend;
            });
            batchOf_[emitter * particleKindCount + kind] = static_cast<std::uint32_t>(same - batches_.begin());
            if (same == batches_.end()) {
                batches_.push_back(batch);
            }
        }
    }
}

void ParticleQuads::build(const Scene& scene, const Projection& view, const FrameAnimation& animation) {
    batches_.clear();
    quads_.clear();
    if (scene.particles == nullptr || scene.sprites == nullptr) {
        return;
    }
    findBatches(scene);
    const bsp::EntityStates& states = scene.entities != nullptr ? *scene.entities : map_.spawnStates;
    for (const weather::Particle& particle : scene.particles->particles()) {
        const weather::Emitter& emitter = scene.particles->emitters()[particle.emitter];
        const std::uint32_t batch =
            batchOf_[particle.emitter * particleKindCount + static_cast<std::size_t>(particle.kind)];
        const float seconds = std::clamp(particle.hitAge - particle.age, 0.0F, scene.particles->secondsSinceStep());
        const glm::vec3 place = particle.position + particle.velocity * seconds;
        const float reach = particle.size * (particle.kind == ParticleKind::Drop ? emitter.stretch + 1 : 1);
        if (batch == noBatch || !view.sees(place, reach)) {
            continue;
        }
        const float depth = view.depthOf(place);
        if (batches_[batch].image == nullptr) {
            const float side =
                std::max(particle.kind == ParticleKind::Drop ? 0.5F : 2.0F, 2 * depth / view.focalLength());
            quads_.push_back(
                {quadOf(particle, place, side, emitter.stretch, view), place, highlightColour, depth, batch});
            continue;
        }
        const weather::ParticleStyle& style = emitter.styles.of(particle.kind);
        glm::vec3 colour = rgbOf(style.colour);
        if (style.light != weather::ParticleLight::None) {
            const glm::vec3 light =
                bsp::colourOf(map_, bsp::luxelBelow(map_, states, place), animation.styleWeights) / 255.0F;
            colour *=
                style.light == weather::ParticleLight::Colour ? light : glm::vec3((light.r + light.g + light.b) / 3);
        }
        const glm::u8vec3 bytes(colour);
        quads_.push_back({quadOf(particle, place, particle.size, emitter.stretch, view), place,
                          withAlpha({bytes.r, bytes.g, bytes.b}, particle.alpha / 255), depth, batch});
    }
    dropOverBudget(view, scene.size);
    std::ranges::sort(quads_, {}, [](const ParticleQuad& quad) { return std::pair(quad.batch, -quad.depth); });
}

/// Huge or countless particles would each cost a screen of pixels, so only so many screens' worth are drawn.
void ParticleQuads::dropOverBudget(const Projection& view, glm::vec2 size) {
    constexpr float mostScreens = 24;
    // Each sprite has its own share, so that mist cannot crowd out the drops.
    screens_.assign(batches_.size(), 0);
    const float budget = mostScreens / static_cast<float>(std::max<std::size_t>(batches_.size(), 1));
    std::erase_if(quads_, [&](const ParticleQuad& quad) {
        const glm::vec2 sides(glm::distance(quad.corners[0], quad.corners[1]),
                              glm::distance(quad.corners[1], quad.corners[2]));
        const glm::vec2 shares =
            glm::min(sides * view.focalLength() / std::max(std::abs(quad.depth), 1.0F) / size, 1.0F);
        float& screens = screens_[quad.batch];
        const bool isOver = screens + shares.x * shares.y > budget;
        screens += isOver ? 0 : shares.x * shares.y;
        return isOver;
    });
}

std::span<const ParticleQuad> ParticleQuads::quadsOf(std::uint32_t batch) const {
    return std::ranges::equal_range(quads_, batch, {}, &ParticleQuad::batch);
}

} // namespace squall::viewer
