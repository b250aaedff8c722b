#pragma once

#include "bsp/Map.h"
#include "viewer/Frame.h"
#include "viewer/gl/LightCells.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace squall::viewer {

/// Faces that one OpenGL call can draw.
struct FaceDraw {
    std::uint32_t entity = worldEntity;
    /// Any one of the draw's faces, as an index in Map::faces. They all share its material.
    std::uint32_t face = 0;
    bool hasDynamicLight = false;
    bsp::Range indices;
};

/// Gathers faces into few draw calls on one list of triangle indices.
class DrawList {
public:
    DrawList(const bsp::Map& map, const LightCells& light);

    void clear();
    /// Adds opaque faces, regrouped by material. The nearest should come first.
    void addGrouped(const Frame& frame, std::uint32_t entity, std::span<const std::uint32_t> faces);
    /// Adds faces in the order given, as translucent ones need.
    void addInOrder(const Frame& frame, std::uint32_t entity, std::span<const std::uint32_t> faces);

    const std::vector<FaceDraw>& draws() const { return draws_; }
    const std::vector<std::uint32_t>& indices() const { return indices_; }

private:
    /// A compact copy of what drawing needs from bsp::Face, which is ten times the size.
    struct FaceEntry {
        bsp::Range vertices;
        /// Faces that are drawn alike share a material number.
        std::uint32_t material = 0;
    };

    std::uint32_t groupOf(const Frame& frame, std::uint32_t face) const;
    void appendTriangles(std::uint32_t face, FaceDraw& draw);

    std::vector<FaceEntry> faces_;
    /// Each group's index in draws_. The entries are set only during addGrouped.
    std::vector<std::size_t> drawOfGroup_;
    std::vector<FaceDraw> draws_;
    std::vector<std::uint32_t> indices_;
};

} // namespace squall::viewer
