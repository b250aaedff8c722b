#pragma once

#include "bsp/MeshModel.h"
#include "viewer/Frame.h"
#include "viewer/Material.h"
#include "viewer/soft/Clipper.h"
#include "viewer/soft/MapData.h"
#include "viewer/soft/ScreenModels.h"
#include "viewer/soft/kernels/Kernels.h"
#include "viewer/soft/kernels/Raster.h"

#include <glm/vec2.hpp>

#include <array>
#include <cstddef>

namespace squall::viewer::soft {

/// Draws the part of a model that lies in a band. Each thread has its own.
class ModelPainter {
public:
    ModelPainter(const MapData& data, ScreenModels& models) : data_(data), models_(models) {}

    void begin(const Frame& frame, glm::ivec2 size);
    /// `area` bounds the model on the screen, and `band` is the rows that the buffers hold.
    void draw(const FrameModel& model, const Shape& area, RowRange band, const BandBuffers& buffers);

private:
    bool mayShow(const Shape& area, RowRange rows, Rows<float> depth);
    MeshPaint paintOf(const bsp::Skin& skin, const Material& material) const;
    void drawMesh(const FrameModel& model, const ScreenModel& shown, std::size_t index, RowRange rows,
                  const BandBuffers& buffers);

    const MapData& data_;
    ScreenModels& models_;
    Clipper clipper_;
    std::array<Span, maxBandHeight> spans_;
    Shading shading_ = Shading::Game;
    int width_ = 0;
};

} // namespace squall::viewer::soft
