#include "viewer/gl/DrawPlan.h"

#include <algorithm>
#include <iterator>

namespace squall::viewer {

DrawPlan::DrawPlan(const bsp::Map& map, const LightCells& light, Quality quality)
    : diff_(map), list_(map, light, quality) {
    if (quality == Quality::Fast) {
        occlusion_.emplace(map);
    }
}

void DrawPlan::make(const Frame& frame) {
    const bool isStill = occlusion_ && diff_.advance(frame);
    patchesOpaque_ = isStill && keepsOpaque_;
    keepsOpaque_ = isStill;
    if (!isStill && occlusion_) {
        occlusion_->cull(frame);
    }
    list(frame);
}

void DrawPlan::makeWhole(const Frame& frame) {
    patchesOpaque_ = keepsOpaque_ = false;
    if (occlusion_) {
        occlusion_->cull(frame);
    }
    list(frame);
}

void DrawPlan::list(const Frame& frame) {
    list_.clear();
    listOpaqueFaces(frame);
    drawEnds_.assign(1, list_.draws().size());
    for (const TranslucentItem& item : frame.translucent) {
        list_.addInOrder(frame, item.faces.entity, item.faces.faces.of(frame.batchFaces));
        drawEnds_.push_back(list_.draws().size());
    }
}

void DrawPlan::listOpaqueFaces(const Frame& frame) {
    if (!occlusion_) {
        allModels_ = frame.solidModels;
        list_.addGrouped(frame, worldEntity, frame.worldFaces);
        for (const FaceBatch& batch : frame.solidBatches) {
            list_.addGrouped(frame, batch.entity, batch.faces.of(frame.batchFaces));
        }
        return;
    }
    for (const FaceBatch& batch : occlusion_->batches()) {
        std::span<const std::uint32_t> faces = occlusion_->facesOf(batch);
        if (patchesOpaque_) {
            changedFaces_.clear();
            std::ranges::copy_if(faces, std::back_inserter(changedFaces_),
                                 [&](std::uint32_t face) { return diff_.hasChanged(face, batch.entity); });
            faces = changedFaces_;
        }
        list_.addGrouped(frame, batch.entity, faces);
    }
}

} // namespace squall::viewer
