#include "viewer/gl/GlRenderer.h"

#include "viewer/gl/DrawPlan.h"
#include "viewer/gl/FacePass.h"
#include "viewer/gl/Framebuffer.h"
#include "viewer/gl/ScreenPass.h"
#include "viewer/gl/TrianglePass.h"

namespace squall::viewer {

/// `opaque` is the opaque cache of a still view. Each frame is completed in `finished`, on a copy of the cache.
struct Framebuffers {
    Framebuffers(Gl& gl, glm::ivec2 pixels)
        : size(pixels), depth(createDepthBuffer(gl, size)), opaque(gl, size, depth), finished(gl, size, depth) {}

    glm::ivec2 size;
    GlRenderbuffer depth;
    Framebuffer opaque;
    Framebuffer finished;
};

class GlRenderer::Passes {
public:
    explicit Passes(const bsp::Map& map)
        : gl_(currentGl()), light_(map), plan_(map, light_), faces_(gl_, map, light_), triangles_(gl_), screen_(gl_) {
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
            framebuffers_->finished.bind();
            framebuffers_->opaque.copyColour();
        }
        drawOverOpaque(frame, plan_);

        if (frame.brightness == 1 && isMultisampled == 0) {
            screen_.drawTint(frame);
            gl_.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, static_cast<GLuint>(target));
            framebuffers_->finished.copyColour();
            gl_.glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(target));
        } else {
            gl_.glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(target));
            screen_.drawAdjusted(frame, framebuffers_->finished.colour());
        }
    }

    void begin(const Frame& frame, const DrawPlan& plan) {
        const glm::mat4 worldToClip = Projection(frame.camera, frame.size).worldToClip();
        faces_.begin(frame, worldToClip, plan.indices());
        triangles_.begin(frame, worldToClip);
    }

    void drawBackdrop(const Frame& backdrop, DrawPlan& plan) {
        plan.makeWhole(backdrop);
        begin(backdrop, plan);
        faces_.draw(plan.opaqueDraws());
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
        faces_.draw(plan_.opaqueDraws());
    }

    void drawOverOpaque(const Frame& frame, const DrawPlan& plan) {
        for (std::size_t i = 0; i < frame.translucent.size(); ++i) {
            if (const std::span draws = plan.translucentDraws(i); !draws.empty()) {
                faces_.draw(draws);
            }
            triangles_.draw(frame.translucent[i].triangles);
        }
        for (const TriangleBatch& overlay : frame.overlays) {
            triangles_.draw(overlay);
        }
        triangles_.drawLines(frame.lines, true);
        triangles_.drawLines(frame.linesOnTop, false);
    }

    Gl& gl_;
    LightCells light_;
    DrawPlan plan_;
    std::optional<DrawPlan> backdropPlan_;
    std::optional<Framebuffers> framebuffers_;
    FacePass faces_;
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
