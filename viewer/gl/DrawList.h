#pragma once

#include "bsp/Map.h"
#include "viewer/Frame.h"
#include "viewer/gl/Driver.h"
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
    /// Cleared where the mip levels would change nothing.
    bool needsMips = true;
    bsp::Range indices;
};

/// Gathers faces into few draw calls on one list of triangle indices. The map must outlive it.
class DrawList {
public:
    DrawList(const bsp::Map& map, const LightCells& light, Quality quality);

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

    /// Fills groups_.
    void findGroups(const Frame& frame, std::uint32_t entity, std::span<const std::uint32_t> faces);
    void appendTriangles(std::uint32_t face, FaceDraw& draw);

    const bsp::Map& map_;
    Quality quality_;
    std::vector<FaceEntry> faces_;
    /// The group of each face that is being added. One call can draw the faces of a group.
    std::vector<std::uint32_t> groups_;
    /// Each group's index in draws_. The entries are set only during addGrouped.
    std::vector<std::size_t> drawOfGroup_;
    std::vector<FaceDraw> draws_;
    std::vector<std::uint32_t> indices_;
};

} // namespace squall::viewer
