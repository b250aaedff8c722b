#include "bsp/load/LoadMap.h"
#include "bsp/vfs/GameFiles.h"
#include "tests/bench/SkipWithoutMap.h"
#include "tests/support/TestPaths.h"
#include "viewer/WeatherSprites.h"
#include "viewer/frame/FrameBuilder.h"
#include "viewer/gl/DrawPlan.h"
#include "viewer/navigation/Viewpoints.h"
#include "weather/systems/buzer/Simulation.h"

namespace {

using namespace squall;

/// All that an OpenGL frame takes apart from the driver: simulation, visibility, occlusion and the list of calls. The
/// camera turns at the player start, in more rain than the limit of 2,000 drips lets fall.
void ownWorkInFrame(benchmark::State& state, const std::filesystem::path& path) {
    if (test::skipsWithout(state, path)) {
        return;
    }
    const auto map = bsp::loadMap(path).map;
    const viewer::WeatherSprites sprites = viewer::loadWeatherSprites(bsp::GameFiles(), weather::defaultProfile());
    weather::Simulation simulation(*map, weather::defaultProfile());
    viewer::Scene scene{
        .camera = viewer::startCamera(*map), .size = {1280, 720}, .simulation = &simulation, .sprites = &sprites};
    simulation.setPlayerOrigin(scene.camera.playerOrigin());
    simulation.setWeather({.drips = 20000, .distance = 1000, .height = scene.camera.eye.z + 500});
    simulation.runUntilSteady();

    viewer::FrameBuilder builder(*map);
    viewer::DrawPlan plan(*map, viewer::LightCells(*map));
    constexpr double frameSeconds = 1.0 / 60;
    for ([[maybe_unused]] const auto iteration : state) {
        scene.camera.yaw = std::fmod(scene.camera.yaw + 5, 360.0F);
        scene.time += frameSeconds;
        simulation.advance(frameSeconds);
        plan.make(builder.build(scene));
    }
    state.counters["drips"] = static_cast<double>(simulation.drips().size());
}

BENCHMARK_CAPTURE(ownWorkInFrame, town, test::sharedPath("maps/town/maps/town.bsp"))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ownWorkInFrame, yard, test::fixturePath("yard/maps/yard.bsp"))->Unit(benchmark::kMillisecond);

} // namespace
