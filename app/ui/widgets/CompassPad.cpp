#include "app/ui/widgets/CompassPad.h"

#include "app/ui/theme/Theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace squall::app {
namespace {

constexpr int padSide = 124;
constexpr double rim = 6;
constexpr double calmPixels = 3;
constexpr double keyStep = 10;

} // namespace

CompassPad::CompassPad(double reach) : reach_(reach) {
    setMinimumSize(padSide, 66);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setObjectName("compass");
}

QSize CompassPad::sizeHint() const {
    return {padSide, padSide};
}

void CompassPad::showWind(QPointF wind, QPointF spread) {
    wind_ = wind;
    spread_ = spread;
    update();
}

void CompassPad::showHeading(double yawDegrees) {
    if (std::abs(yawDegrees - heading_) >= 1) {
        heading_ = yawDegrees;
        update();
    }
}

double CompassPad::radius() const {
    return std::min(width(), height()) / 2.0 - rim;
}

QPointF CompassPad::centre() const {
    return QRectF(rect()).center();
}

QPointF CompassPad::clamped(QPointF wind) const {
    return wind * reach_ / std::max(reach_, std::hypot(wind.x(), wind.y()));
}

QPointF CompassPad::toPixels(QPointF wind) const {
    return QPointF(wind.x(), -wind.y()) * radius() / reach_;
}

void CompassPad::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre());
    const double r = radius();
    const QColor accent = isEnabled() ? colours().accent : colours().line;
    const QColor faint = colours().line;

    painter.setPen(hasFocus() ? accent : faint);
    painter.setBrush(QColor(colours().sunken));
    painter.drawEllipse(QPointF(), r, r);
    painter.setPen(faint);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(), r / 2, r / 2);
    painter.drawLine(QPointF(-r, 0), QPointF(r, 0));
    painter.drawLine(QPointF(0, -r), QPointF(0, r));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.setFont(smallFont());
    painter.drawText(QRectF(0, 0, r - 4, r), Qt::AlignRight | Qt::AlignTop, "X");
    painter.drawText(QRectF(4, -r + 3, r, r), Qt::AlignLeft | Qt::AlignTop, "Y");

    const QPointF tip = toPixels(clamped(wind_));
    const QPointF spread = toPixels(clamped(spread_));
    QColor wash = accent;
    wash.setAlpha(60);
    painter.fillRect(QRectF(tip - spread, tip + spread).normalized(), wash);
    painter.setPen(QPen(accent, 2, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(accent);
    painter.drawLine(QPointF(), tip);
    painter.drawEllipse(tip, 3.5, 3.5);

    painter.rotate(-heading_);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().placeholderText());
    painter.drawPolygon(QPolygonF({QPointF(r + rim, 0), QPointF(r, -4), QPointF(r, 4)}));
}

void CompassPad::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void CompassPad::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        return;
    }
    const QPointF offset = event->position() - centre();
    const bool isCalm = offset.manhattanLength() < calmPixels;
    emit windEdited(isCalm ? QPoint() : clamped(QPointF(offset.x(), -offset.y()) * reach_ / radius()).toPoint());
}

void CompassPad::mouseReleaseEvent(QMouseEvent* /*event*/) {
    emit gestureEnded();
}

void CompassPad::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left:
        emit windEdited(wind_ - QPointF(keyStep, 0));
        break;
    case Qt::Key_Right:
        emit windEdited(wind_ + QPointF(keyStep, 0));
        break;
    case Qt::Key_Down:
        emit windEdited(wind_ - QPointF(0, keyStep));
        break;
    case Qt::Key_Up:
        emit windEdited(wind_ + QPointF(0, keyStep));
        break;
    case Qt::Key_Home:
        emit windEdited({});
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

void CompassPad::focusOutEvent(QFocusEvent* event) {
    emit gestureEnded();
    QWidget::focusOutEvent(event);
}

} // namespace squall::app
