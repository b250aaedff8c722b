#pragma once

#include <benchmark/benchmark.h>

#include <filesystem>

namespace squall::test {

/// Skips the benchmark and returns true if the map is not there.
inline bool skipsWithout(benchmark::State& state, const std::filesystem::path& map) {
    if (std::filesystem::exists(map)) {
        return false;
    }
    state.SkipWithError("The real maps are not here: put them in ../shared or set SQUALL_SHARED");
    return true;
}

} // namespace squall::test
