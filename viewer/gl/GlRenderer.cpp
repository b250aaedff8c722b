#include "viewer/gl/GlRenderer.h"

#include "bsp/base/Error.h"
#include "bsp/base/Text.h"
#include "viewer/gl/DrawPlan.h"
#include "viewer/gl/FacePass.h"
#include "viewer/gl/Framebuffer.h"
#include "viewer/gl/ModelPass.h"
#include "viewer/gl/ScreenPass.h"
#include "viewer/gl/TrianglePass.h"

#include <optional>
#include <set>
#include <tuple>

namespace squall::viewer {

namespace {

/// Every driver of OpenGL 3.3 has this many.
constexpr int smoothSamples = 4;

/// Returns the first of the errors that the driver has noted, and forgets them all.
GLenum takeError(Gl& gl) {
    const GLenum first = gl.glGetError();
    // A lost context may go on reporting its loss.
    for (int i = 0; i < 8 && first != GL_NO_ERROR && gl.glGetError() != GL_NO_ERROR; ++i) {
    }
    return first;
}

void requireNoError(Gl& gl) {
    const GLenum error = takeError(gl);
    if (error == GL_OUT_OF_MEMORY) {
        throw Error(Text::tr("The OpenGL driver has too little memory for this map."));
    }
    if (error != GL_NO_ERROR) {
        throw Error(Text::tr("The OpenGL driver reported error {:#x}.", error));
    }
}

/// `opaque` is the opaque cache of a still view, or has the samples of a smooth one. Each frame is completed in
/// `finished`, on a copy of it.
struct Framebuffers {
    Framebuffers(Gl& gl, glm::ivec2 pixels, Quality quality)
        : size(pixels), samples(quality == Quality::Smooth ? smoothSamples : 0),
          depth(createDepthBuffer(gl, size, samples)), opaque(gl, size, depth, quality, samples),
          finished(gl, size, samples == 0 ? depth : ownDepth, quality) {}

    /// Binds `finished` with the cache in it. The two share their depth, unless more is to be written.
    void copyOpaque(Gl& gl, bool needsOwnDepth) {
        if (needsOwnDepth && ownDepth.id() == 0) {
            ownDepth = createDepthBuffer(gl, size);
        }
        finished.bindWith(needsOwnDepth ? ownDepth : depth);
        opaque.copy(needsOwnDepth ? GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT);
    }

    glm::ivec2 size;
    int samples;
    GlRenderbuffer depth;
    GlRenderbuffer ownDepth;
    Framebuffer opaque;
    Framebuffer finished;
};

} // namespace

class GlRenderer::Passes {
public:
    Passes(const bsp::Map& map, Quality quality)
        : gl_(currentGl()), map_(map), quality_(quality), light_(map), plan_(map, light_, quality),
          faces_(gl_, map, light_, quality), models_(gl_, map, quality), triangles_(gl_, quality), screen_(gl_) {
        if (map.sky.room) {
            backdropPlan_.emplace(map, light_, quality);
        }
    }

    void draw(const Frame& frame) {
        plan_.make(frame);
        gl_.glViewport(0, 0, frame.size.x, frame.size.y);
        gl_.glDepthFunc(GL_LEQUAL);

        if (quality_ == Quality::Smooth || plan_.keepsOpaque() || frame.brightness != 1) {
            drawThroughFramebuffers(frame);
        } else {
            drawOpaque(frame);
            drawOverOpaque(frame, plan_);
            screen_.drawTint(frame);
        }
    }

