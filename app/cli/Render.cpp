#include "app/cli/OffscreenRenderer.h"
#include "app/cli/Output.h"
#include "app/cli/Play.h"
#include "app/files/ImageFile.h"
#include "bsp/base/Text.h"
#include "weather/host/Run.h"

namespace squall::app {
namespace {

Outcome runRender(const Arguments& arguments) {
    const std::filesystem::path target = arguments.requiredPath("output");
    const std::optional<double> seconds = arguments.number("seconds", 0, weather::maxRunSeconds);
    for (const char* name : {"trigger", "deathmatch"}) {
        if (arguments.has(name) && !arguments.has("play")) {
            refuseOption(name, Text::tr("it needs --play"));
        }
    }
    const Job job(arguments);
    OffscreenRenderer renderer(job, arguments, viewer::Quality::Fast);
    if (arguments.has("play")) {
        Play play(job, arguments, renderer.scene.camera.playerOrigin());
        if (arguments.has("no-weather")) {
            play.leaveWeatherOut();
        }
        play.run(renderer.entities, renderer.client);
        renderer.scene.time = play.seconds();
    } else if (seconds) {
        renderer.scene.time = *seconds;
        weather::EffectServer effects =
            arguments.has("no-weather") ? weather::EffectServer() : job.effectServer({.playsFirstFade = true});
        effects.advanceTo(*seconds);
        renderer.client.follow(effects);
        renderer.client.advance(*seconds);
    } else {
        renderer.client.runUntilSteady();
    }
    renderer.draw(renderer.build());
    saveImage(target, renderer.image());

    const auto faces = static_cast<qint64>(renderer.stats().facesDrawn);
    const auto drips = static_cast<qint64>(renderer.dripCount());
    Outcome outcome = wroteFile(
        target, {{"faces_drawn", faces}, {"drips", drips}, {"renderer", renderer.isSoftware() ? "soft" : "gl"}});
    if (!outcome.text.empty()) {
        outcome.text += line(Text::tr("Faces drawn: {}. Drips: {}.", faces, drips));
    }
    return outcome;
}

} // namespace

Command renderCommand() {
    return {Text::tr("Draw one frame as the game shows it"),
            Options{{"output", "OUT.png", Text::tr("The picture to write")},
                    {"seconds", "S",
                     Text::tr("How long the map has run (default: until the weather is steady, or 10 with --play)")}} +
                Play::options() + OffscreenRenderer::options(),
            runRender};
}

} // namespace squall::app
