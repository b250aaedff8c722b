#include "app/ui/view/MouseLook.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWindow>

namespace squall::app {

void MouseLook::begin(QWindow& window, QPointF globalPosition) {
    window_ = &window;
    start_ = last_ = globalPosition;
    window.setCursor(Qt::BlankCursor);
    window.setMouseGrabEnabled(true);
}

void MouseLook::end() {
    if (isActive()) {
        window_->setMouseGrabEnabled(false);
        window_->unsetCursor();
        warpTo(start_.toPoint());
        window_ = nullptr;
    }
}

QPointF MouseLook::moveTo(QPointF globalPosition) {
    constexpr int edge = 16;
    const QRect screen = window_->screen()->geometry();
    const QPointF move = globalPosition - std::exchange(last_, globalPosition);
    if (!screen.adjusted(edge, edge, -edge, -edge).contains(globalPosition.toPoint())) {
        warpTo(screen.center());
    }
    const bool isWarp = std::abs(move.x()) > screen.width() / 3.0 || std::abs(move.y()) > screen.height() / 3.0;
    return isWarp ? QPointF() : move;
}

void MouseLook::warpTo(QPoint globalPosition) const {
    // Wayland cannot warp the cursor, and Qt would print a warning at each attempt.
    if (!QGuiApplication::platformName().startsWith("wayland")) {
        QCursor::setPos(window_->screen(), globalPosition);
    }
}

} // namespace squall::app
