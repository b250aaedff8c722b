#include "viewer/gl/GlContext.h"

#include "bsp/base/Error.h"
#include "bsp/base/Text.h"
#include "viewer/gl/Framebuffer.h"
#include "viewer/gl/HeadlessEgl.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

#include <optional>
#include <span>

namespace squall::viewer {

namespace {

std::unique_ptr<QOpenGLContext> createQtContext() {
    auto context = std::make_unique<QOpenGLContext>();
    context->setFormat(glSurfaceFormat());
    const bool isUsable =
        context->create() && !context->isOpenGLES() && context->format().version() >= glSurfaceFormat().version();
    return isUsable ? std::move(context) : nullptr;
}

/// Returns null when OpenGL 3.3 is not available.
std::unique_ptr<QOpenGLContext> createContext(const HeadlessEglContext& headless) {
    return HeadlessEglContext::isNeeded() ? headless.adopt() : createQtContext();
}

[[noreturn]] void refuseWithoutGl() {
    throw Error(Text::tr("OpenGL 3.3 is not available."));
}

} // namespace

QSurfaceFormat glSurfaceFormat() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    // A driver then says when a reset or a suspend has lost its memory.
    format.setOption(QSurfaceFormat::ResetNotification);
    return format;
}

bool isGlAvailable() {
    const HeadlessEglContext headless;
    return createContext(headless) != nullptr;
}

std::unique_ptr<QOpenGLContext> createWindowContext() {
    std::unique_ptr<QOpenGLContext> context = createQtContext();
    if (!context) {
        refuseWithoutGl();
    }
    return context;
}

QImage readFramebuffer(QSize size) {
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    currentGl().glReadPixels(0, 0, image.width(), image.height(), GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, image.bits());
    // Solid faces leave their texels' alpha behind.
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb))) {
        pixel |= qRgb(0, 0, 0);
    }
    return std::move(image).mirrored();
}

void prepareHeadlessGl() {
    chooseHeadlessPlatform();
}

struct OffscreenGl::Parts {
    QSize size;
    HeadlessEglContext headless;
    QOffscreenSurface surface;
    std::unique_ptr<QOpenGLContext> context = createContext(headless);
    GlRenderbuffer depth;
    std::optional<Framebuffer> framebuffer;
};

OffscreenGl::OffscreenGl(QSize size) : parts_(std::make_unique<Parts>()) {
    parts_->size = size;
    if (parts_->context) {
        parts_->surface.setFormat(parts_->context->format());
        parts_->surface.create();
    }
    if (!parts_->context || !parts_->context->makeCurrent(&parts_->surface)) {
        refuseWithoutGl();
    }

    Gl& gl = currentGl();
    const glm::ivec2 pixels(size.width(), size.height());
    parts_->depth = createDepthBuffer(gl, pixels);
    parts_->framebuffer.emplace(gl, pixels, parts_->depth);
}

OffscreenGl::~OffscreenGl() {
    parts_->context->makeCurrent(&parts_->surface);
}

void OffscreenGl::finish() {
    currentGl().glFinish();
}

QImage OffscreenGl::image() {
    return readFramebuffer(parts_->size);
}

} // namespace squall::viewer
