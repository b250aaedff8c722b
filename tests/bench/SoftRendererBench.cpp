#include "bsp/load/LoadMap.h"
#include "tests/support/TestPaths.h"
#include "viewer/frame/FrameBuilder.h"
#include "viewer/navigation/Viewpoints.h"
#include "viewer/soft/SoftRenderer.h"

#include <benchmark/benchmark.h>

namespace {

using namespace squall;

/// One software frame of the demo map at 1280 by 720, with the camera turning by some degrees a frame.
void softFrame(benchmark::State& state, viewer::SoftOptions options, float turn) {
    const auto map = bsp::loadMap(test::demoPath()).map;
    viewer::FrameBuilder builder(*map);
    viewer::SoftRenderer renderer(*map, options);
    viewer::Scene scene{.camera = viewer::startCamera(*map), .size = {1280, 720}};
    for ([[maybe_unused]] const auto iteration : state) {
        scene.camera.yaw = std::fmod(scene.camera.yaw + turn, 360.0F);
        scene.time += 1.0 / 60;
        renderer.draw(builder.build(scene));
    }
}

void inRealMilliseconds(benchmark::internal::Benchmark* benchmark) {
    benchmark->Unit(benchmark::kMillisecond)->UseRealTime();
}

BENCHMARK_CAPTURE(softFrame, allCores, {}, 5)->Apply(inRealMilliseconds);
BENCHMARK_CAPTURE(softFrame, stillCamera, {}, 0)->Apply(inRealMilliseconds);
BENCHMARK_CAPTURE(softFrame, noSurfaceCache, {.surfaceCacheBytes = 0}, 5)->Apply(inRealMilliseconds);
BENCHMARK_CAPTURE(softFrame, oneCore16Lanes, {.threadCount = 1}, 5)->Apply(inRealMilliseconds);
BENCHMARK_CAPTURE(softFrame, oneCore8Lanes, {.threadCount = 1, .maxLanes = 8}, 5)->Apply(inRealMilliseconds);
BENCHMARK_CAPTURE(softFrame, oneCore1Lane, {.threadCount = 1, .maxLanes = 1}, 5)->Apply(inRealMilliseconds);

} // namespace