    void warmUp(const weather::Fog& fog) {
        const Fogging fogging = foggingOf(fog, Blend::Opaque, true);
        if (quality_ == Quality::Smooth &&
            warmFogs_.emplace(fogging.law, fogging.isTwoPass, fog.dimsAdditive, fog.shareOfSky() > 0).second) {
            takeError(gl_);
            faces_.warmUp(fog);
            models_.warmUp(fog);
            triangles_.warmUp(fog);
            screen_.warmUp();
            requireNoError(gl_);
        }
    }

private:
    void drawThroughFramebuffers(const Frame& frame) {
        GLint target = 0;
        gl_.glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
        // A driver's control panel can force multisampling on a window, which then cannot be the target of a blit.
        GLint isMultisampled = 0;
        gl_.glGetIntegerv(GL_SAMPLE_BUFFERS, &isMultisampled);
        if (!framebuffers_ || framebuffers_->size != frame.size) {
            framebuffers_.emplace(gl_, frame.size, quality_);
        }

        const bool isSmooth = quality_ == Quality::Smooth;
        (isSmooth || plan_.keepsOpaque() ? framebuffers_->opaque : framebuffers_->finished).bind();
        drawOpaque(frame);
        if (plan_.keepsOpaque()) {
            framebuffers_->copyOpaque(gl_, writesDepthLate(map_, frame));
        }
        drawOverOpaque(frame, plan_);
        if (isSmooth) {
            framebuffers_->finished.bind();
            framebuffers_->opaque.copy(GL_COLOR_BUFFER_BIT);
        }

        // A blit would also bring the texels' alpha into a window that has any.
        if (frame.brightness == 1 && isMultisampled == 0 && !isSmooth) {
            screen_.drawTint(frame);
            gl_.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, static_cast<GLuint>(target));
            framebuffers_->finished.copy(GL_COLOR_BUFFER_BIT);
            gl_.glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(target));
        } else {
            gl_.glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(target));
            screen_.drawAdjusted(frame, framebuffers_->finished.colour());
        }
    }

    void begin(const Frame& frame, const DrawPlan& plan) {
        const glm::mat4 worldToClip = Projection(frame.camera, frame.size).worldToClip();
        faces_.begin(frame, worldToClip, plan.indices());
        models_.begin(frame, worldToClip);
        triangles_.begin(frame, worldToClip);
    }

    void drawBackdrop(const Frame& backdrop, DrawPlan& plan) {
        plan.makeWhole(backdrop);
        begin(backdrop, plan);
        drawSolids(plan);
        drawOverOpaque(backdrop, plan);
        gl_.glDepthMask(GL_TRUE);
        gl_.glClear(GL_DEPTH_BUFFER_BIT);
    }

    void drawOpaque(const Frame& frame) {
        if (!plan_.patchesOpaque()) {
            gl_.glDepthMask(GL_TRUE);
            gl_.glClearColor(0, 0, 0, 1);
            gl_.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
            if (frame.backdrop != nullptr && backdropPlan_) {
                drawBackdrop(*frame.backdrop, *backdropPlan_);
            }
        }
        begin(frame, plan_);
        drawSolids(plan_);
    }

    void drawSolids(const DrawPlan& plan) {
        models_.draw(plan.frontModels());
        faces_.draw(plan.opaqueDraws());
        models_.draw(plan.backModels());
    }

    void drawOverOpaque(const Frame& frame, const DrawPlan& plan) {
        const Projection view(frame.camera, frame.size);
        for (std::size_t i = 0; i < frame.translucent.size(); ++i) {
            const TranslucentItem& item = frame.translucent[i];
            if (const std::span draws = plan.translucentDraws(i); !draws.empty()) {
                faces_.draw(draws);
            }
            triangles_.draw(item.triangles, frame.fog);
            if (item.model && !plan.hides(frame.lateModels[*item.model], view)) {
                models_.draw({&frame.lateModels[*item.model], 1});
            }
        }
        for (const TriangleBatch& overlay : frame.overlays) {
            triangles_.draw(overlay);
        }
        triangles_.drawLines(frame.lines, true);
        triangles_.drawLines(frame.linesOnTop, false);
    }

    Gl& gl_;
    const bsp::Map& map_;
    Quality quality_;
    LightCells light_;
    DrawPlan plan_;
    std::optional<DrawPlan> backdropPlan_;
    std::optional<Framebuffers> framebuffers_;
    FacePass faces_;
    ModelPass models_;
    TrianglePass triangles_;
    ScreenPass screen_;
    /// All of a fog that decides which shaders it needs.
    std::set<std::tuple<weather::FogLaw, bool, bool, bool>> warmFogs_;
};

GlRenderer::GlRenderer(const bsp::Map& map, Quality quality) {
    // What others have left is not ours to report.
    takeError(currentGl());
    passes_ = std::make_unique<Passes>(map, quality);
    requireNoError(currentGl());
}

GlRenderer::~GlRenderer() = default;

void GlRenderer::draw(const Frame& frame) {
    if (frame.size.x > 0 && frame.size.y > 0) {
        takeError(currentGl());
        passes_->draw(frame);
        requireNoError(currentGl());
    }
}

void GlRenderer::warmUp(const Frame& frame) {
    passes_->warmUp(frame.fog);
}

} // namespace squall::viewer
