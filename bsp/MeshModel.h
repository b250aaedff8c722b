#pragma once

#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "bsp/Texture.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace squall::bsp {

struct MeshVertex {
    /// The position is in the space of `bone`, and the unit normal in that of `normalBone`.
    glm::vec3 position{0};
    glm::vec3 normal{0, 0, 1};
    /// From 0 to 1 across the skin, which repeats.
    glm::vec2 uv{0};
    std::uint8_t bone = 0;
    std::uint8_t normalBone = 0;
};

/// Triangles that share a skin. They are clockwise from the front, and not seen from behind.
struct Mesh {
    /// A range in MeshModel::vertices.
    Range vertices;
    /// A range in MeshModel::indices, which count from the mesh's first vertex.
    Range indices;
    /// A place in each of MeshModel::skinFamilies.
    std::uint32_t skinSlot = 0;
};

/// An entity shows one submodel of each body part: number (body / base) modulo their count.
struct BodyPart {
    /// At least 1.
    std::int32_t base = 1;
    /// Each submodel is a range in MeshModel::meshes. There is at least one, which may be empty.
    std::vector<Range> submodels;

    Range submodelOf(std::int32_t body) const { return submodels[body / base % submodels.size()]; }
};

struct Skin {
    /// Only the first mip level is set. A masked skin has Texture::hasHoles.
    Texture texture;
    bool isFlat = false;
    bool isChrome = false;
    bool isFullbright = false;
    bool isAdditive = false;
};

/// A bone's place in its parent's space, in one frame.
struct BoneKey {
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 position{0};
};

/// Where a vertex of an alias model is in one frame.
struct VertexKey {
    glm::vec3 position{0};
    glm::vec3 normal{0, 0, 1};
};

inline constexpr std::int32_t idleActivity = 1;

struct Sequence {
    std::string name;
    /// At least 1. A sequence runs from frame 0 to frameCount - 1, so a loop's last frame repeats its first.
    std::uint32_t frameCount = 1;
    float framesPerSecond = 0;
    bool loops = false;
    /// The game's number for what the sequence shows, such as idleActivity.
    std::int32_t activity = 0;
    /// Set in an alias model: the number by which the game knows the first frame. A frame group has one number.
    std::optional<std::uint32_t> aliasFrame;
    bool isFrameGroup = false;
    /// A box in model space around every frame and every body. It is set along with the keys.
    Box bounds;
    /// Whether any frame differs from the first. It is set along with the keys.
    bool moves = false;
    /// A studio model's keys, frame by frame, for each bone. They are read only for sequences that an entity shows.
    std::vector<BoneKey> boneKeys;
    /// An alias model's keys, frame by frame, for each of MeshModel::vertices. They replace the vertices' own.
    std::vector<VertexKey> vertexKeys;
};

/// A Half-Life studio model, or an alias model of Quake or Quake II, which has one bone that never moves. The reader
/// has checked every index and number.
struct MeshModel {
    /// Each bone's parent, which comes before it, or -1. There are 1 to 256 bones.
    std::vector<std::int32_t> boneParents;
    std::vector<MeshVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<Mesh> meshes;
    std::vector<BodyPart> bodyParts;
    std::vector<Skin> skins;
    /// Each family gives an index in `skins` for each Mesh::skinSlot. There is at least one.
    std::vector<std::vector<std::uint32_t>> skinFamilies;
    /// There is at least one.
    std::vector<Sequence> sequences;
    /// Set for the stand-in of a model that is missing or damaged.
    bool isPlaceholder = false;
};

} // namespace squall::bsp
