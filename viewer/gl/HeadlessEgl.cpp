#include "viewer/gl/HeadlessEgl.h"

#include <QGuiApplication>
#include <QOpenGLContext>

#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN) && QT_CONFIG(egl)

#include <QLibrary>

#include <EGL/egl.h>

#include <array>

namespace squall::viewer {

namespace {

/// EGL is loaded on demand, so that the program starts without it.
template <typename Function>
Function eglFunction(const char* name) {
    return reinterpret_cast<Function>(QLibrary::resolve(QStringLiteral("EGL"), 1, name));
}
#define EGL_FUNCTION(name) eglFunction<decltype(&(name))>(#name)

EGLDisplay openDisplay() {
    const auto getDisplay = EGL_FUNCTION(eglGetDisplay);
    EGLDisplay display = getDisplay != nullptr ? getDisplay(EGL_DEFAULT_DISPLAY) : nullptr;
    return display != nullptr && EGL_FUNCTION(eglInitialize)(display, nullptr, nullptr) == EGL_TRUE ? display : nullptr;
}

QtMessageHandler nextMessageHandler = nullptr;

/// Qt's eglfs platform warns about the screen and the desktop session that it is not going to use, and Qt warns
/// where it lacks that platform and takes the next.
void dropPlatformChatter(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    for (const char* chatter :
         {"XDG_RUNTIME_DIR", "Could not query screen info", "Running on a software rasterizer", "plugin \"eglfs\""}) {
        if (message.contains(QLatin1String(chatter))) {
            return;
        }
    }
    nextMessageHandler(type, context, message);
}

} // namespace

void chooseHeadlessPlatform() {
    if (nextMessageHandler == nullptr) {
        nextMessageHandler = qInstallMessageHandler(dropPlatformChatter);
    }
    qputenv("EGL_PLATFORM", "surfaceless");
    // Qt aborts if its EGL platform cannot open the display, so that is tried first.
    if (openDisplay() == nullptr) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        return;
    }
    qputenv("QT_QPA_PLATFORM", "eglfs;offscreen");
    qputenv("QT_QPA_EGLFS_INTEGRATION", "none");
    qputenv("QT_QPA_EGLFS_FB", "/dev/null");
    // The eglfs platform expects to own the machine. These keep it off the input devices, the terminal and Ctrl+C.
    for (const char* name : {"QT_QPA_EGLFS_DISABLE_INPUT", "QT_QPA_EGLFS_HIDECURSOR", "QT_QPA_ENABLE_TERMINAL_KEYBOARD",
                             "QT_QPA_PRESERVE_CONSOLE_STATE", "QT_QPA_NO_SIGNAL_HANDLER"}) {
        qputenv(name, "1");
    }
    // Any screen size and depth will do; without them eglfs prints warnings.
    for (const char* name : {"QT_QPA_EGLFS_WIDTH", "QT_QPA_EGLFS_HEIGHT", "QT_QPA_EGLFS_PHYSICAL_WIDTH",
                             "QT_QPA_EGLFS_PHYSICAL_HEIGHT", "QT_QPA_EGLFS_DEPTH"}) {
        qputenv(name, "32");
    }
}

bool HeadlessEglContext::isNeeded() {
    return QGuiApplication::platformName() == QLatin1String("eglfs");
}

HeadlessEglContext::HeadlessEglContext() : display_(isNeeded() ? openDisplay() : nullptr) {
    constexpr std::array wanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
    constexpr std::array version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    EGLConfig config = nullptr;
    EGLint count = 0;
    if (display_ != nullptr && EGL_FUNCTION(eglBindAPI)(EGL_OPENGL_API) == EGL_TRUE &&
        EGL_FUNCTION(eglChooseConfig)(display_, wanted.data(), &config, 1, &count) == EGL_TRUE && count > 0) {
        context_ = EGL_FUNCTION(eglCreateContext)(display_, config, nullptr, version.data());
    }
}

HeadlessEglContext::~HeadlessEglContext() {
    if (context_ != nullptr) {
        EGL_FUNCTION(eglDestroyContext)(display_, context_);
    }
}

std::unique_ptr<QOpenGLContext> HeadlessEglContext::adopt() const {
    return std::unique_ptr<QOpenGLContext>(
        context_ != nullptr ? QNativeInterface::QEGLContext::fromNative(context_, display_) : nullptr);
}

} // namespace squall::viewer

#else

namespace squall::viewer {

void chooseHeadlessPlatform() {}

bool HeadlessEglContext::isNeeded() {
    return false;
}

HeadlessEglContext::HeadlessEglContext() = default;
HeadlessEglContext::~HeadlessEglContext() = default;

std::unique_ptr<QOpenGLContext> HeadlessEglContext::adopt() const {
    return nullptr;
}

} // namespace squall::viewer

#endif
