#include "app/ui/view/RenderWindow.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"
#include "viewer/Frame.h"
#include "viewer/gl/Blending.h"
#include "viewer/gl/Framebuffer.h"
#include "viewer/gl/GlContext.h"
#include "viewer/gl/GlRenderer.h"

#include <QOffscreenSurface>
#include <QOpenGLTexture>
#include <QOpenGLTextureBlitter>
#include <QThread>

#include <algorithm>
#include <map>
#include <optional>

namespace squall::app {
namespace {

class GlWindow final : public RenderWindow {
public:
    GlWindow(std::unique_ptr<QOpenGLContext> context, std::optional<viewer::Quality> quality)
        : context_(std::move(context)), quality_(quality) {
        setSurfaceType(OpenGLSurface);
        setFormat(context_->format());
    }
    ~GlWindow() override { forgetMap(); }

    void draw(const bsp::Map& map, const viewer::Frame& frame, std::span<const ViewLabel> labels) override {
        rendererFor(map).draw(frame);
        drawLabels(labels, {0, 0, frame.size.x, frame.size.y});
        viewer::currentGl().glFinish();
    }

    void present(const viewer::Frame& frame) override {
        context_->swapBuffers(this);
        if (renderer_) {
            renderer_->warmUp(frame);
        }
    }

    QString driverName() const override { return QString::fromStdString(driverName_); }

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
        labelTextures_.clear();
        blitter_.reset();
        context_->doneCurrent();
    }

private:
    void drawLabels(std::span<const ViewLabel> labels, const QRect& viewport) {
        std::erase_if(labelTextures_, [&](const auto& entry) {
            return std::ranges::none_of(labels,
                                        [&](const ViewLabel& label) { return label.image.cacheKey() == entry.first; });
        });
        if (labels.empty()) {
            return;
        }
        if (!blitter_) {
            blitter_.emplace().create();
        }
        viewer::Gl& gl = viewer::currentGl();
        gl.glDisable(GL_DEPTH_TEST);
        viewer::setBlend(gl, viewer::Blend::Alpha);
        blitter_->bind();
        for (const ViewLabel& label : labels) {
            const QOpenGLTexture& texture =
                labelTextures_.try_emplace(label.image.cacheKey(), label.image, QOpenGLTexture::DontGenerateMipMaps)
                    .first->second;
            const QRect target(label.place * devicePixelRatio(), label.image.size());
            blitter_->blit(texture.textureId(), QOpenGLTextureBlitter::targetTransform(target, viewport),
                           QOpenGLTextureBlitter::OriginTopLeft);
        }
        blitter_->release();
    }

    /// On Windows Qt does not ask this of a context that is current already.
    bool wasReset() const { return resetStatus_ != nullptr && resetStatus_() != GL_NO_ERROR; }

    /// Also makes the OpenGL context current.
    viewer::GlRenderer& rendererFor(const bsp::Map& map) {
        if (!context_->makeCurrent(this) || wasReset()) {
            throw Error(Text::tr("OpenGL has stopped working."));
        }
        if (!renderer_) {
            if (context_->hasExtension("GL_ARB_robustness")) {
                resetStatus_ =
                    reinterpret_cast<decltype(resetStatus_)>(context_->getProcAddress("glGetGraphicsResetStatusARB"));
            }
            driverName_ = viewer::driverName();
            renderer_.emplace(map, quality_.value_or(viewer::qualityFor(driverName_)));
        }
        return *renderer_;
    }

    std::unique_ptr<QOpenGLContext> context_;
    std::optional<viewer::Quality> quality_;
    GLenum(QOPENGLF_APIENTRY* resetStatus_)() = nullptr;
    std::string driverName_;
    std::optional<viewer::GlRenderer> renderer_;
    std::optional<QOpenGLTextureBlitter> blitter_;
    /// By QImage::cacheKey.
    std::map<qint64, QOpenGLTexture> labelTextures_;
};

} // namespace

ContextFuture startGlContext() {
    return std::async(std::launch::async, [home = QThread::currentThread()]() -> std::unique_ptr<QOpenGLContext> {
        // Qt loads the driver to answer, so even the question is put here.
        if (!QOpenGLContext::supportsThreadedOpenGL()) {
            return nullptr;
        }
        std::unique_ptr<QOpenGLContext> context = viewer::createWindowContext();
        context->moveToThread(home);
        context->shareGroup()->moveToThread(home);
        return context;
    });
}

std::unique_ptr<RenderWindow> makeGlWindow(ContextFuture context, std::optional<viewer::Quality> quality) {
    std::unique_ptr<QOpenGLContext> early = context.valid() ? context.get() : nullptr;
    return std::make_unique<GlWindow>(early ? std::move(early) : viewer::createWindowContext(), quality);
}

} // namespace squall::app
