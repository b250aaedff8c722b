#include "tests/bench/SkipWithoutMap.h"
#include "tests/support/TestPaths.h"
#include "weather/analysis/Coverage.h"
#include "weather/analysis/Fit.h"
#include "weather/analysis/Gauge.h"
#include "weather/checks/Check.h"
#include "weather/model/Presets.h"
#include "weather/systems/buzer/Client.h"

#include <chrono>
#include <optional>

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

void surveyAndCheckOfTown(benchmark::State& state) {
    timeOnFittedMap(state, "town/maps/town.bsp", [](const auto& map, const Survey& /*survey*/, const Weather& weather) {
        return check({.survey = std::make_shared<const Survey>(map),
                      .files = bsp::GameFiles(),
                      .rainEntities = rainEntitiesFrom(weather),
                      .profile = defaultProfile(),
                      .source = Source::Entities});
    });
}

/// All that the window works out when a slider moves. Each modifier has a wind of its own, and the first is edited.
void editOnTown(benchmark::State& state, Field field) {
    const std::filesystem::path path = test::sharedPath("maps/town/maps/town.bsp");
    if (test::skipsWithout(state, path)) {
        return;
    }
    const auto survey = std::make_shared<const Survey>(bsp::loadMap(path).map);
    Weather weather = fitWeather(*survey, defaultPreset(), defaultProfile()).weather.value();
    CheckInput input{.survey = survey,
                     .files = bsp::GameFiles(),
                     .rainEntities = rainEntitiesFrom(weather),
                     .profile = defaultProfile(),
                     .source = Source::Entities};
    std::vector<Modifier>& modifiers = input.rainEntities.modifiers;
    for (int number = 1; number < state.range(); ++number) {
        Modifier another = modifiers.front();
        another.name = "wind" + std::to_string(number);
        another.windY = static_cast<float>(-number);
        modifiers.push_back(another);
    }
    benchmark::DoNotOptimize(check(input));
    double untilShown = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const auto start = std::chrono::steady_clock::now();
        std::optional<std::chrono::steady_clock::time_point> drafted;
        setValue(input.rainEntities, 0, field, valueOf(weather, field) + 1);
        weather = weatherInForce(input.rainEntities, 0, input.source, input.profile);
        benchmark::DoNotOptimize(computeCoverage(*survey, weather, input.profile, surveyCellSize));
        benchmark::DoNotOptimize(worstGauge(*survey, weather, input.profile));
        benchmark::DoNotOptimize(check(
            input, {}, {0, {}, [&](const std::vector<Finding>&) { drafted = std::chrono::steady_clock::now(); }}));
        untilShown +=
            std::chrono::duration<double, std::milli>(drafted.value_or(std::chrono::steady_clock::now()) - start)
                .count();
    }
    state.counters["first_findings_ms"] = {untilShown, benchmark::Counter::kAvgIterations};
}

void withModifiers(benchmark::internal::Benchmark* edit) {
    edit->Arg(1)->Arg(100)->Iterations(5)->Unit(benchmark::kMillisecond)->UseRealTime();
}

} // namespace

BENCHMARK(coverageOfRage)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(surveyAndCoverageOfRage)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(surveyAndCheckOfTown)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(editOnTown, drips, Field::Drips)->Apply(withModifiers);
BENCHMARK_CAPTURE(editOnTown, wind, Field::WindX)->Apply(withModifiers);
BENCHMARK_CAPTURE(editOnTown, distance, Field::Distance)->Apply(withModifiers);
