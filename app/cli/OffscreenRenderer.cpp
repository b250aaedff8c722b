#include "app/cli/OffscreenRenderer.h"

#include "app/text/Console.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Text.h"
#include "viewer/navigation/Viewpoints.h"

#include <QRegularExpression>

namespace squall::app {
namespace {

glm::ivec2 chosenSize(const Arguments& arguments) {
    if (!arguments.has("size")) {
        return {1280, 720};
    }
    const QRegularExpressionMatch match =
        QRegularExpression("^(\\d+)[xX×хХ](\\d+)$").match(toQString(arguments.text("size")));
    const glm::ivec2 size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > limits::imageSide) {
        refuseOption("size", Text::tr("“{}” is not a size such as 1280x720, with sides from 1 to {}",
                                      displayText(arguments.text("size")), limits::imageSide));
    }
    return size;
}

viewer::Camera chosenCamera(const Arguments& arguments, const bsp::Map& map) {
    const std::vector<float> given = arguments.coordinates("camera", 5);
    viewer::Camera camera =
        given.empty() ? viewer::startCamera(map) : viewer::Camera{{given[0], given[1], given[2]}, given[3], given[4]};
    camera.horizontalFov = static_cast<float>(arguments.number("fov", 1, 179).value_or(camera.horizontalFov));
    return camera;
}

} // namespace

Options OffscreenRenderer::options() {
    return Options{{"camera", "X,Y,Z,PITCH,YAW",
                    Text::tr("The eye; positive pitch looks down (default: the player start)")},
                   {"size", "WxH", Text::tr("The picture's size in pixels (default 1280x720)")},
                   {"fov", "DEGREES", Text::tr("The horizontal field of view (default 90)")},
                   rendererOption(),
                   {"quality", "auto|fast|smooth",
                    Text::tr("How OpenGL filters; auto goes by the driver (default: fast for render, auto for bench)")},
                   {"no-pvs", "", Text::tr("Draw what the PVS would hide too")},
                   {"no-weather", "", Text::tr("Draw no rain, snow or fog")},
                   {"no-models", "", Text::tr("Draw no studio or alias models")}} +
           jobOptions();
}

OffscreenRenderer::OffscreenRenderer(const Job& job, const Arguments& arguments, std::optional<viewer::Quality> quality)
    : scene{chosenCamera(arguments, job.map()), chosenSize(arguments)}, entities(job.map().spawnStates),
      client(job.map(), job.opened.files, job.profile, job.seed), map_(job.map()),
      sprites_(viewer::loadWeatherSprites(job.opened.files, job.profile, spritesOf(job.effectServer().emitters()))),
      builder_(job.map()) {
    scene.options.usesPvs = !arguments.has("no-pvs");
    scene.options.showsModels = !arguments.has("no-models");
    scene.entities = &entities;
    scene.sprites = &sprites_;
    client.setPlayerOrigin(scene.camera.playerOrigin());
    client.follow(arguments.has("no-weather") ? weather::EffectServer() : job.effectServer());
    client.restart(arguments.has("no-weather") ? weather::Weather() : job.clientWeather(), job.profile);
    for (const viewer::WeatherSprite* sprite : sprites_.usedBy(job.profile)) {
        if (!sprite->problem.empty()) {
            warn(sprite->problem);
        }
    }

    const std::vector<std::string_view> qualities{viewer::qualityNames[0], viewer::qualityNames[1], "auto"};
    if (const std::optional<std::size_t> index = arguments.choice("quality", qualities)) {
        quality = viewer::findQuality(qualities[*index]);
    }
    if (choosesSoftware(arguments).value_or(false)) {
        soft_.emplace(map_);
        return;
    }
    try {
        context_.emplace(size());
        quality_ = quality.value_or(viewer::qualityFor(viewer::driverName()));
        gl_.emplace(map_, quality_);
    } catch (const Error& error) {
        fallBack(error);
    }
}

std::size_t OffscreenRenderer::dripCount() const {
    return client.rain.drips().size() + client.particles.count(weather::ParticleKind::Drop) +
           client.particles.count(weather::ParticleKind::Flake);
}

void OffscreenRenderer::fallBack(const Error& error) {
    warn(Text::tr("{} The software renderer draws instead.", error.message()));
    gl_.reset();
    context_.reset();
    soft_.emplace(map_);
}

void OffscreenRenderer::draw(const viewer::Frame& frame) {
    if (gl_) {
        try {
            gl_->draw(frame);
            context_->finish();
            return;
        } catch (const Error& error) {
            fallBack(error);
        }
    }
    soft_->draw(frame);
}

} // namespace squall::app
