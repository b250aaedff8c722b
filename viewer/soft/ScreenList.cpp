#include "viewer/soft/ScreenList.h"

#include "viewer/Material.h"
#include "viewer/frame/ScreenRect.h"

#include <cmath>

namespace squall::viewer::soft {

namespace {

/// Makes a triangle win the depth test against a face in the same plane, even a brush entity's.
constexpr float triangleNudge = 1.0005F;

TrianglePaint paintOf(const ModelView& view, std::span<const TriangleVertex, 3> corners, const TriangleBatch& batch,
                      std::span<const PixelImage> levels, const Shape& shape) {
    const glm::vec3 origin = corners[0].position;
    const glm::vec3 first = corners[1].position - origin;
    const glm::vec3 second = corners[2].position - origin;
    const glm::vec3 normal = glm::cross(first, second);
    const glm::vec3 toEye = view.eye() - origin;
    const Gradient invDepth = view.along(normal) * (-1 / glm::dot(normal, toEye));
    TrianglePaint paint{.blending = {batch.blend, invDepth * triangleNudge, batch.testsDepth, corners[2].colour}};
    if (levels.empty()) {
        return paint;
    }

    const float inverseArea = 1 / glm::dot(normal, normal);
    const glm::vec3 towardsFirst = glm::cross(second, normal) * inverseArea;
    const glm::vec3 towardsSecond = glm::cross(normal, first) * inverseArea;
    const auto coordinate = [&](int i) {
        const float start = corners[0].uv[i];
        const glm::vec3 axis = towardsFirst * (corners[1].uv[i] - start) + towardsSecond * (corners[2].uv[i] - start);
        return invDepth * (start + glm::dot(axis, toEye)) + view.along(axis);
    };
    const Mapping unit{invDepth, coordinate(0), coordinate(1)};
    paint.image = levelFor(
        levels, unit,
        {static_cast<float>(shape.left + shape.right) / 2, static_cast<float>(shape.rows.top + shape.rows.bottom) / 2});
    paint.mapping = {invDepth, unit.s * static_cast<float>(paint.image.width),
                     unit.t * static_cast<float>(paint.image.height)};
    return paint;
}

} // namespace

ScreenList::ScreenList(const bsp::Map& map) : map_(map) {
    views_.reserve(map.brushEntities.size() + 1);
}

void ScreenList::setView(const Frame& frame, const BandLayout& layout) {
    layout_ = layout;
    worldClipper_.setView(layout.size, frame.camera.nearPlane);
    restClipper_.setView(layout.size, frame.camera.nearPlane);
    const Projection projection(frame.camera, layout.size);
    views_.clear();
    for (const FrameEntity& entity : frame.entities) {
        views_.emplace_back(projection, layout.size, entity.pose);
    }
}

void ScreenList::listWorld(const Frame& frame) {
    world.clear(map_.world().faces.count, 0);
    masked.clear(0, 0);
    for (const std::uint32_t index : frame.worldFaces) {
        const bsp::Face& face = map_.faces[index];
        const bool isMasked = face.surface != bsp::SurfaceType::Sky && map_.textures[face.texture].hasHoles;
        addFace(isMasked ? masked : world, worldClipper_, index, worldEntity);
    }
    world.sortIntoBands(layout_);
    masked.sortIntoBands(layout_);

    const Projection projection(frame.camera, layout_.size);
    models.clear(frame.solidModels.capacity(), 0);
    for (std::uint32_t index = 0; index < frame.solidModels.size(); ++index) {
        addModel(models, projection, frame.solidModels, index);
    }
    models.sortIntoBands(layout_);
}

void ScreenList::listRest(const Frame& frame) {
    solid.clear(frame.batchFaces.capacity(), 0);
    for (const FaceBatch& batch : frame.solidBatches) {
        addFaces(solid, frame, batch);
    }
    const Projection projection(frame.camera, layout_.size);
    translucent.clear(frame.batchFaces.capacity(), frame.triangleVertices.capacity() / 3);
    for (const TranslucentItem& item : frame.translucent) {
        addFaces(translucent, frame, item.faces);
        addTriangles(translucent, frame, item.triangles);
        if (item.model) {
            addModel(translucent, projection, frame.lateModels, *item.model);
        }
    }
    overlays.clear(0, 0);
    for (const TriangleBatch& batch : frame.overlays) {
        addTriangles(overlays, frame, batch);
    }
    for (Layer* layer : {&solid, &translucent, &overlays}) {
        layer->sortIntoBands(layout_);
    }
    lines.clear();
    addLines(frame.lines, true);
    addLines(frame.linesOnTop, false);
}

bool ScreenList::testsDepthIn(std::size_t band) const {
    return !lines.empty() || std::ranges::any_of(std::array{&masked, &solid, &models, &translucent, &overlays},
                                                 [&](const Layer* layer) { return !layer->inBand(band).empty(); });
}

void ScreenList::addFace(Layer& layer, Clipper& clipper, std::uint32_t face, std::uint32_t entity) const {
    if (const auto shape = clipper.clip(view(entity), map_.faces[face].vertices.of(map_.vertices), layer.points)) {
        layer.polygons.push_back({*shape, face, entity});
    }
}

void ScreenList::addFaces(Layer& layer, const Frame& frame, const FaceBatch& batch) {
    for (const std::uint32_t face : batch.faces.of(frame.batchFaces)) {
        addFace(layer, restClipper_, face, batch.entity);
    }
}

void ScreenList::addTriangles(Layer& layer, const Frame& frame, const TriangleBatch& batch) {
    const std::span<const PixelImage> levels = batch.image ? sprites_.levelsOf(*batch.image) : std::span<PixelImage>();
    for (std::span rest = batch.vertices.of(frame.triangleVertices); rest.size() >= 3; rest = rest.subspan(3)) {
        const std::array positions{rest[0].position, rest[1].position, rest[2].position};
        if (const auto shape = restClipper_.clip(view(worldEntity), positions, layer.points)) {
            layer.polygons.push_back({*shape, noFace, static_cast<std::uint32_t>(layer.triangles.size())});
            layer.triangles.push_back(paintOf(view(worldEntity), rest.first<3>(), batch, levels, *shape));
        }
    }
}

void ScreenList::addModel(Layer& layer, const Projection& projection, std::span<const FrameModel> list,
                          std::uint32_t index) const {
    const ScreenRect rect = screenRectOf(list[index].bounds, projection);
    const auto pixel = [](float place, int count) {
        return static_cast<int>(clamp(place, 0, static_cast<float>(count)));
    };
    const Shape area{.rows = {pixel(rect.min.y, layout_.size.y), pixel(rect.max.y + 1, layout_.size.y)},
                     .left = pixel(rect.min.x, layout_.size.x),
                     .right = pixel(rect.max.x + 1, layout_.size.x),
                     .depth = std::max(rect.depth, projection.nearPlane())};
    if (!area.rows.isEmpty() && area.left < area.right) {
        layer.polygons.push_back({area, modelArea, index});
    }
}

void ScreenList::addLines(std::span<const TriangleVertex> ends, bool testsDepth) {
    for (; ends.size() >= 2; ends = ends.subspan(2)) {
        if (const auto clipped = restClipper_.clip(view(worldEntity), ends[0].position, ends[1].position)) {
            lines.push_back({*clipped, ends[1].colour, testsDepth});
        }
    }
}

} // namespace squall::viewer::soft
