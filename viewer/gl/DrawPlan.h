#pragma once

#include "bsp/Map.h"
#include "viewer/Frame.h"
#include "viewer/FrameDiff.h"
#include "viewer/Projection.h"
#include "viewer/frame/ScreenRect.h"
#include "viewer/gl/DrawList.h"
#include "viewer/gl/Driver.h"
#include "viewer/gl/LightCells.h"
#include "viewer/gl/Occlusion.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace squall::viewer {

/// Decides, without calling OpenGL, which faces and models a frame draws and in which calls. The map must outlive it.
class DrawPlan {
public:
    DrawPlan(const bsp::Map& map, const LightCells& light, Quality quality = Quality::Fast);

    void make(const Frame& frame);
    /// Plans all of the frame, for a picture that has no cache of its own.
    void makeWhole(const Frame& frame);

    /// Whether the view is the same as the last frame's, so that the opaque cache is worth filling.
    bool keepsOpaque() const { return keepsOpaque_; }
    /// Whether the last frame left a valid opaque cache, so that only the faces that have changed are drawn over it.
    bool patchesOpaque() const { return patchesOpaque_; }

    std::span<const std::uint32_t> indices() const { return list_.indices(); }
    std::span<const FaceDraw> opaqueDraws() const { return std::span(list_.draws()).first(drawEnds_.front()); }
    /// `item` is an index in Frame::translucent.
    std::span<const FaceDraw> translucentDraws(std::size_t item) const {
        return std::span(list_.draws()).subspan(drawEnds_[item], drawEnds_[item + 1] - drawEnds_[item]);
    }

    /// The solid models to draw before the opaque faces, and those to draw after them.
    std::span<const FrameModel> frontModels() const {
        return occlusion_ ? unlessCached(occlusion_->frontModels()) : allModels_;
    }
    std::span<const FrameModel> backModels() const {
        return occlusion_ ? unlessCached(occlusion_->backModels()) : std::span<const FrameModel>();
    }
    /// Whether the world hides all of one of Frame::lateModels.
    bool hides(const FrameModel& model, const Projection& view) const {
        return occlusion_ && occlusion_->hides(screenRectOf(model.bounds, view));
    }

private:
    std::span<const FrameModel> unlessCached(std::span<const FrameModel> models) const {
        return models.first(patchesOpaque_ ? 0 : models.size());
    }
    void list(const Frame& frame);
    void listOpaqueFaces(const Frame& frame);

    FrameDiff diff_;
    /// Only the fast quality has this. The mask has one sample a pixel, so multisampling would show its holes.
    std::optional<Occlusion> occlusion_;
    std::span<const FrameModel> allModels_;
    DrawList list_;
    bool keepsOpaque_ = false;
    bool patchesOpaque_ = false;
    /// The end of the opaque faces' draws in the draw list, then the end of each translucent item's.
    std::vector<std::size_t> drawEnds_;
    std::vector<std::uint32_t> changedFaces_;
};

} // namespace squall::viewer
