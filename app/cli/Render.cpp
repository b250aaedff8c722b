#include "app/cli/OffscreenRenderer.h"
#include "app/cli/Output.h"
#include "app/files/ImageFile.h"
#include "bsp/base/Text.h"
#include "weather/systems/buzer/Run.h"

namespace squall::app {
namespace {

Outcome runRender(const Arguments& arguments) {
    const std::filesystem::path target = arguments.requiredPath("output");
    const std::optional<double> seconds = arguments.number("seconds", 0, weather::maxRunSeconds);
    const Job job(arguments);
    OffscreenRenderer renderer(job, arguments);
    if (seconds) {
        renderer.scene.time = *seconds;
        renderer.simulation.advance(*seconds);
    } else {
        renderer.simulation.runUntilSteady();
    }
    renderer.draw(renderer.build());
    saveImage(target, renderer.image());

    const auto faces = static_cast<qint64>(renderer.stats().facesDrawn);
    const auto drips = static_cast<qint64>(renderer.simulation.drips().size());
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
                    {"seconds", "S", Text::tr("How long the map has run (default: until the weather is steady)")}} +
                OffscreenRenderer::options(),
            runRender};
}

} // namespace squall::app
