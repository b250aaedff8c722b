#include "viewer/gl/GlRenderer.h"

#include "viewer/gl/DrawPlan.h"
#include "viewer/gl/FacePass.h"
#include "viewer/gl/Framebuffer.h"
#include "viewer/gl/ModelPass.h"
#include "viewer/gl/ScreenPass.h"
#include "viewer/gl/TrianglePass.h"

namespace squall::viewer {

/// `opaque` is the opaque cache of a still view. Each frame is completed in `finished`, on a copy of the cache.
struct Framebuffers {
    Framebuffers(Gl& gl, glm::ivec2 pixels)
        : size(pixels), depth(createDepthBuffer(gl, size)), opaque(gl, size, depth), finished(gl, size, depth) {}

    /// Binds `finished` with the cache in it. The two share their depth, unless more is to be written.
    void copyOpaque(Gl& gl, bool needsOwnDepth) {
        if (needsOwnDepth && ownDepth.id() == 0) {
            ownDepth = createDepthBuffer(gl, size);
        }
        finished.bindWith(needsOwnDepth ? ownDepth : depth);
        opaque.copy(needsOwnDepth ? GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT);
    }

    glm::ivec2 size;
    GlRenderbuffer depth;
    GlRenderbuffer ownDepth;
    Framebuffer opaque;
    Framebuffer finished;
};

class GlRenderer::Passes {
public:
    explicit Passes(const bsp::Map& map)
        : gl_(currentGl()), map_(map), light_(map), plan_(map, light_), faces_(gl_, map, light_), models_(gl_, map),
          triangles_(gl_), screen_(gl_) {
        if (map.sky.room) {
            backdropPlan_.emplace(map, light_);
        }
    }

    void draw(const Frame& frame) {
        plan_.make(frame);
        gl_.glViewport(0, 0, frame.size.x, frame.size.y);
        gl_.glDepthFunc(GL_LEQUAL);

        if (plan_.keepsOpaque() || frame.brightness != 1) {
            drawThroughFramebuffers(frame);
        } else {
            drawOpaque(frame);
            drawOverOpaque(frame, plan_);
            screen_.drawTint(frame);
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
            framebuffers_.emplace(gl_, frame.size);
        }

        (plan_.keepsOpaque() ? framebuffers_->opaque : framebuffers_->finished).bind();
        drawOpaque(frame);
        if (plan_.keepsOpaque()) {
            framebuffers_->copyOpaque(gl_, writesDepthLate(map_, frame));
        }
        drawOverOpaque(frame, plan_);

        if (frame.brightness == 1 && isMultisampled == 0) {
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
    LightCells light_;
    DrawPlan plan_;
    std::optional<DrawPlan> backdropPlan_;
    std::optional<Framebuffers> framebuffers_;
    FacePass faces_;
    ModelPass models_;
    TrianglePass triangles_;
    ScreenPass screen_;
};

GlRenderer::GlRenderer(const bsp::Map& map) : passes_(std::make_unique<Passes>(map)) {}

GlRenderer::~GlRenderer() = default;

void GlRenderer::draw(const Frame& frame) {
    if (frame.size.x > 0 && frame.size.y > 0) {
        passes_->draw(frame);
    }
}

} // namespace squall::viewer
