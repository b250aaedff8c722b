#include "tests/viewer/ModelMaps.h"

#include "bsp/Visibility.h"

#include <memory>
#include <utility>

namespace squall::test {

namespace {

constexpr glm::vec3 slide(0, 64, 0);

} // namespace

bsp::Skin skinOf(bsp::Rgba left, bsp::Rgba right) {
    constexpr int side = 64;
    bsp::Texture texture{.width = side, .height = side, .pixelWidth = side, .pixelHeight = side};
    texture.palette[1] = left;
    texture.palette[255] = right;
    texture.hasHoles = left.a == 0 || right.a == 0;
    for (int texel = 0; texel < side * side; ++texel) {
        texture.mips[0].push_back(texel % side < side / 2 ? 1 : 255);
    }
    return {texture};
}

bsp::MeshModel squareModel(const bsp::Skin& skin, bool isAlias) {
    bsp::MeshModel model{.boneParents = {-1},
                         .indices = {0, 1, 2, 0, 2, 3},
                         .meshes = {{{0, 4}, {0, 6}}},
                         .bodyParts = {{1, {{0, 1}}}},
                         .skins = {skin},
                         .skinFamilies = {{0}}};
    for (const glm::vec2 uv : {glm::vec2(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
        model.vertices.push_back({glm::vec3(0, 16.0F - uv * 32.0F), {-1, 0, 0}, uv});
    }
    bsp::Sequence sequence{.frameCount = 2, .bounds = {{0, -16, -16}, slide + glm::vec3(0, 16, 16)}};
    for (const glm::vec3 offset : {glm::vec3(0), slide}) {
        if (isAlias) {
            for (const bsp::MeshVertex& vertex : model.vertices) {
                sequence.vertexKeys.push_back({vertex.position + offset, vertex.normal});
            }
        } else {
            sequence.boneKeys.push_back({.position = offset});
        }
    }
    model.sequences.push_back(sequence);
    return model;
}

bsp::ModelState& addModel(bsp::Map& map, bsp::MeshModel model, glm::vec3 origin) {
    const bsp::Box bounds = model.sequences.front().bounds;
    map.modelEntities.push_back(
        {static_cast<std::uint32_t>(map.entities().size()), static_cast<std::uint32_t>(map.meshModels.size())});
    map.entityText.entities.emplace_back();
    map.meshModels.push_back(std::make_shared<bsp::MeshModel>(std::move(model)));
    map.spawnStates.models.push_back({.pose = {.origin = origin},
                                      .bounds = {bounds.min + origin, bounds.max + origin},
                                      .clusters = {map.leaves[leafAt(map, origin)].cluster}});
    return map.spawnStates.models.back();
}

} // namespace squall::test
