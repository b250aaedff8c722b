#include "viewer/gl/DrawList.h"

#include "viewer/gl/Magnification.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace squall::viewer {

namespace {

constexpr std::size_t noDraw = ~std::size_t{0};

// A group's number is its material's, times groupsPerMaterial, with these bits.
constexpr std::uint32_t dynamicLightBit = 1;
constexpr std::uint32_t firstMipBit = 2;
constexpr std::uint32_t groupsPerMaterial = 4;

FaceDraw drawOf(std::uint32_t entity, std::uint32_t face, std::uint32_t group) {
    return {entity, face, (group & dynamicLightBit) != 0, (group & firstMipBit) == 0};
}

std::uint32_t indexCount(bsp::Range vertices) {
    return 3 * (vertices.count - 2);
}

} // namespace

DrawList::DrawList(const bsp::Map& map, const LightCells& light, Quality quality) : map_(map), quality_(quality) {
    using MaterialKey = std::tuple<std::uint32_t, bsp::SurfaceType, int, std::uint8_t, float, bool>;
    std::map<MaterialKey, std::uint32_t> materials;
    faces_.reserve(map.faces.size());
    for (const bsp::Face& face : map.faces) {
        const int layers = light.of(faces_.size()).count;
        const MaterialKey material{face.texture, face.surface,   std::max(layers, 1),
                                   face.opacity, face.flowSpeed, face.scrolls};
        const auto next = static_cast<std::uint32_t>(materials.size());
        faces_.push_back({face.vertices, materials.try_emplace(material, next).first->second});
    }
    drawOfGroup_.resize(groupsPerMaterial * materials.size(), noDraw);
}

void DrawList::clear() {
    draws_.clear();
    indices_.clear();
}

void DrawList::findGroups(const Frame& frame, std::uint32_t entity, std::span<const std::uint32_t> faces) {
    groups_.clear();
    if (faces.empty()) {
        return;
    }
    const Magnification magnification(map_, frame, entity);
    for (const std::uint32_t face : faces) {
        const bool isNear = quality_ == Quality::Fast && magnification.showsFirstMipOnly(map_.faces[face]);
        groups_.push_back(groupsPerMaterial * faces_[face].material +
                          (lightsOn(frame, face) != 0 ? dynamicLightBit : 0) + (isNear ? firstMipBit : 0));
    }
}

void DrawList::appendTriangles(std::uint32_t face, FaceDraw& draw) {
    const bsp::Range vertices = faces_[face].vertices;
    std::uint32_t* index = indices_.data() + draw.indices.first + draw.indices.count;
    for (std::uint32_t corner = vertices.first + 2; corner < vertices.first + vertices.count; ++corner) {
        *index++ = vertices.first;
        *index++ = corner - 1;
        *index++ = corner;
    }
    draw.indices.count += indexCount(vertices);
}

void DrawList::addGrouped(const Frame& frame, std::uint32_t entity, std::span<const std::uint32_t> faces) {
    const std::size_t firstDraw = draws_.size();
    findGroups(frame, entity, faces);
    for (std::size_t i = 0; const std::uint32_t face : faces) {
        const std::uint32_t group = groups_[i++];
        if (drawOfGroup_[group] == noDraw) {
            drawOfGroup_[group] = draws_.size();
            draws_.push_back(drawOf(entity, face, group));
        }
        draws_[drawOfGroup_[group]].indices.count += indexCount(faces_[face].vertices);
    }

    const std::span added = std::span(draws_).subspan(firstDraw);
    auto end = static_cast<std::uint32_t>(indices_.size());
    for (FaceDraw& draw : added) {
        draw.indices.first = end;
        end += std::exchange(draw.indices.count, 0);
    }
    indices_.resize(end);
    for (std::size_t i = 0; i < faces.size(); ++i) {
        appendTriangles(faces[i], draws_[drawOfGroup_[groups_[i]]]);
    }
    for (const std::uint32_t group : groups_) {
        drawOfGroup_[group] = noDraw;
    }
}

void DrawList::addInOrder(const Frame& frame, std::uint32_t entity, std::span<const std::uint32_t> faces) {
    findGroups(frame, entity, faces);
    for (std::size_t i = 0; i < faces.size(); ++i) {
        if (i == 0 || groups_[i] != groups_[i - 1]) {
            draws_.push_back(drawOf(entity, faces[i], groups_[i]));
            draws_.back().indices.first = static_cast<std::uint32_t>(indices_.size());
        }
        indices_.resize(indices_.size() + indexCount(faces_[faces[i]].vertices));
        appendTriangles(faces[i], draws_.back());
    }
}

} // namespace squall::viewer
