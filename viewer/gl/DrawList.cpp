#include "viewer/gl/DrawList.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace squall::viewer {

namespace {

constexpr std::size_t noDraw = ~std::size_t{0};

std::uint32_t indexCount(bsp::Range vertices) {
    return 3 * (vertices.count - 2);
}

} // namespace

DrawList::DrawList(const bsp::Map& map, const LightCells& light) {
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
    drawOfGroup_.resize(2 * materials.size(), noDraw);
}

void DrawList::clear() {
    draws_.clear();
    indices_.clear();
}

std::uint32_t DrawList::groupOf(const Frame& frame, std::uint32_t face) const {
    return 2 * faces_[face].material + (lightsOn(frame, face) != 0 ? 1 : 0);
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
    for (const std::uint32_t face : faces) {
        const std::uint32_t group = groupOf(frame, face);
        if (drawOfGroup_[group] == noDraw) {
            drawOfGroup_[group] = draws_.size();
            draws_.push_back({entity, face, group % 2 == 1});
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
    for (const std::uint32_t face : faces) {
        appendTriangles(face, draws_[drawOfGroup_[groupOf(frame, face)]]);
    }
    for (const FaceDraw& draw : added) {
        drawOfGroup_[groupOf(frame, draw.face)] = noDraw;
    }
}

void DrawList::addInOrder(const Frame& frame, std::uint32_t entity, std::span<const std::uint32_t> faces) {
    const std::size_t firstDraw = draws_.size();
    for (const std::uint32_t face : faces) {
        const std::uint32_t group = groupOf(frame, face);
        if (draws_.size() == firstDraw || groupOf(frame, draws_.back().face) != group) {
            draws_.push_back({entity, face, group % 2 == 1, {static_cast<std::uint32_t>(indices_.size()), 0}});
        }
        indices_.resize(indices_.size() + indexCount(faces_[face].vertices));
        appendTriangles(face, draws_.back());
    }
}

} // namespace squall::viewer
