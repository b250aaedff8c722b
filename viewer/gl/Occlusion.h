#pragma once

#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "viewer/Frame.h"
#include "viewer/Projection.h"
#include "viewer/frame/ScreenRect.h"
#include "viewer/gl/OcclusionMask.h"

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace squall::viewer {

/// Drops a frame's opaque faces and solid models that the world wholly hides, and orders the rest so that few pixels
/// are shaded twice. A software driver pays for every triangle and for every pixel that fails the depth test. The map
/// must outlive it.
class Occlusion {
public:
    explicit Occlusion(const bsp::Map& map);

    void cull(const Frame& frame);

    /// The batches that survive culling, in drawing order. A batch's faces may be drawn in any order.
    const std::vector<FaceBatch>& batches() const { return batches_; }
    std::span<const std::uint32_t> facesOf(const FaceBatch& batch) const { return batch.faces.of(faces_); }
    /// The solid models that survive: those to draw before the batches, and those to draw after them.
    std::span<const FrameModel> frontModels() const { return frontModels_; }
    std::span<const FrameModel> backModels() const { return backModels_; }
    /// Whether the world of the last frame that was culled hides all of something within a rectangle.
    bool hides(const ScreenRect& rect) const { return isBehindWorld(rect.depth, rect) && mask_.covers(rect); }

private:
    struct FaceShape {
        bsp::Box bounds;
        bsp::Range vertices;
        bool hasHoles = false;
    };

    void setPose(const Projection& view, glm::ivec2 size, const bsp::Pose& pose);
    /// Sets corners_, rect_ and farDepth_. False if nothing is left beyond the near plane.
    bool project(std::uint32_t face);
    bsp::Box boundsOfFaces(std::span<const std::uint32_t> faces) const;
    void cullWorld(std::span<const std::uint32_t> faces, const Projection& view);
    void cullEntity(const Frame& frame, const FaceBatch& batch);
    void cullModels(const Frame& frame, const Projection& view);
    bool isBehindWorld(float depth, const ScreenRect& rect) const;
    /// Whether the world is in front of the middle of a rectangle's part that is in the picture.
    bool seemsHidden(const ScreenRect& rect, glm::ivec2 size) const;
    void addBatch(std::vector<FaceBatch>& batches, std::uint32_t entity, std::span<const std::uint32_t> faces);

    const bsp::Map& map_;
    std::vector<FaceShape> shapes_;
    OcclusionMask mask_;

    /// Takes a model-space offset from the eye to a pixel's x and y times the depth, and the depth.
    glm::mat3 toScreen_{1};
    glm::vec3 eye_{0};
    float nearPlane_ = 0;
    std::vector<glm::vec2> corners_;
    std::size_t cornerCount_ = 0;
    ScreenRect rect_;
    float farDepth_ = 0;

    std::vector<std::uint32_t> world_;
    std::vector<std::uint32_t> early_;
    std::vector<std::uint32_t> late_;
    std::vector<FaceBatch> lateBatches_;
    std::vector<FaceBatch> batches_;
    std::vector<std::uint32_t> faces_;
    std::vector<FrameModel> frontModels_;
    std::vector<FrameModel> backModels_;
};

} // namespace squall::viewer
