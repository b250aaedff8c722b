#include "viewer/gl/Occlusion.h"

#include "viewer/Material.h"
#include "viewer/frame/Shapes.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace squall::viewer {

Occlusion::Occlusion(const bsp::Map& map) : map_(map) {
    std::size_t mostCorners = 0;
    shapes_.reserve(map.faces.size());
    for (const bsp::Face& face : map.faces) {
        const bool isHidden = face.surface == bsp::SurfaceType::Hidden;
        shapes_.push_back({isHidden ? bsp::Box{} : bsp::boundsOf(face.vertices.of(map.vertices)), face.vertices,
                           map.textures[face.texture].hasHoles && face.surface != bsp::SurfaceType::Sky});
        mostCorners = std::max<std::size_t>(mostCorners, face.vertices.count);
    }
    // Clipping adds one corner to a convex face, and may double those of a broken one.
    corners_.resize(2 * mostCorners);
}

void Occlusion::setPose(const Projection& view, glm::ivec2 size, const bsp::Pose& pose) {
    const glm::vec2 middle = glm::vec2(size) / 2.0F;
    toScreen_ = glm::transpose(glm::mat3(view.forward() * middle.x + view.right() * view.focalLength(),
                                         view.forward() * middle.y - view.up() * view.focalLength(), view.forward())) *
                pose.rotation;
    eye_ = pose.toModel(view.eye());
    nearPlane_ = view.nearPlane();
}

bool Occlusion::project(std::uint32_t face) {
    const std::span points = shapes_[face].vertices.of(map_.vertices);
    constexpr float huge = 1e30F;
    ScreenRect rect{glm::vec2(huge), glm::vec2(-huge), huge};
    float farDepth = 0;
    glm::vec2* corner = corners_.data();
    const auto add = [&](glm::vec3 point) {
        const glm::vec2 pixel = glm::vec2(point) * (1 / point.z);
        rect = {glm::min(rect.min, pixel), glm::max(rect.max, pixel), std::min(rect.depth, point.z)};
        farDepth = std::max(farDepth, point.z);
        *corner++ = pixel;
    };
    const auto addCrossing = [&](glm::vec3 seen, glm::vec3 behind) {
        add({glm::mix(glm::vec2(seen), glm::vec2(behind), (seen.z - nearPlane_) / (seen.z - behind.z)), nearPlane_});
    };

    glm::vec3 previous = toScreen_ * (points.back() - eye_);
    for (const glm::vec3 point : points) {
        const glm::vec3 next = toScreen_ * (point - eye_);
        if (next.z >= nearPlane_) {
            if (previous.z < nearPlane_) {
                addCrossing(next, previous);
            }
            add(next);
        } else if (previous.z >= nearPlane_) {
            addCrossing(previous, next);
        }
        previous = next;
    }
    cornerCount_ = static_cast<std::size_t>(corner - corners_.data());
    rect_ = rect;
    farDepth_ = farDepth;
    return cornerCount_ > 0;
}

void Occlusion::cull(const Frame& frame) {
    const Projection view(frame.camera, frame.size);
    batches_.clear();
    lateBatches_.clear();
    faces_.clear();
    mask_.reset(frame.size);
    setPose(view, frame.size, {});
    cullWorld(frame.worldFaces, view);
    for (const FaceBatch& batch : frame.solidBatches) {
        setPose(view, frame.size, frame.entities[batch.entity].pose);
        cullEntity(frame, batch);
    }
    cullModels(frame, view);

    // The nearest faces hide the most, so they keep their order. Later ones are regrouped in ever larger batches.
    std::span<const std::uint32_t> rest = world_;
    for (std::size_t count = 8; !rest.empty(); count *= 3) {
        const std::span batch = rest.first(std::min(count, rest.size()));
        addBatch(batches_, worldEntity, batch);
        rest = rest.subspan(batch.size());
    }
    batches_.insert(batches_.end(), lateBatches_.begin(), lateBatches_.end());
}

bsp::Box Occlusion::boundsOfFaces(std::span<const std::uint32_t> faces) const {
    bsp::Box box = shapes_[faces.front()].bounds;
    for (const std::uint32_t face : faces) {
        box = joined(box, shapes_[face].bounds);
    }
    return box;
}

/// The world's faces come from front to back, so whatever has taken a pixel is nearer. Neighbours in that order are
/// mostly neighbours in the map and hidden together, so they are tested in runs first.
void Occlusion::cullWorld(std::span<const std::uint32_t> faces, const Projection& view) {
    world_.clear();
    constexpr std::size_t runLength = 16;
    for (std::size_t first = 0; first < faces.size(); first += runLength) {
        const std::span run = faces.subspan(first, std::min(runLength, faces.size() - first));
        if (mask_.covers(screenRectOf(boundsOfFaces(run), view))) {
            continue;
        }
        for (const std::uint32_t face : run) {
            if (project(face) && !mask_.covers(rect_) &&
                (shapes_[face].hasHoles || mask_.add({corners_.data(), cornerCount_}, rect_, farDepth_))) {
                world_.push_back(face);
            }
        }
    }
}

/// A brush entity's face that seems to be in front of the world is drawn before the world, and the rest after it.
void Occlusion::cullEntity(const Frame& frame, const FaceBatch& batch) {
    early_.clear();
    late_.clear();
    for (const std::uint32_t face : batch.faces.of(frame.batchFaces)) {
        if (project(face) && !hides(rect_)) {
            (seemsHidden(rect_, frame.size) ? late_ : early_).push_back(face);
        }
    }
    addBatch(batches_, batch.entity, early_);
    addBatch(lateBatches_, batch.entity, late_);
}

void Occlusion::cullModels(const Frame& frame, const Projection& view) {
    frontModels_.clear();
    backModels_.clear();
    for (const FrameModel& model : frame.solidModels) {
        if (const ScreenRect rect = screenRectOf(model.bounds, view); !hides(rect)) {
            (seemsHidden(rect, frame.size) ? backModels_ : frontModels_).push_back(model);
        }
    }
}

bool Occlusion::isBehindWorld(float depth, const ScreenRect& rect) const {
    // The margin keeps a face that is flush with a wall, since it is drawn over the wall.
    return depth > mask_.depthOver(rect) * 1.01F + 1;
}

bool Occlusion::seemsHidden(const ScreenRect& rect, glm::ivec2 size) const {
    const glm::vec2 middle = (glm::max(rect.min, 0.0F) + glm::min(rect.max, glm::vec2(size))) / 2.0F;
    return isBehindWorld(rect.depth, {middle, middle});
}

void Occlusion::addBatch(std::vector<FaceBatch>& batches, std::uint32_t entity, std::span<const std::uint32_t> faces) {
    if (!faces.empty()) {
        faces_.insert(faces_.end(), faces.begin(), faces.end());
        batches.push_back({entity, rangeFrom(faces_.size() - faces.size(), faces_)});
    }
}

} // namespace squall::viewer
