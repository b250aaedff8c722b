#pragma once

#include <QPoint>
#include <QPointF>

class QWindow;

namespace squall::app {

/// Measures the cursor's moves while it is hidden. It works from one position to the next and warps the
/// cursor only at the screen's edge, so it also serves where warping does nothing: Wayland, virtual machines, remote
/// desktops.
class MouseLook {
public:
    bool isActive() const { return window_ != nullptr; }
    void begin(QWindow& window, QPointF globalPosition);
    void end();

    /// Returns the move since the last position, in pixels.
    QPointF moveTo(QPointF globalPosition);

private:
    void warpTo(QPoint globalPosition) const;

    QWindow* window_ = nullptr;
    QPointF start_;
    QPointF last_;
};

} // namespace squall::app
