#include "tests/bench/SkipWithoutMap.h"
#include "tests/support/TestPaths.h"
#include "weather/analysis/Coverage.h"
#include "weather/analysis/Fit.h"
#include "weather/analysis/Gauge.h"
#include "weather/checks/Check.h"
#include "weather/model/Presets.h"

namespace {

using namespace squall;
using namespace squall::weather;

/// Times `work` on a real map with its fitted shower.
template <typename Work>
void timeOnFittedMap(benchmark::State& state, const char* name, const Work& work) {
    const std::filesystem::path path = test::sharedPath("maps") / name;
    if (test::skipsWithout(state, path)) {
        return;
    }
    const std::shared_ptr<const bsp::Map> map = bsp::loadMap(path).map;
    const auto survey = std::make_shared<const Survey>(map);
    const Weather weather = fitWeather(*survey, defaultPreset(), defaultProfile()).weather.value();
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(work(map, *survey, weather));
    }
}

const char* const rageMap = "wizardwars/maps/ww_rage.bsp";

/// The work done when a slider moves: coverage from a survey that is already made.
void coverageOfRage(benchmark::State& state) {
    timeOnFittedMap(state, rageMap, [](const auto& /*map*/, const Survey& survey, const Weather& weather) {
        return computeCoverage(survey, weather, defaultProfile(), 32);
    });
}

/// The work done when a map opens: the survey, and then coverage.
void surveyAndCoverageOfRage(benchmark::State& state) {
    timeOnFittedMap(state, rageMap, [](const auto& map, const Survey& /*survey*/, const Weather& weather) {
        return computeCoverage(Survey(map), weather, defaultProfile(), 32);
    });
}

void worstGaugeOfRage(benchmark::State& state) {
    timeOnFittedMap(state, rageMap, [](const auto& /*map*/, const Survey& survey, const Weather& weather) {
        return worstGauge(survey, weather, defaultProfile());
    });
}

void surveyAndCheckOfTown(benchmark::State& state) {
    timeOnFittedMap(state, "town/maps/town.bsp", [](const auto& map, const Survey& /*survey*/, const Weather& weather) {
        return check({.survey = std::make_shared<const Survey>(map),
                      .files = bsp::GameFiles(),
                      .rainEntities = rainEntitiesFrom(weather),
                      .profile = defaultProfile(),
                      .source = Source::Entities});
    });
}

} // namespace

BENCHMARK(coverageOfRage)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(surveyAndCoverageOfRage)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(worstGaugeOfRage)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(surveyAndCheckOfTown)->Unit(benchmark::kMillisecond)->UseRealTime();
