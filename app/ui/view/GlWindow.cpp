#include "app/ui/view/RenderWindow.h"

#include "bsp/base/Error.h"
#include "bsp/base/Text.h"
#include "viewer/Frame.h"
#include "viewer/gl/Framebuffer.h"
#include "viewer/gl/GlContext.h"
#include "viewer/gl/GlRenderer.h"

#include <QOffscreenSurface>
#include <QThread>

#include <optional>

namespace squall::app {
namespace {

class GlWindow final : public RenderWindow {
public:
    explicit GlWindow(std::unique_ptr<QOpenGLContext> context) : context_(std::move(context)) {
        setSurfaceType(OpenGLSurface);
        setFormat(context_->format());
    }
    ~GlWindow() override { forgetMap(); }

    void present(const bsp::Map& map, const viewer::Frame& frame) override {
        rendererFor(map).draw(frame);
        context_->swapBuffers(this);
    }

    QImage capture(const bsp::Map& map, const viewer::Frame& frame) override {
        viewer::GlRenderer& renderer = rendererFor(map);
        // The frame is drawn into a framebuffer, since a window's own pixels are undefined where something covers it.
        viewer::Gl& gl = viewer::currentGl();
        const viewer::GlRenderbuffer depth = viewer::createDepthBuffer(gl, frame.size);
        const viewer::Framebuffer framebuffer(gl, frame.size, depth);
        renderer.draw(frame);
        return viewer::readFramebuffer({frame.size.x, frame.size.y});
    }

    void forgetMap() override {
        if (!renderer_) {
            return;
        }
        // Closing the parent destroys the native window, and the context then needs an offscreen surface.
        QOffscreenSurface offscreen;
        if (handle() == nullptr || !context_->makeCurrent(this)) {
            offscreen.setFormat(context_->format());
            offscreen.create();
            context_->makeCurrent(&offscreen);
        }
        renderer_.reset();
        context_->doneCurrent();
    }

private:
    /// Also makes the OpenGL context current.
    viewer::GlRenderer& rendererFor(const bsp::Map& map) {
        if (!context_->makeCurrent(this)) {
            throw Error(Text::tr("OpenGL has stopped working."));
        }
        if (!renderer_) {
            renderer_.emplace(map);
        }
        return *renderer_;
    }

    std::unique_ptr<QOpenGLContext> context_;
    std::optional<viewer::GlRenderer> renderer_;
};

} // namespace

ContextFuture startGlContext() {
    return std::async(std::launch::async, [home = QThread::currentThread()] {
        std::unique_ptr<QOpenGLContext> context = viewer::createWindowContext();
        context->moveToThread(home);
        context->shareGroup()->moveToThread(home);
        return context;
    });
}

std::unique_ptr<RenderWindow> makeGlWindow(ContextFuture context) {
    return std::make_unique<GlWindow>(context.valid() ? context.get() : viewer::createWindowContext());
}

} // namespace squall::app
