#pragma once

#include "bsp/Map.h"
#include "bsp/Texture.h"
#include "viewer/Frame.h"
#include "viewer/Projection.h"
#include "viewer/soft/Clipper.h"
#include "viewer/soft/Layer.h"
#include "viewer/soft/ModelView.h"
#include "viewer/soft/TextureStore.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace squall::viewer::soft {

struct ScreenLine {
    std::array<LineEnd, 2> ends;
    bsp::Rgba colour;
    bool testsDepth = true;
};

/// A frame's geometry, clipped, projected and sorted into bands.
class ScreenList {
public:
    explicit ScreenList(const bsp::Map& map);

    /// Call setView first. listWorld and listRest may then run at once, on two threads.
    void setView(const Frame& frame, const BandLayout& layout);
    void listWorld(const Frame& frame);
    void listRest(const Frame& frame);

    const BandLayout& layout() const { return layout_; }
    /// Takes an index in Frame::entities.
    const ModelView& view(std::uint32_t entity) const { return views_[entity]; }
    /// Whether anything is drawn in a band after the world.
    bool testsDepthIn(std::size_t band) const;

    /// The world's faces that hide what lies behind them, front to back.
    Layer world;
    /// The world's masked faces.
    Layer masked;
    Layer solid;
    /// The solid models, which listWorld lists.
    Layer models;
    Layer translucent;
    Layer overlays;
    std::vector<ScreenLine> lines;

private:
    void addFace(Layer& layer, Clipper& clipper, std::uint32_t face, std::uint32_t entity) const;
    void addFaces(Layer& layer, const Frame& frame, const FaceBatch& batch);
    void addTriangles(Layer& layer, const Frame& frame, const TriangleBatch& batch);
    void addModel(Layer& layer, const Projection& projection, std::span<const FrameModel> list,
                  std::uint32_t index) const;
    void addLines(std::span<const TriangleVertex> ends, bool testsDepth);

    const bsp::Map& map_;
    BandLayout layout_;
    std::vector<ModelView> views_;
    Clipper worldClipper_;
    Clipper restClipper_;
    SpriteStore sprites_;
};

} // namespace squall::viewer::soft
