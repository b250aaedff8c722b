#include "viewer/frame/Sprites.h"

#include "bsp/Trace.h"
#include "viewer/TextureImage.h"
#include "viewer/frame/Animation.h"
#include "viewer/frame/Shapes.h"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace squall::viewer {

namespace {

struct SpriteAxes {
    glm::vec3 right;
    glm::vec3 up;
};

SpriteAxes uprightAxes(glm::vec3 sight, const Projection& view) {
    const glm::vec3 right(sight.y, -sight.x, 0);
    return {glm::dot(right, right) > 1e-8F ? glm::normalize(right) : view.right(), {0, 0, 1}};
}

SpriteAxes axesOf(const bsp::SpriteState& state, bsp::SpriteOrientation orientation, const Projection& view) {
    switch (orientation) {
    case bsp::SpriteOrientation::ParallelUpright:
        return uprightAxes(view.forward(), view);
    case bsp::SpriteOrientation::FacingUpright:
        return uprightAxes(state.origin - view.eye(), view);
    case bsp::SpriteOrientation::Oriented: {
        const glm::mat3 axes = bsp::rotationFromAngles(state.angles);
        return {-axes[1], axes[2]};
    }
    default: {
        const float sine = std::sin(glm::radians(state.angles.z));
        const float cosine = std::cos(glm::radians(state.angles.z));
        return {view.right() * cosine + view.up() * sine, view.up() * cosine - view.right() * sine};
    }
    }
}

Quad quadOf(const bsp::SpriteFrame& shown, glm::vec3 origin, SpriteAxes axes, float scale) {
    const glm::vec2 half = glm::vec2(shown.image.width, shown.image.height) * (scale / 2);
    const glm::vec2 topLeft = glm::vec2(shown.left, shown.top) * scale;
    return quadAround(origin + axes.right * (topLeft.x + half.x) + axes.up * (topLeft.y - half.y), axes.right * half.x,
                      -axes.up * half.y);
}

Blend blendOfSprite(bsp::RenderMode mode) {
    switch (mode) {
    case bsp::RenderMode::Normal:
        return Blend::AlphaTest;
    case bsp::RenderMode::Glow:
    case bsp::RenderMode::Additive:
        return Blend::Additive;
    default:
        return Blend::Alpha;
    }
}

} // namespace

Sprites::Sprites(const bsp::Map& map) : map_(map) {
    for (const bsp::Sprite& sprite : map.sprites) {
        images_.emplace_back(sprite.frames.size());
    }
}

const bsp::Image& Sprites::imageOf(std::uint32_t sprite, std::size_t frame) {
    bsp::Image& image = images_[sprite][frame];
    if (image.pixels.empty()) {
        image = shownSpriteImage(map_.sprites[sprite], frame, map_.lightingModel.textureGamma);
    }
    return image;
}

bool Sprites::isGlowSeen(const bsp::EntityStates& states, std::span<const std::uint32_t> opaqueEntities,
                         const Projection& view, glm::vec3 origin) const {
    // A glow still shows when it sits this many units inside its lamp.
    constexpr float margin = 8;
    return view.sees(origin, 0) &&
           glm::distance(bsp::trace(map_, states, opaqueEntities, view.eye(), origin, {bsp::Contents::Solid}).end,
                         origin) <= margin;
}

bool Sprites::add(const bsp::EntityStates& states, std::span<const std::uint32_t> opaqueEntities,
                  const Projection& view, const PvsMarks& marks, TranslucentOrder& order, Frame& frame) {
    bool isAnimated = false;
    for (std::size_t index = 0; index < map_.spriteEntities.size(); ++index) {
        const bsp::SpriteEntity& entity = map_.spriteEntities[index];
        const bsp::SpriteState& state = states.sprites[index];
        if (!state.isDrawn()) {
            continue;
        }
        const bsp::Sprite& sprite = map_.sprites[entity.sprite];
        const std::size_t shown = frameAt(frame.time - state.startTime, state.framesPerSecond, sprite.frames.size());
        const bool isGlow = state.appearance.mode == bsp::RenderMode::Glow;
        bsp::Rgba colour = state.appearance.colour;
        float scale = state.scale;
        if (isGlow && !entity.isConstantGlow) {
            // A glow keeps its size on the screen and fades with distance.
            const float distance = std::max(1.0F, glm::distance(state.origin, view.eye()));
            scale *= distance / 200;
            colour = withAlpha(colour, std::clamp(19000 / (distance * distance), 0.05F, 1.0F) * colour.a / 255);
        }

        const Quad quad = quadOf(sprite.frames[shown], state.origin, axesOf(state, sprite.orientation, view), scale);
        const bsp::Box bounds = bsp::boundsOf(quad);
        const float radius = glm::distance(bounds.min, bounds.max) / 2;
        // The test of the radius also rejects a size that has overflowed to infinity or NaN.
        const bool isInView = radius < 1e7F && view.sees(bounds) && marks.touches(bounds.centre(), radius);
        if (colour.a == 0 || !isInView || (isGlow && !isGlowSeen(states, opaqueEntities, view, state.origin))) {
            continue;
        }

        const std::size_t first = frame.triangleVertices.size();
        addQuad(frame.triangleVertices, quad, colour);
        const TriangleBatch batch{&imageOf(entity.sprite, shown), blendOfSprite(state.appearance.mode), !isGlow,
                                  rangeFrom(first, frame.triangleVertices)};
        if (isGlow) {
            frame.overlays.push_back(batch);
        } else if (batch.blend == Blend::AlphaTest) {
            frame.translucent.push_back({.triangles = batch});
        } else {
            order.add({.triangles = batch}, bounds);
        }
        isAnimated = isAnimated || (sprite.frames.size() > 1 && state.framesPerSecond != 0);
    }
    return isAnimated;
}

} // namespace squall::viewer
