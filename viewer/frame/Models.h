#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "bsp/game/ModelLight.h"
#include "viewer/Frame.h"
#include "viewer/Projection.h"
#include "viewer/Scene.h"
#include "viewer/frame/MotionMarks.h"
#include "viewer/frame/PvsMarks.h"
#include "viewer/frame/TranslucentOrder.h"

#include <cstdint>
#include <vector>

namespace squall::viewer {

/// Poses and lights the map's model entities that are in view. The map must outlive it.
class Models {
public:
    explicit Models(const bsp::Map& map);

    /// Solid models go to Frame::solidModels, or to Frame::translucent if they move while the view is still, and the
    /// rest to `order` for sorting. Give it the same frame each time. Returns whether any model in view is animated.
    bool add(const Scene& scene, const bsp::EntityStates& states, const Projection& view, bool isViewStill,
             const PvsMarks& marks, TranslucentOrder& order, Frame& frame);

private:
    /// What is kept of an entity from the first time it is seen.
    struct Seen {
        /// The entity's range of Frame::bones, and the sequence and frame that they are posed for.
        bsp::Range bones;
        std::uint32_t sequence = 0;
        float frame = -1;
        bool hasPlainSkin = false;
        bool hasAdditiveSkin = false;
    };

    void pose(FrameModel& model, Frame& frame);
    void file(FrameModel model, bool isViewStill, TranslucentOrder& order, Frame& frame);

    const bsp::Map& map_;
    bsp::ModelLights lights_;
    std::vector<Seen> seen_;
    MotionMarks<FrameModel> motion_;
};

} // namespace squall::viewer
