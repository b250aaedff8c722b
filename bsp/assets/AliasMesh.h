#pragma once

#include "bsp/MeshModel.h"
#include "bsp/assets/ModelFile.h"
#include "bsp/base/ByteReader.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <string_view>
#include <vector>

namespace squall::bsp {

struct AliasCorner {
    /// The number of a point in each frame.
    std::uint32_t point = 0;
    glm::vec2 uv{0};
};

struct AliasFrame {
    std::string_view name;
    /// Four bytes for each point. The first three, times `scale` plus `offset`, are its position.
    std::string_view points;
    glm::vec3 scale{1};
    glm::vec3 offset{0};
};

/// What the game counts as one frame: a single one, or a group that plays by itself.
struct AliasFrameGroup {
    /// There is at least one.
    std::vector<AliasFrame> frames;
    float framesPerSecond = 10;
};

/// An alias model as both formats have it. The points' numbers have been checked.
struct AliasMesh {
    /// Three for each triangle.
    std::vector<AliasCorner> corners;
    std::vector<AliasFrameGroup> groups;
    /// There is at least one.
    std::vector<Skin> skins;
};

/// Shares the vertices, makes a sequence of each run of frames, and works the normals out from the triangles.
MeshModel buildAliasModel(const ByteReader& file, AliasMesh alias, const ModelRequest& request);

} // namespace squall::bsp
