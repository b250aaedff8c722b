#include "bsp/load/LoadMap.h"
#include "tests/bench/SkipWithoutMap.h"
#include "tests/support/TestPaths.h"
#include "weather/systems/buzer/Simulation.h"

namespace {

using namespace squall;

/// One steady step, with its births, traces and rings, at the profile's drip limit.
void measureStep(benchmark::State& state, const std::filesystem::path& path, glm::vec3 player, const char* profile,
                 const weather::Weather& falling) {
    if (test::skipsWithout(state, path)) {
        return;
    }
    const auto map = bsp::loadMap(path).map;
    weather::Simulation simulation(*map, *weather::findProfile(profile));
    simulation.setPlayerOrigin(player);
    simulation.setWeather(falling);
    simulation.runUntilSteady();
    for ([[maybe_unused]] const auto iteration : state) {
        simulation.step();
    }
    state.counters["drips"] = static_cast<double>(simulation.drips().size());
    state.counters["rings"] = static_cast<double>(simulation.rings().size());
}

void stepInYard(benchmark::State& state, const char* profile, int rate, int mode) {
    measureStep(state, test::fixturePath("yard/maps/yard.bsp"), {0, 0, 36}, profile,
                {.drips = rate, .distance = 480, .randX = 10, .randY = 10, .mode = mode, .height = 760});
}

void stepInRage(benchmark::State& state, const char* profile, int rate, int mode) {
    measureStep(state, test::sharedPath("maps/wizardwars/maps/ww_rage.bsp"), {292, -1288, 570}, profile,
                {.drips = rate, .distance = 1000, .randX = 10, .randY = 10, .mode = mode, .height = 690});
}

BENCHMARK_CAPTURE(stepInYard, rain40000, "xashxt", 54000, 0)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(stepInYard, snow40000, "xashxt", 12000, 1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(stepInRage, rain2000, "standard", 3500, 0)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(stepInRage, rain40000, "xashxt", 68000, 0)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(stepInRage, snow40000, "xashxt", 16000, 1)->Unit(benchmark::kMillisecond);

} // namespace
