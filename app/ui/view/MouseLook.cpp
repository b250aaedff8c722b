#include "app/ui/view/MouseLook.h"

#include <QCursor>
#include <QScreen>
#include <QWindow>

namespace squall::app {

void MouseLook::begin(QWindow& window, QPointF globalPosition) {
    window_ = &window;
    start_ = last_ = globalPosition;
    window.setCursor(Qt::BlankCursor);
    if (lock_) {
        lock_->lock(*window.parent());
    } else {
        window.setMouseGrabEnabled(true);
    }
}

void MouseLook::end() {
    if (!isActive()) {
        return;
    }
    if (lock_) {
        lock_->unlock();
    } else {
        window_->setMouseGrabEnabled(false);
        QCursor::setPos(window_->screen(), start_.toPoint());
    }
    std::exchange(window_, nullptr)->unsetCursor();
}

void MouseLook::moveTo(QPointF globalPosition) {
    if (lock_ && lock_->isReporting()) {
        return;
    }
    constexpr int edge = 16;
    const QRect screen = window_->screen()->geometry();
    const QPointF move = globalPosition - std::exchange(last_, globalPosition);
    // Wayland cannot warp the cursor, and Qt would print a warning at each attempt.
    if (!isWayland() && !screen.adjusted(edge, edge, -edge, -edge).contains(globalPosition.toPoint())) {
        QCursor::setPos(window_->screen(), screen.center());
    }
    const bool isWarp = std::abs(move.x()) > screen.width() / 3.0 || std::abs(move.y()) > screen.height() / 3.0;
    if (!isWarp) {
        onMove_(move);
    }
}

} // namespace squall::app
