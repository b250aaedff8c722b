#pragma once

#include "bsp/EntityState.h"
#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "bsp/Texture.h"
#include "viewer/Frame.h"
#include "viewer/Projection.h"
#include "viewer/Scene.h"
#include "viewer/frame/BrushPolygons.h"
#include "viewer/models/SkinnedModel.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace squall::viewer {

/// Adds what the editor draws and the game does not, such as triggers and entity boxes. The map must outlive it.
class Overlays {
public:
    explicit Overlays(const bsp::Map& map)
        : map_(map), polygonsByModel_(map.models.size()), skinned_(map.modelEntities.size()) {}

    /// Call once the frame's faces and models are listed.
    void add(const Scene& scene, const bsp::EntityStates& states, const Projection& view, Frame& frame);

private:
    /// An entity that has a position in the world, and so can be marked with a box.
    struct Marker {
        std::uint32_t entity = 0;
        bsp::Rgba colour;
        std::optional<std::uint32_t> brushEntity;
        /// Set for an entity that has no state and so cannot move. Its box costs a search of the class table.
        std::optional<bsp::Box> fixedBox;
    };

    void addEntities(const bsp::EntityStates& states, const ViewOptions& options, const Projection& view, Frame& frame);
    void addTriggers(const bsp::EntityStates& states, const Projection& view, Frame& frame);
    void addSelection(const bsp::EntityStates& states, const ViewOptions& options, std::uint32_t entity, Frame& frame);
    void addBrushes(const bsp::BrushEntity& brushEntity, const bsp::BrushState& state, bsp::Rgba colour, Frame& frame);
    void addWireframe(Frame& frame);
    void addWireframe(const FrameModel& model, Frame& frame);

    const bsp::Map& map_;
    // The markers, the brush polygons and the wireframe's models are worked out when first shown.
    std::vector<Marker> markers_;
    std::vector<std::optional<std::vector<BrushPolygon>>> polygonsByModel_;
    std::vector<std::optional<SkinnedModel>> skinned_;
};

} // namespace squall::viewer
