#pragma once

#include "app/ui/view/PointerLock.h"

#include <QPointF>

#include <memory>

class QWindow;

namespace squall::app {

/// Measures the mouse's moves while the cursor is hidden. On Wayland it locks the pointer. Otherwise it works from one
/// position to the next and warps the cursor only at the screen's edge, so it also serves where warping does nothing:
/// virtual machines, remote desktops.
class MouseLook {
public:
    explicit MouseLook(const PointerLock::MoveHandler& onMove) : onMove_(onMove), lock_(makePointerLock(onMove)) {}

    bool isActive() const { return window_ != nullptr; }
    /// The window must be a child of a top-level one.
    void begin(QWindow& window, QPointF globalPosition);
    void end();
    void moveTo(QPointF globalPosition);

private:
    PointerLock::MoveHandler onMove_;
    std::unique_ptr<PointerLock> lock_;
    QWindow* window_ = nullptr;
    QPointF start_;
    QPointF last_;
};

} // namespace squall::app
