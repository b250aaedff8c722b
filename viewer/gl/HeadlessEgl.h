#pragma once

#include <memory>

class QOpenGLContext;

namespace squall::viewer {

/// Sets the environment for a Qt platform that needs no display: eglfs where it can start, else offscreen, which has no
/// OpenGL. Does nothing on systems that always have a display.
void chooseHeadlessPlatform();

/// An EGL context for Qt to adopt, since on the headless eglfs platform Qt cannot make one itself.
class HeadlessEglContext {
public:
    /// Makes no context on a platform other than eglfs, or if EGL has no OpenGL 3.3.
    HeadlessEglContext();
    HeadlessEglContext(const HeadlessEglContext&) = delete;
    HeadlessEglContext& operator=(const HeadlessEglContext&) = delete;
    ~HeadlessEglContext();

    /// Whether contexts must come from this class.
    static bool isNeeded();
    /// Wraps the EGL context for Qt; null if there is none. Destroy the result before this object.
    std::unique_ptr<QOpenGLContext> adopt() const;

private:
    void* display_ = nullptr;
    void* context_ = nullptr;
};

} // namespace squall::viewer
