#include "app/cli/Commands.h"
#include "app/cli/OffscreenRenderer.h"
#include "app/text/QtText.h"
#include "bsp/base/Text.h"
#include "viewer/gl/Baseline.h"

#include <QElapsedTimer>

namespace squall::app {
namespace {

constexpr int framesInTurn = 72;
constexpr double benchFrameSeconds = 1.0 / 60;

/// Mean times of one frame, in milliseconds.
struct TurnTimes {
    double whole = 0;
    double preparing = 0;
};

TurnTimes timeTurn(OffscreenRenderer& renderer) {
    const auto share = [](const QElapsedTimer& clock) {
        return static_cast<double>(clock.nsecsElapsed()) / 1e6 / framesInTurn;
    };
    TurnTimes times;
    for (int i = 0; i < framesInTurn; ++i) {
        QElapsedTimer clock;
        clock.start();
        renderer.client.advance(benchFrameSeconds);
        const viewer::Frame& frame = renderer.build();
        times.preparing += share(clock);
        renderer.draw(frame);
        times.whole += share(clock);
        renderer.scene.time += benchFrameSeconds;
        renderer.scene.camera.yaw += 360.0F / framesInTurn;
    }
    return times;
}

Outcome runBench(const Arguments& arguments) {
    const Job job(arguments);
    OffscreenRenderer renderer(job, arguments, std::nullopt);
    renderer.client.runUntilSteady();
    // The first turn compiles shaders and fills caches, and may fall back to the software renderer.
    const TurnTimes first = timeTurn(renderer);
    // The baseline needs an OpenGL context, and the software renderer has none.
    std::optional<viewer::OffscreenGl> baselineContext;
    if (renderer.isSoftware() && viewer::isGlAvailable()) {
        baselineContext.emplace(renderer.size());
    }
    const bool hasBaseline = baselineContext || !renderer.isSoftware();
    const auto halfOfBaseline = [&] {
        return hasBaseline ? viewer::measureBaseline(renderer.size(), framesInTurn / 2) / 2 : 0;
    };

    // The baseline is measured before and after the turn, since a machine's speed drifts.
    double baseline = halfOfBaseline();
    const TurnTimes turn = timeTurn(renderer);
    baseline += halfOfBaseline();

    std::string text =
        line(Text::tr("A frame takes {:.2f} ms ({:.2f} ms for weather and visibility), or {:.2f} ms with cold caches.",
                      turn.whole, turn.preparing, first.whole));
    const std::string driver = hasBaseline ? viewer::driverName() : std::string();
    if (hasBaseline) {
        text +=
            line(Text::tr("That is {:.2f} times the floor, {:.2f} ms for one lit wall that fills the screen in OpenGL.",
                          turn.whole / baseline, baseline));
        text += line(Text::tr("OpenGL driver: {}", driver));
    }
    text += line(Text::tr("Loading took {:.1f} ms.", job.loadMilliseconds));
    return {{{"frame_ms", turn.whole},
             {"first_turn_ms", first.whole},
             {"prepare_ms", turn.preparing},
             {"floor_ms", hasBaseline ? QJsonValue(baseline) : QJsonValue()},
             {"load_ms", job.loadMilliseconds},
             {"drips", static_cast<qint64>(renderer.dripCount())},
             {"driver", hasBaseline ? QJsonValue(toQString(driver)) : QJsonValue()},
             {"quality", renderer.isSmooth() ? "smooth" : "fast"},
             {"renderer", renderer.isSoftware() ? "soft" : "gl"}},
            text};
}

} // namespace

Command benchCommand() {
    return {Text::tr("Time a full turn of the camera"), OffscreenRenderer::options(), runBench};
}

} // namespace squall::app
