#pragma once

#include "app/cli/Job.h"
#include "app/options/Arguments.h"
#include "bsp/EntityState.h"
#include "bsp/base/Error.h"
#include "viewer/Frame.h"
#include "viewer/WeatherSprites.h"
#include "viewer/frame/FrameBuilder.h"
#include "viewer/gl/Driver.h"
#include "viewer/gl/GlContext.h"
#include "viewer/gl/GlRenderer.h"
#include "viewer/soft/SoftRenderer.h"
#include "weather/host/GameClient.h"

#include <QImage>
#include <QSize>

#include <cstddef>
#include <optional>

namespace squall::app {

/// Draws a job's map and weather with no window, for the commands that make frames.
class OffscreenRenderer {
public:
    static Options options();

    /// If OpenGL fails, warns and falls back to the software renderer. The job must outlive the renderer.
    /// `quality` holds unless --quality is given; with none, the driver's name chooses.
    OffscreenRenderer(const Job& job, const Arguments& arguments, std::optional<viewer::Quality> quality);

    const viewer::Frame& build() {
        scene.show(client);
        return builder_.build(scene);
    }

    /// The drips, drops and flakes that are alive.
    std::size_t dripCount() const;
    /// Returns when the last pixel is drawn.
    void draw(const viewer::Frame& frame);

    QImage image() { return soft_ ? soft_->image() : context_->image(); }
    const viewer::FrameStats& stats() const { return builder_.stats(); }
    bool isSoftware() const { return soft_.has_value(); }
    bool isSmooth() const { return gl_ && quality_ == viewer::Quality::Smooth; }
    QSize size() const { return {scene.size.x, scene.size.y}; }

    viewer::Scene scene;
    bsp::EntityStates entities;
    weather::GameClient client;

private:
    void fallBack(const Error& error);

    const bsp::Map& map_;
    viewer::WeatherSprites sprites_;
    viewer::FrameBuilder builder_;
    std::optional<viewer::OffscreenGl> context_;
    viewer::Quality quality_ = viewer::Quality::Fast;
    std::optional<viewer::GlRenderer> gl_;
    std::optional<viewer::SoftRenderer> soft_;
};

} // namespace squall::app
