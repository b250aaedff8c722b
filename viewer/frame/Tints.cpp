#include "viewer/frame/Tints.h"

#include "bsp/ModelBounds.h"
#include "bsp/Visibility.h"
#include "bsp/game/GameRules.h"
#include "viewer/Boxes.h"
#include "viewer/Material.h"

#include <limits>

namespace squall::viewer {

namespace {

glm::vec4 tintOf(bsp::Contents contents) {
    switch (contents) {
    case bsp::Contents::Water:
        return {0.5F, 0.3F, 0.2F, 0.4F};
    case bsp::Contents::Slime:
        return {0, 0.1F, 0.05F, 0.6F};
    case bsp::Contents::Lava:
        return {1, 0.3F, 0, 0.6F};
    default:
        return glm::vec4(0);
    }
}

/// The single tint that has the effect of `top` mixed over `bottom`.
glm::vec4 tintOver(glm::vec4 top, glm::vec4 bottom) {
    const float alpha = top.a + bottom.a * (1 - top.a);
    return {glm::mix(glm::vec3(bottom), glm::vec3(top), top.a / alpha), alpha};
}

} // namespace

Tints::Tints(const bsp::Map& map) : map_(map) {
    if (!bsp::rulesOf(map).texturesGiveLiquidColour) {
        return;
    }
    addLiquids(map.world(), std::nullopt);
    for (std::uint32_t index = 0; index < map.brushEntities.size(); ++index) {
        addLiquids(map.models[map.brushEntities[index].model], index);
    }
}

void Tints::addLiquids(const bsp::Model& model, std::optional<std::uint32_t> brushEntity) {
    constexpr std::size_t fogEntry = 3;
    for (const bsp::Face& face : model.faces.of(map_.faces)) {
        const bsp::Texture& texture = map_.textures[face.texture];
        if (face.surface == bsp::SurfaceType::Liquid && !texture.isPlaceholder && !texture.mips[0].empty()) {
            liquids_.push_back({brushEntity, bsp::boundsOf(face.vertices.of(map_.vertices)),
                                rgbOf(texture.palette[fogEntry]) / 255.0F});
        }
    }
}

std::optional<glm::vec3> Tints::nearestLiquidColour(const bsp::EntityStates& states, glm::vec3 eye) const {
    std::optional<glm::vec3> colour;
    float nearest = std::numeric_limits<float>::infinity();
    for (const Liquid& liquid : liquids_) {
        const bsp::BrushState* state = liquid.brushEntity ? &states.brushes[*liquid.brushEntity] : nullptr;
        const float distance =
            distanceTo(state != nullptr ? bsp::posedBox(liquid.bounds, state->pose) : liquid.bounds, eye);
        if (distance < nearest && (state == nullptr || isLiquid(state->contents))) {
            nearest = distance;
            colour = liquid.colour;
        }
    }
    return colour;
}

void Tints::apply(const bsp::EntityStates& states, Frame& frame) const {
    frame.contents = surroundings(map_, states, frame.camera.eye);
    frame.tint = tintOf(frame.contents);
    if (isLiquid(frame.contents)) {
        frame.tint = {nearestLiquidColour(states, frame.camera.eye).value_or(glm::vec3(frame.tint)), frame.tint.a};
    }
    for (std::uint32_t index = 0; index < states.brushes.size(); ++index) {
        if (states.brushes[index].hurts && (isInside(map_, states, index, frame.camera.eye) ||
                                            isInside(map_, states, index, frame.camera.playerOrigin()))) {
            frame.tint = tintOver({1, 0, 0, 0.3F}, frame.tint);
            return;
        }
    }
}

} // namespace squall::viewer
