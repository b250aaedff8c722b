#include "viewer/soft/ScreenModels.h"

#include "viewer/frame/Shapes.h"

namespace squall::viewer::soft {

ScreenModel::ScreenModel(const bsp::Map& map, std::uint32_t entity)
    : skinned(map, entity), corners(skinned.vertices().size()), meshTriangles(skinned.meshes().size()) {
    std::size_t indexCount = 0;
    for (const ShownMesh& mesh : skinned.meshes()) {
        indexCount += mesh.indices.count;
    }
    triangles.reserve(indexCount / 3);
    points.reserve(indexCount);
}

void ScreenModels::begin(const Frame& frame, const ModelView& view) {
    frame_ = &frame;
    view_ = view;
    ++frameNumber_;
}

const ScreenModel& ScreenModels::find(const FrameModel& model, Clipper& clipper) {
    Entry& entry = entries_[model.entity];
    const std::lock_guard lock(entry.mutex);
    ScreenModel& shown = entry.model ? *entry.model : entry.model.emplace(map_, model.entity);
    if (entry.frameNumber != frameNumber_) {
        shown.skinned.update(model, frame_->bones, frame_->camera);
        project(shown, clipper);
        entry.frameNumber = frameNumber_;
    }
    return shown;
}

void ScreenModels::project(ScreenModel& model, Clipper& clipper) const {
    std::ranges::transform(model.skinned.vertices(), model.corners.begin(),
                           [&](const ModelVertex& vertex) { return clipper.place(view_, vertex.position); });
    model.points.clear();
    model.triangles.clear();
    for (std::size_t index = 0; const ShownMesh& mesh : model.skinned.meshes()) {
        const std::size_t first = model.triangles.size();
        model.skinned.forEachTriangle(mesh, [&](const std::array<std::uint32_t, 3>& corners) {
            const Corner& a = model.corners[corners[0]];
            const Corner& b = model.corners[corners[1]];
            const Corner& c = model.corners[corners[2]];
            const glm::vec3 normal = glm::cross(b.homogeneous - a.homogeneous, c.homogeneous - a.homogeneous);
            if (glm::dot(normal, a.homogeneous) > 0) {
                if (const std::optional<Shape> shape = clipper.clip(a, b, c, model.points)) {
                    model.triangles.push_back({*shape, corners});
                }
            }
        });
        model.meshTriangles[index++] = rangeFrom(first, model.triangles);
    }
}

} // namespace squall::viewer::soft
