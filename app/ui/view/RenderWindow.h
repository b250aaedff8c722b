#pragma once

#include "viewer/gl/Driver.h"

#include <QImage>
#include <QOpenGLContext>
#include <QPoint>
#include <QString>
#include <QWindow>

#include <future>
#include <memory>
#include <optional>
#include <span>

namespace squall::bsp {
struct Map;
}
namespace squall::viewer {
struct Frame;
}

namespace squall::app {

/// A picture laid over the frame, since a widget cannot lie over a native window. The place is in the window's
/// coordinates, and the image has the window's pixel ratio.
struct ViewLabel {
    QImage image;
    QPoint place;
};

/// A native window that shows frames. It costs a tenth of what a QOpenGLWidget does, which is composited.
class RenderWindow : public QWindow {
public:
    /// draw, present and capture throw Error if the renderer fails. The map must stay alive until forgetMap.
    virtual void draw(const bsp::Map& map, const viewer::Frame& frame, std::span<const ViewLabel> labels) = 0;
    /// Shows the frame that was drawn, which may wait for the screen's refresh.
    virtual void present(const viewer::Frame& frame) = 0;
    virtual QImage capture(const bsp::Map& map, const viewer::Frame& frame) = 0;
    virtual void forgetMap() = 0;
    /// Empty for the software renderer, and until the first frame.
    virtual QString driverName() const { return {}; }
};

using ContextFuture = std::future<std::unique_ptr<QOpenGLContext>>;

/// Loads the driver on another thread. No native window may be made until makeGlWindow has taken the result.
ContextFuture startGlContext();
/// Throws Error when OpenGL 3.3 cannot be had. With no quality, the driver's name chooses one.
std::unique_ptr<RenderWindow> makeGlWindow(ContextFuture context, std::optional<viewer::Quality> quality);
std::unique_ptr<RenderWindow> makeSoftWindow();

} // namespace squall::app
