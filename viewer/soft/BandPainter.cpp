#include "viewer/soft/BandPainter.h"

#include "viewer/soft/Lines.h"

#include <utility>

namespace squall::viewer::soft {

namespace {

/// Makes a brush entity's face win the depth test against the world's in the same plane.
constexpr float entityNudge = 1.00025F;

} // namespace

void BandPainter::beginFrame(const Frame& frame, Rows<Pixel> backdrop) {
    frame_ = &frame;
    backdrop_ = backdrop;
    const BandLayout& layout = screen_.layout();
    const auto size = static_cast<std::size_t>(strideFor(layout.size.x)) * static_cast<std::size_t>(layout.bandHeight);
    colour_.resize(size);
    invDepth_.resize(size);
    source_.resize(size);
    mask_.reset(layout.rowsOf(0), layout.size.x);
    faces_.begin(frame);
    models_.begin(frame, layout.size);
}

void BandPainter::beginBand(int band) {
    band_ = static_cast<std::size_t>(band);
    rows_ = screen_.layout().rowsOf(band);
    const int stride = strideFor(screen_.layout().size.x);
    buffers_ = {{colour_.data(), stride, rows_.top},
                {invDepth_.data(), stride, rows_.top},
                {source_.data(), stride, rows_.top}};
}

std::span<Span> BandPainter::scan(const Layer& layer, const Polygon& polygon, float margin) {
    const int count = data_.kernels.scanEdges({polygon.shape.points.of(layer.points), margin},
                                              polygon.shape.rows.within(rows_), screen_.layout().size.x, spans_.data());
    return {spans_.data(), static_cast<std::size_t>(count)};
}

Spans BandPainter::withoutHidden(Gradient invDepth, std::span<Span> spans) const {
    return spans.first(static_cast<std::size_t>(data_.kernels.trimHidden(invDepth, spans, buffers_.invDepth)));
}

void BandPainter::fogFace(const Polygon& polygon, const Material& material, Gradient invDepth, Spans spans,
                          Rows<Pixel> target) const {
    FogPaint paint = data_.fogFor(material.blend, invDepth, material.isLit);
    paint.tint = material.colour;
    if (paint.fogging.isTwoPass) {
        paint.meanTexel = data_.meanTexels[data_.map.faces[polygon.face].texture];
    }
    if (data_.map.faces[polygon.face].surface == bsp::SurfaceType::Sky) {
        paint.fogging = {.colour = data_.fog().colour};
        paint.evenShare = data_.fog().shareOfSky();
        if (paint.evenShare == 0 && paint.palette == nullptr) {
            return;
        }
    } else if (!material.isTextured && !material.isLit) {
        paint.palette = nullptr;
    }
    data_.kernels.fog(paint, spans, target);
}

void BandPainter::drawOpaque(std::vector<EntityFace>* shown) {
    drawWorld(shown);
    for (const Layer* layer : {&screen_.masked, &screen_.solid}) {
        for (const std::uint32_t index : layer->inBand(band_)) {
            const Polygon& polygon = layer->polygons[index];
            if (drawFace(*layer, polygon) && shown != nullptr) {
                shown->push_back({polygon.face, polygon.source});
            }
        }
    }
    for (const std::uint32_t index : screen_.models.inBand(band_)) {
        const Polygon& area = screen_.models.polygons[index];
        models_.draw(frame_->solidModels[area.source], area.shape, rows_, buffers_);
    }
}

void BandPainter::drawWorld(std::vector<EntityFace>* shown) {
    const Kernels& kernels = data_.kernels;
    const Layer& world = screen_.world;
    const bool needsDepth = shown != nullptr || screen_.testsDepthIn(band_);
    mask_.reset(rows_, screen_.layout().size.x);
    for (const std::uint32_t index : world.inBand(band_)) {
        const Polygon& polygon = world.polygons[index];
        if (!mask_.mayShow(polygon.shape.rows.within(rows_), polygon.shape.left, polygon.shape.right)) {
            continue;
        }
        const Spans spans = mask_.take(scan(world, polygon, seamMargin));
        if (spans.empty()) {
            continue;
        }
        const Material material = faces_.materialFor(polygon);
        faces_.paint(polygon, material, spans, buffers_.colour);
        const Gradient invDepth = screen_.view(worldEntity).invDepthOf(data_.map.faces[polygon.face].plane);
        if (data_.fog().isOn()) {
            fogFace(polygon, material, invDepth, spans, buffers_.colour);
        } else if (material.colour != glm::vec4(1) && !data_.tables) {
            kernels.blend({.testsDepth = false, .colour = bytesOf(material.colour)}, spans,
                          {buffers_.colour, buffers_.invDepth, buffers_.colour});
        }
        if (needsDepth) {
            kernels.fillDepth(invDepth, spans, buffers_.invDepth);
        }
        if (shown != nullptr) {
            shown->push_back({polygon.face, worldEntity});
        }
        if (mask_.isFull()) {
            return;
        }
    }
    const Spans rest = mask_.takeRest();
    if (backdrop_.data == nullptr) {
        kernels.fill(0, rest, buffers_.colour);
    } else {
        for (const Span& span : rest) {
            std::copy(backdrop_[span.y] + span.begin, backdrop_[span.y] + span.end,
                      buffers_.colour[span.y] + span.begin);
        }
    }
    kernels.fillDepth({}, rest, buffers_.invDepth);
}

bool BandPainter::drawFace(const Layer& layer, const Polygon& polygon) {
    const bsp::Face& face = data_.map.faces[polygon.face];
    const Gradient invDepth =
        screen_.view(polygon.source).invDepthOf(face.plane) * (polygon.source == worldEntity ? 1 : entityNudge);
    Material material = faces_.materialFor(polygon);
    // Translucent neighbours must not overlap, or their seam would be blended twice.
    const Spans spans = withoutHidden(invDepth, scan(layer, polygon, material.isTranslucent() ? 0 : seamMargin));
    if (spans.empty()) {
        return false;
    }
    faces_.paint(polygon, material, spans, buffers_.source);
    if (data_.fog().isOn()) {
        fogFace(polygon, material, invDepth, spans, buffers_.source);
        material.colour = {1, 1, 1, material.colour.a};
    }
    data_.kernels.blend({material.blend, invDepth, true, bytesOf(material.colour), data_.palette(),
                         material.isTextured || material.isLit},
                        spans, buffers_);
    return true;
}

void BandPainter::drawTriangle(const Layer& layer, const Polygon& polygon) {
    const TrianglePaint& paint = layer.triangles[static_cast<std::size_t>(polygon.source)];
    const std::span<Span> covered = scan(layer, polygon, 0);
    const Spans spans = paint.blending.testsDepth ? withoutHidden(paint.blending.invDepth, covered) : covered;
    if (spans.empty()) {
        return;
    }
    if (paint.image.pixels != nullptr) {
        data_.kernels.sampleClamped(paint.image, paint.image.width, paint.mapping, spans, buffers_.source);
    } else {
        data_.kernels.fill(~Pixel{0}, spans, buffers_.source);
    }
    Blending blending = paint.blending;
    if (&layer != &screen_.overlays) {
        blending.palette = data_.palette();
        if (FogPaint fog = data_.fogFor(blending.blend, blending.invDepth); fog.fogging.law != weather::FogLaw::None) {
            fog.tint = rgbOf(std::exchange(blending.colour, {255, 255, 255, blending.colour.a})) / 255.0F;
            fog.palette = nullptr;
            data_.kernels.fog(fog, spans, buffers_.source);
        }
    }
    data_.kernels.blend(blending, spans, buffers_);
}

void BandPainter::drawTranslucent() {
    const Layer& layer = screen_.translucent;
    for (const std::uint32_t index : layer.inBand(band_)) {
        const Polygon& polygon = layer.polygons[index];
        if (polygon.face == noFace) {
            drawTriangle(layer, polygon);
        } else if (polygon.face == modelArea) {
            models_.draw(frame_->lateModels[polygon.source], polygon.shape, rows_, buffers_);
        } else {
            drawFace(layer, polygon);
        }
    }
}

void BandPainter::drawOverlays() {
    for (const std::uint32_t index : screen_.overlays.inBand(band_)) {
        drawTriangle(screen_.overlays, screen_.overlays.polygons[index]);
    }
    for (const ScreenLine& line : screen_.lines) {
        drawLine(line, rows_, screen_.layout().size.x, buffers_);
    }
}

} // namespace squall::viewer::soft
