#pragma once

#include <QPointF>

#include <functional>
#include <memory>

class QWindow;

namespace squall::app {

bool isWayland();

/// Holds the pointer in place and reports the mouse's moves. Wayland offers this instead of grabs and warps.
class PointerLock {
public:
    using MoveHandler = std::function<void(QPointF pixels)>;

    virtual ~PointerLock() = default;

    /// Does nothing if the compositor lacks the protocols. The window must be a top-level one.
    virtual void lock(QWindow& window) = 0;
    virtual void unlock() = 0;
    /// False until the first move since the lock. The moves before it come only as mouse events.
    virtual bool isReporting() const = 0;
};

/// Returns null except on Wayland.
std::unique_ptr<PointerLock> makePointerLock(const PointerLock::MoveHandler& onMove);

} // namespace squall::app
