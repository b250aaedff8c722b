#include "viewer/FrameDiff.h"

#include "viewer/Material.h"

#include <algorithm>

namespace squall::viewer {

namespace {

/// Drops what the opaque cache does not hold, which lies after the last solid batch's entity and faces.
void dropLateParts(FrameView& view) {
    const FaceBatch last = view.solidBatches.empty() ? FaceBatch() : view.solidBatches.back();
    view.entities.resize(last.entity + 1);
    view.batchFaces.resize(last.faces.first + last.faces.count);
    view.lateModels.clear();
}

} // namespace

bool writesDepthLate(const bsp::Map& map, const Frame& frame) {
    return std::ranges::any_of(frame.translucent, [&](const TranslucentItem& item) {
        if (item.model) {
            return frame.lateModels[*item.model].part == ModelPart::Base;
        }
        if (const FaceBatch& batch = item.faces; batch.faces.count > 0) {
            return !materialOf(map, map.faces[frame.batchFaces[batch.faces.first]], frame.entities[batch.entity])
                        .isTranslucent();
        }
        return isSolidBlend(item.triangles.blend);
    });
}

bool FrameDiff::advance(const Frame& frame) {
    std::swap(last_, current_);
    current_ = static_cast<const FrameAnimation&>(frame);
    const bool isSameBackdrop = advanceBackdrop(frame);
    nextView_ = static_cast<const FrameView&>(frame);
    dropLateParts(nextView_);
    if (nextView_ != view_) {
        view_ = nextView_;
        return false;
    }
    return isSameBackdrop && !doHolesMove(frame.worldFaces, worldEntity) &&
           std::ranges::none_of(frame.solidBatches, [&](const FaceBatch& batch) {
               return doHolesMove(batch.faces.of(frame.batchFaces), batch.entity);
           });
}

bool FrameDiff::advanceBackdrop(const Frame& frame) {
    if (frame.backdrop == nullptr) {
        return true;
    }
    if (const FrameView& view = *frame.backdrop;
        view != backdropView_ || frame.backdrop->triangleVertices != backdropTriangles_) {
        backdropView_ = view;
        backdropTriangles_ = frame.backdrop->triangleVertices;
        return false;
    }
    return current_.styleWeights == last_.styleWeights && (!frame.isBackdropAnimated || current_.time == last_.time);
}

bool FrameDiff::showsOtherTexels(const bsp::Face& face, std::uint32_t entity) const {
    const FrameEntity& shown = view_.entities[entity];
    return current_.shownTexture(map_, face, shown) != last_.shownTexture(map_, face, shown) ||
           (current_.time != last_.time && textureMoves(map_, face, shown));
}

bool FrameDiff::doHolesMove(std::span<const std::uint32_t> faces, std::uint32_t entity) const {
    return std::ranges::any_of(faces, [&](std::uint32_t index) {
        const bsp::Face& face = map_.faces[index];
        return map_.textures[face.texture].hasHoles && showsOtherTexels(face, entity);
    });
}

bool FrameDiff::hasChanged(std::uint32_t face, std::uint32_t entity) const {
    const bsp::Face& shown = map_.faces[face];
    const auto styleChanged = [&](std::uint8_t style) {
        return current_.styleWeights[style] != last_.styleWeights[style];
    };
    return showsOtherTexels(shown, entity) ||
           std::ranges::any_of(std::span(shown.styles).first(shown.styleCount), styleChanged);
}

} // namespace squall::viewer
