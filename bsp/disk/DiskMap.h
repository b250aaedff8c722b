#pragma once

#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "bsp/disk/MapFile.h"

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace squall::bsp {

struct DiskTexInfo {
    TexAxes toTexels;
    /// The lightmap axes, with a luxel every `luxelStep` units. They differ from toTexels only in BSP30ext.
    TexAxes toLight;
    int luxelStep = 16;
    std::uint32_t texture = 0;
    /// The type that the texinfo's flags give. In Quake and Half-Life the texture's name can override it.
    SurfaceType surface = SurfaceType::Lit;
    std::uint8_t opacity = 255;
    bool flows = false;
    bool scrolls = false;
};

struct DiskFace {
    std::uint32_t plane = 0;
    bool facesBack = false;
    Range edges;
    std::uint32_t texInfo = 0;
    std::array<std::uint8_t, 4> styles{};
    std::int32_t lightOffset = -1;
};

struct DiskNode {
    std::uint32_t plane = 0;
    std::array<Child, 2> children{};
    Box bounds;
    Range faces;
};

/// A Quake II texture, which the map only names.
struct NamedTexture {
    std::string_view name;
    /// The next frame of its animation.
    std::optional<std::uint32_t> next;
    /// Colour 255 is a hole on translucent faces only, so a name used both ways is listed twice.
    bool allowsHoles = false;
};

/// The records of any format, widened. Nothing in it has been checked, except `vis` and the leaves' clusters.
struct DiskMap {
    std::vector<Plane> planes;
    std::vector<glm::vec3> vertices;
    std::vector<std::array<std::uint32_t, 2>> edges;
    /// Indices in `edges`, negated for an edge that is walked backwards.
    std::vector<std::int32_t> faceEdges;
    std::vector<DiskTexInfo> texInfos;
    std::vector<DiskFace> faces;
    std::vector<DiskNode> nodes;
    std::vector<Leaf> leaves;
    std::vector<std::uint32_t> leafFaces;
    std::vector<Model> models;
    VisData vis;
    std::vector<NamedTexture> namedTextures;
};

/// Reads Half-Life and Quake maps, in all their variants.
DiskMap readQuakeMap(const MapFile& file);
DiskMap readQuake2Map(const MapFile& file);

} // namespace squall::bsp
