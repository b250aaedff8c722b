#include "bsp/Validation.h"
#include "bsp/assets/Placeholders.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "bsp/load/LoadContext.h"
#include "bsp/load/TextureSets.h"

#include <numeric>

namespace squall::bsp {
namespace {

/// What a texture's name says of its faces. Quake II says it all with flags.
struct TextureRole {
    std::optional<SurfaceType> surface;
    bool scrolls = false;
    /// A face with this texture is drawn with one of these: a tile of its set, or the first frame of its animation.
    std::vector<std::uint32_t> choices;
};

std::vector<TextureRole> textureRoles(std::vector<Texture>& textures, Game game) {
    std::vector<TextureRole> roles(textures.size());
    if (game == Game::Quake2) {
        return roles;
    }
    const bool isHalfLife = game == Game::HalfLife;
    const std::vector<std::uint32_t> firstFrames = linkAnimations(textures);
    const std::vector<std::vector<std::uint32_t>> tiles = findTileSets(textures);
    for (std::size_t i = 0; i < textures.size(); ++i) {
        const std::string name = lowerCase(textures[i].name);
        if (name.starts_with("sky")) {
            roles[i].surface = SurfaceType::Sky;
        } else if (name.starts_with('*') || name.starts_with('!') ||
                   (isHalfLife && (name.starts_with("water") || name.starts_with("laser")))) {
            roles[i].surface = SurfaceType::Liquid;
        }
        roles[i].scrolls = isHalfLife && (name.starts_with("scroll") || name.starts_with("{scroll"));
        roles[i].choices = isHalfLife && !tiles[i].empty() ? tiles[i] : std::vector{firstFrames[i]};
    }
    return roles;
}

void checkVertices(const LoadContext& context, const DiskMap& disk) {
    for (std::size_t i = 0; i < disk.vertices.size(); ++i) {
        if (!isCoordinate(disk.vertices[i])) {
            context.refuse(Text::tr("The map is damaged: vertex {} is infinite, not a number or out of range.", i));
        }
    }
}

std::size_t countCorners(const LoadContext& context, const DiskMap& disk) {
    const std::uint64_t corners =
        std::accumulate(disk.faces.begin(), disk.faces.end(), std::uint64_t{0},
                        [](std::uint64_t sum, const DiskFace& face) { return sum + face.edges.count; });
    // Optimisers let faces share their edge lists, but not to this extent.
    if (corners > 4 * disk.faceEdges.size()) {
        context.refuse(Text::tr("The map is damaged: its faces have an edge count out of range."));
    }
    return corners;
}

bool appendCorners(const DiskMap& disk, const DiskFace& face, std::vector<glm::vec3>& corners) {
    if (!liesWithin(face.edges, disk.faceEdges.size())) {
        return false;
    }
    for (const std::int64_t signedEdge : face.edges.of(disk.faceEdges)) {
        const auto edge = static_cast<std::size_t>(std::abs(signedEdge));
        if (edge >= disk.edges.size()) {
            return false;
        }
        const std::uint32_t vertex = disk.edges[edge][signedEdge < 0 ? 1 : 0];
        if (vertex >= disk.vertices.size()) {
            return false;
        }
        corners.push_back(disk.vertices[vertex]);
    }
    return true;
}

void applyTexInfo(Face& face, std::uint32_t number, const DiskTexInfo& info, const Map& map,
                  const std::vector<TextureRole>& roles) {
    face.texture = info.texture;
    const TextureRole& role = roles[face.texture];
    if (!role.choices.empty()) {
        face.texture = role.choices[(number * 2654435761U >> 16U) % role.choices.size()];
    }
    face.toTexels = info.toTexels;
    face.surface = face.vertices.count < 3 ? SurfaceType::Hidden : role.surface.value_or(info.surface);
    face.scrolls = role.scrolls || info.scrolls;
    face.opacity = info.opacity;
    if (info.flows) {
        // Quake II moves a wall by 64 widths in 40 seconds, and a liquid by 64 texels in 2.
        const auto width = static_cast<float>(map.textures[face.texture].width);
        face.flowSpeed = face.surface == SurfaceType::Liquid ? -32 : -1.6F * width;
    }
}

/// Half-Life draws only the top of a liquid entity.
void hideLiquidSides(Map& map) {
    for (const Model& model : std::span(map.models).subspan(1)) {
        for (Face& face : std::span(map.faces).subspan(model.faces.first, model.faces.count)) {
            if (face.surface == SurfaceType::Liquid && (std::abs(face.plane.normal.z) < 0.9999F ||
                                                        map.vertices[face.vertices.first].z <= model.bounds.min.z)) {
                face.surface = SurfaceType::Hidden;
            }
        }
    }
}

} // namespace

void loadFaces(LoadContext& context, const DiskMap& disk) {
    Map& map = context.map;
    // The games play a map whose texture lump is empty.
    const bool hasNoTextures = map.textures.empty();
    if (hasNoTextures) {
        map.textures.push_back(placeholderTexture("", false, map.lightingModel));
    }
    const std::vector<TextureRole> roles = textureRoles(map.textures, context.game());
    checkVertices(context, disk);
    map.vertices.reserve(countCorners(context, disk));
    map.faces.reserve(disk.faces.size());
    for (const DiskFace& stored : disk.faces) {
        const auto number = static_cast<std::uint32_t>(map.faces.size());
        Face& face = map.faces.emplace_back();
        face.vertices = {static_cast<std::uint32_t>(map.vertices.size()), stored.edges.count};
        if (stored.plane >= disk.planes.size() || stored.texInfo >= disk.texInfos.size() ||
            !appendCorners(disk, stored, map.vertices)) {
            context.refuse(Text::tr("The map is damaged: face {} has an index out of range.", number));
        }
        DiskTexInfo info = disk.texInfos[stored.texInfo];
        info.texture = hasNoTextures ? 0 : info.texture;
        if (info.texture >= map.textures.size()) {
            context.refuse(Text::tr("The map is damaged: face {} has an index out of range.", number));
        }
        if (!isCoordinate(info.toTexels)) {
            context.refuse(Text::tr("The map is damaged: the texture axes of face {} are infinite, not a number or out "
                                    "of range.",
                                    number));
        }
        const Plane& plane = disk.planes[stored.plane];
        face.plane = stored.facesBack ? Plane{-plane.normal, -plane.distance} : plane;
        applyTexInfo(face, number, info, map, roles);
    }
    if (context.game() == Game::HalfLife) {
        hideLiquidSides(map);
    }
}

} // namespace squall::bsp
