#include "viewer/soft/SoftRenderer.h"

#include "bsp/base/Parallel.h"
#include "viewer/soft/Grading.h"
#include "viewer/soft/OpaqueCache.h"
#include "viewer/soft/Underwater.h"

#include <deque>

namespace squall::viewer {

class SoftRenderer::Pipeline {
public:
    Pipeline(const bsp::Map& map, const SoftOptions& options)
        : data_(map, soft::chooseKernels(options.maxLanes), options.surfaceCacheBytes), screen_(map), models_(map),
          opaque_(map), grading_(data_) {
        const std::size_t count =
            options.threadCount > 0 ? static_cast<std::size_t>(options.threadCount) : threadCount();
        while (painters_.size() < count) {
            painters_.emplace_back(data_, screen_, models_);
        }
    }

    /// `backdrop` is the picture of Frame::backdrop, and has no pixels if there is none.
    soft::Rows<soft::Pixel> draw(const Frame& frame, soft::Rows<soft::Pixel> backdrop) {
        const soft::Rows<soft::Pixel> picture = prepareImage(frame.size);
        if (data_.tables && bsp::isLiquid(frame.contents)) {
            underwater_.begin(frame.size, frame.time);
            drawBands(frame, layoutFor(underwater_.size()), underwater_.picture(), {});
            const soft::BandLayout layout = layoutFor(frame.size);
            share(layout.count(),
                  [&](int band, soft::BandPainter&) { underwater_.stretch(layout.rowsOf(band), picture); });
        } else {
            drawBands(frame, layoutFor(frame.size), picture, backdrop);
        }
        return picture;
    }

    QImage image;
    SoftStats stats;

private:
    soft::Rows<soft::Pixel> prepareImage(glm::ivec2 size) {
        if (image.size() != QSize(size.x, size.y) || !image.isDetached()) {
            image = QImage(size.x, size.y, QImage::Format_RGB32);
            if (image.isNull()) {
                throw std::bad_alloc();
            }
        }
        return {reinterpret_cast<soft::Pixel*>(image.bits()), size.x, 0};
    }

    /// Tall bands set each face up less often, but every thread needs several to stay busy.
    soft::BandLayout layoutFor(glm::ivec2 size) const {
        soft::BandLayout layout{size};
        while (layout.bandHeight > 8 && static_cast<std::size_t>(layout.count()) < 4 * painters_.size()) {
            layout.bandHeight /= 2;
        }
        return layout;
    }

    /// Calls work(index, painter) for each index below the count, with one painter for each thread.
    template <typename Work>
    void share(int count, const Work& work) {
        std::atomic<int> next = 0;
        parallelFor(std::min(painters_.size(), static_cast<std::size_t>(count)), [&](std::size_t painter) {
            for (int index = next++; index < count; index = next++) {
                work(index, painters_[painter]);
            }
        });
    }

    void drawBands(const Frame& frame, const soft::BandLayout& layout, soft::Rows<soft::Pixel> picture,
                   soft::Rows<soft::Pixel> backdrop) {
        opaque_.begin(frame, layout);
        grading_.begin(frame);
        screen_.setView(frame, layout);
        data_.beginFrame(frame, screen_.view(worldEntity).rays());
        models_.begin(frame, screen_.view(worldEntity));
        for (soft::BandPainter& painter : painters_) {
            painter.beginFrame(frame, backdrop);
        }

        share(opaque_.isStill() ? 1 : 2,
              [&](int part, soft::BandPainter&) { part == 0 ? screen_.listRest(frame) : screen_.listWorld(frame); });

        std::atomic<int> rowsDrawn = 0;
        share(layout.count(), [&](int band, soft::BandPainter& painter) {
            const soft::RowRange rows = layout.rowsOf(band);
            painter.beginBand(band);
            if (opaque_.provide(band, painter)) {
                rowsDrawn += rows.bottom - rows.top;
            }
            painter.drawTranslucent();
            const soft::Rows<soft::Pixel> drawn = painter.buffers().colour;
            for (int y = rows.top; y < rows.bottom; ++y) {
                grading_.apply(drawn[y], layout.size.x);
            }
            painter.drawOverlays();
            for (int y = rows.top; y < rows.bottom; ++y) {
                data_.kernels.copyOpaque(drawn[y], picture[y], layout.size.x);
            }
        });
        stats = {data_.surfaces.builtCount(), rowsDrawn};
    }

    soft::MapData data_;
    soft::ScreenList screen_;
    soft::ScreenModels models_;
    soft::OpaqueCache opaque_;
    soft::Grading grading_;
    soft::Underwater underwater_;
    std::deque<soft::BandPainter> painters_;
};

SoftRenderer::SoftRenderer(const bsp::Map& map, const SoftOptions& options)
    : pipeline_(std::make_unique<Pipeline>(map, options)),
      backdropPipeline_(map.sky.room ? std::make_unique<Pipeline>(map, options) : nullptr) {}

SoftRenderer::~SoftRenderer() = default;

void SoftRenderer::draw(const Frame& frame) {
    if (frame.size.x > 0 && frame.size.y > 0) {
        const bool hasBackdrop = frame.backdrop != nullptr && backdropPipeline_;
        pipeline_->draw(frame, hasBackdrop ? backdropPipeline_->draw(*frame.backdrop, {}) : soft::Rows<soft::Pixel>());
    }
}

const QImage& SoftRenderer::image() const {
    return pipeline_->image;
}

const SoftStats& SoftRenderer::stats() const {
    return pipeline_->stats;
}

} // namespace squall::viewer
