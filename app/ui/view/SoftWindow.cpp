#include "app/ui/view/RenderWindow.h"

#include "viewer/Frame.h"
#include "viewer/soft/SoftRenderer.h"

#include <QBackingStore>
#include <QPainter>

#include <optional>

namespace squall::app {
namespace {

class SoftWindow final : public RenderWindow {
public:
    void draw(const bsp::Map& map, const viewer::Frame& frame, std::span<const ViewLabel> labels) override {
        const QImage image = capture(map, frame);
        const QRect area(QPoint(), size());
        if (store_.size() != size()) {
            store_.resize(size());
        }
        store_.beginPaint(area);
        {
            QPainter painter(store_.paintDevice());
            painter.setCompositionMode(QPainter::CompositionMode_Source);
            painter.drawImage(QRectF(QPointF(), QSizeF(image.size()) / devicePixelRatio()), image);
            painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
            for (const ViewLabel& label : labels) {
                painter.drawImage(label.place, label.image);
            }
        }
        store_.endPaint();
    }

    void present(const viewer::Frame& /*frame*/) override { store_.flush(QRect(QPoint(), size())); }

    QImage capture(const bsp::Map& map, const viewer::Frame& frame) override {
        if (!renderer_) {
            renderer_.emplace(map);
        }
        renderer_->draw(frame);
        return renderer_->image();
    }

    void forgetMap() override { renderer_.reset(); }

private:
    QBackingStore store_{this};
    std::optional<viewer::SoftRenderer> renderer_;
};

} // namespace

std::unique_ptr<RenderWindow> makeSoftWindow() {
    return std::make_unique<SoftWindow>();
}

} // namespace squall::app
