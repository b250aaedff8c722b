#pragma once

#include <QImage>
#include <QSize>
#include <QSurfaceFormat>

#include <memory>

class QOpenGLContext;

namespace squall::viewer {

/// What GlRenderer needs of a window: OpenGL 3.3 core and a depth buffer.
QSurfaceFormat glSurfaceFormat();

/// Whether a context of glSurfaceFormat() can be made. Needs a QGuiApplication.
bool isGlAvailable();

/// Makes a context of glSurfaceFormat() for a window. Throws Error if that fails.
std::unique_ptr<QOpenGLContext> createWindowContext();

/// Reads the current context's bound framebuffer, in Format_RGB32.
QImage readFramebuffer(QSize size);

/// Call before the QGuiApplication exists, in a program that opens no window. Chooses a Qt platform that starts
/// whether or not there is a display or OpenGL, and on which OffscreenGl works if the machine allows.
void prepareHeadlessGl();

/// A context and a framebuffer with no window, current and bound from construction. Needs a QGuiApplication.
class OffscreenGl {
public:
    /// Throws Error, with the cause, when OpenGL 3.3 or that size cannot be had.
    explicit OffscreenGl(QSize size);
    ~OffscreenGl();

    /// Waits until everything is drawn.
    void finish();
    /// Reads the framebuffer, in Format_RGB32.
    QImage image();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace squall::viewer
