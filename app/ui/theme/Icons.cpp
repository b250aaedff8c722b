#include "app/ui/theme/Icons.h"

#include "app/ui/theme/StyleParts.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>

#include <algorithm>
#include <functional>

namespace squall::app {
namespace {

QPixmap cached(const QString& key, QSize size, const std::function<void(QPainter&, const QRect&)>& draw) {
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture) && !size.isEmpty()) {
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        draw(painter, picture.rect());
        painter.end();
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

class SymbolEngine : public QIconEngine {
public:
    SymbolEngine(QString id, ColourRole role) : id_(std::move(id)), role_(role) {}

    QIconEngine* clone() const override { return new SymbolEngine(id_, role_); }

    QSize actualSize(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return QSize(1, 1) * std::min(size.width(), size.height());
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor colour = mode == QIcon::Disabled
                                  ? translucent(colours().dim, 110)
                                  : QColor(state == QIcon::On ? colours().accent : colours().*role_);
        const QSize square = actualSize(size, mode, state);
        const QString key = QString("%1 %2 %3").arg(id_).arg(square.width()).arg(colour.rgba());
        return cached(key, square, [&](QPainter& painter, const QRect& rect) {
            const QImage shape(":/symbols/" + id_ + ".png", "PNG");
            painter.drawImage(rect, shape.scaled(rect.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(rect, colour);
        });
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString id_;
    ColourRole role_;
};

} // namespace

QIcon symbol(const QString& id, ColourRole role) {
    return QIcon(new SymbolEngine(id, role));
}

QIcon swatch(QRgb colour) {
    return cached(QString("swatch %1").arg(colour), {40, 40}, [colour](QPainter& painter, const QRect& rect) {
        drawBox(painter, rect, colour, Qt::transparent, 10);
    });
}

QIcon spriteIcon(const QImage& image) {
    const QByteArrayView bytes(image.constBits(), image.sizeInBytes());
    return cached(QString("sprite %1").arg(qHash(bytes)), {48, 48}, [&image](QPainter& painter, const QRect& rect) {
        const QRect inner = rect.adjusted(4, 4, -4, -4);
        const QImage small = image.scaled(inner.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        int peak = 1;
        for (int i = 0; i < small.width() * small.height(); ++i) {
            peak = std::max(peak, qGray(small.pixel(i % small.width(), i / small.width())));
        }
        drawBox(painter, rect, {12, 14, 20}, Qt::transparent, 9);
        painter.setCompositionMode(QPainter::CompositionMode_Plus);
        for (int pass = 0; pass < std::min(255 / peak, 6); ++pass) {
            painter.drawImage(inner, small);
        }
    });
}

} // namespace squall::app
