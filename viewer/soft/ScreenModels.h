#pragma once

#include "bsp/Map.h"
#include "viewer/Frame.h"
#include "viewer/models/SkinnedModel.h"
#include "viewer/soft/Clipper.h"
#include "viewer/soft/ModelView.h"
#include "viewer/soft/kernels/Raster.h"

#include <array>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

namespace squall::viewer::soft {

struct ScreenTriangle {
    Shape shape;
    /// Indices in the model's vertices and in ScreenModel::corners.
    std::array<std::uint32_t, 3> corners{};
};

/// A model's triangles that face the eye and touch a pixel.
struct ScreenModel {
    ScreenModel(const bsp::Map& map, std::uint32_t entity);

    SkinnedModel skinned;
    std::vector<Corner> corners;
    std::vector<Point> points;
    std::vector<ScreenTriangle> triangles;
    /// For each of the model's meshes, a range of `triangles`.
    std::vector<bsp::Range> meshTriangles;
};

/// Skins and projects each model when the first band finds that it may show, so one that the world hides costs next to
/// nothing. The map must outlive it.
class ScreenModels {
public:
    explicit ScreenModels(const bsp::Map& map) : map_(map), entries_(map.modelEntities.size()) {}

    /// The frame must outlive the calls that follow.
    void begin(const Frame& frame, const ModelView& view);
    /// Any thread may call it, with a clipper of its own.
    const ScreenModel& find(const FrameModel& model, Clipper& clipper);

private:
    struct Entry {
        std::mutex mutex;
        /// The number of the frame that `model` is projected for.
        std::uint64_t frameNumber = 0;
        std::optional<ScreenModel> model;
    };

    void project(ScreenModel& model, Clipper& clipper) const;

    const bsp::Map& map_;
    std::vector<Entry> entries_;
    const Frame* frame_ = nullptr;
    ModelView view_;
    std::uint64_t frameNumber_ = 0;
};

} // namespace squall::viewer::soft
