#include "bsp/Trace.h"
#include "bsp/load/LoadMap.h"
#include "resources/Resources.h"
#include "tests/fuzz/Fuzzing.h"
#include "viewer/WeatherSprites.h"
#include "viewer/frame/FrameBuilder.h"
#include "viewer/navigation/Picking.h"
#include "viewer/navigation/Viewpoints.h"
#include "viewer/soft/SoftRenderer.h"
#include "weather/systems/buzer/Simulation.h"

#include <random>

namespace {

using namespace squall;

constexpr int viewCount = 3;

/// With a palette, Quake and Quake II maps take the 256-colour path. Every studio model is one of the demo's.
bsp::GameFiles fuzzerFiles() {
    bsp::GameFiles files;
    files.addSource("fuzzer", [](const std::string& name) -> std::optional<std::string> {
        if (name.ends_with(".mdl")) {
            return readResource("demo/models/flag.mdl");
        }
        if (name != "gfx/palette.lmp") {
            return std::nullopt;
        }
        std::string palette(768, '\0');
        std::ranges::generate(palette, std::minstd_rand());
        return palette;
    });
    return files;
}

float between(std::minstd_rand& random, float low, float high) {
    return low + (high - low) * static_cast<float>(random() % 1024) / 1023;
}

glm::vec3 pointIn(std::minstd_rand& random, const bsp::Box& box) {
    return {between(random, box.min.x, box.max.x), between(random, box.min.y, box.max.y),
            between(random, box.min.z, box.max.z)};
}

viewer::ViewOptions randomOptions(std::minstd_rand& random) {
    const auto toss = [&] { return (random() >> 8 & 1) != 0; };
    return {.usesPvs = toss(),
            .showsWireframe = toss(),
            .shading = static_cast<viewer::Shading>(random() % 3),
            .hasFlashlight = toss(),
            .highlightsDrips = toss(),
            .showsTriggers = toss(),
            .showsEntities = toss(),
            .showsPlaceholders = toss()};
}

void traceAcross(const bsp::Map& map, glm::vec3 start, glm::vec3 end) {
    const auto check = [](const bsp::Trace& trace) { test::require(trace.fraction >= 0 && trace.fraction <= 1); };
    check(bsp::traceWorld(map, start, end));
    for (std::uint32_t brushEntity = 0; brushEntity < map.brushEntities.size(); ++brushEntity) {
        check(bsp::traceBrushEntity(map, map.spawnStates, brushEntity, start, end));
    }
}

void explore(const bsp::Map& map, std::minstd_rand random) {
    static const viewer::WeatherSprites sprites =
        viewer::loadWeatherSprites(bsp::GameFiles(), weather::defaultProfile());
    weather::Simulation simulation(map, weather::defaultProfile());
    viewer::FrameBuilder builder(map);
    // The surface cache is small, so that the fuzzer also reaches its overflow.
    viewer::SoftRenderer renderer(
        map, {.threadCount = 1, .maxLanes = static_cast<int>(random() % 3) * 8, .surfaceCacheBytes = 64 << 10});

    viewer::Scene scene{
        .camera = viewer::startCamera(map), .size = {45, 37}, .simulation = &simulation, .sprites = &sprites};
    for (int view = 0; view < viewCount; ++view) {
        const glm::vec3 eye = scene.camera.eye;
        simulation.setPlayerOrigin(scene.camera.playerOrigin());
        simulation.setWeather({.drips = 500, .distance = 100, .windX = 50, .mode = view % 2, .height = eye.z + 40});
        simulation.advance(0.05);
        renderer.draw(builder.build(scene));
        viewer::pick(map, map.spawnStates, {eye, scene.camera.axes()[0]}, scene.options, scene.time);

        const glm::vec3 next = pointIn(random, map.world().bounds);
        traceAcross(map, eye, next);
        scene.camera = {next, between(random, -90, 90), between(random, 0, 360), between(random, 10, 170)};
        if (view == 0 && !map.modelEntities.empty()) {
            const bsp::Box& model = map.spawnStates.models[random() % map.modelEntities.size()].bounds;
            scene.camera.eye = model.centre() - scene.camera.axes()[0] * between(random, 0, 64);
        }
        scene.time = between(random, 0, 100);
        scene.options = randomOptions(random);
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const bsp::GameFiles files = fuzzerFiles();
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    std::shared_ptr<const bsp::Map> map;
    test::allowingRefusal([&] { map = bsp::loadMapFromBytes("maps/fuzz.bsp", bytes, files).map; });
    if (!map) {
        return 0;
    }
    explore(*map, std::minstd_rand(static_cast<std::uint32_t>(std::hash<std::string_view>()(bytes))));
    return 0;
}
