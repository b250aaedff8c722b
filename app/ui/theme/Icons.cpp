#include "app/ui/theme/Icons.h"

#include "app/ui/theme/StyleParts.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <algorithm>

namespace squall::app {
namespace {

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
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture) && !square.isEmpty()) {
            static QSvgRenderer sheet(QString(":/icons/symbols.svg"));
            picture = QPixmap(square);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            sheet.render(&painter, id_, picture.rect());
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(), colour);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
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
    const QString key = QString("swatch %1").arg(colour);
    QPixmap square;
    if (!QPixmapCache::find(key, &square)) {
        square = QPixmap(40, 40);
        square.fill(Qt::transparent);
        QPainter painter(&square);
        drawBox(painter, square.rect(), colour, Qt::transparent, 10);
        painter.end();
        QPixmapCache::insert(key, square);
    }
    return square;
}

QIcon spriteIcon(const QImage& image) {
    QPixmap square(48, 48);
    square.fill(Qt::transparent);
    QPainter painter(&square);
    drawBox(painter, square.rect(), {12, 14, 20}, Qt::transparent, 9);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    for (int pass = 0; pass < 3; ++pass) {
        painter.drawImage(square.rect().adjusted(4, 4, -4, -4), image);
    }
    painter.end();
    return square;
}

} // namespace squall::app
