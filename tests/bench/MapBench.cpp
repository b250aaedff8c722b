#include "bsp/Trace.h"
#include "bsp/Visibility.h"
#include "bsp/base/Limits.h"
#include "bsp/disk/MapFile.h"
#include "bsp/load/LoadMap.h"
#include "tests/bench/SkipWithoutMap.h"
#include "tests/support/TestPaths.h"

#include <algorithm>
#include <random>

using namespace squall;
using namespace squall::bsp;

namespace {

std::optional<std::filesystem::path> realMapOrSkip(benchmark::State& state, const char* relative) {
    std::filesystem::path path = test::sharedPath("maps") / relative;
    return test::skipsWithout(state, path) ? std::nullopt : std::optional(path);
}

template <typename... Vectors>
std::size_t bytesHeld(const Vectors&... vectors) {
    return ((vectors.capacity() * sizeof(typename Vectors::value_type)) + ...);
}

std::size_t bytesWithoutPictures(const Map& map) {
    std::size_t bytes = bytesHeld(map.nodes, map.leaves, map.leafFaces, map.faces, map.vertices, map.models,
                                  map.brushEntities, map.spawnStates.brushes, map.vis.rowOffsets, map.vis.rows,
                                  map.lighting, map.entityText.text, map.entities());
    for (const Entity& entity : map.entities()) {
        bytes += bytesHeld(entity.pairs);
    }
    for (const BrushState& state : map.spawnStates.brushes) {
        bytes += bytesHeld(state.clusters);
    }
    return bytes;
}

/// Loads a map from the disk, with its WADs and sky.
void loadWholeMap(benchmark::State& state, const char* name) {
    if (const auto path = realMapOrSkip(state, name)) {
        for (auto _ : state) {
            benchmark::DoNotOptimize(loadMap(*path));
        }
    }
}

/// Loads a map from memory, with its texture lump emptied and no files around it.
void loadWithoutTextures(benchmark::State& state, const char* name) {
    const auto path = realMapOrSkip(state, name);
    if (!path) {
        return;
    }
    std::string bytes = readFile(*path, limits::mapBytes);
    bytes.replace(MapFile(name, bytes).entry(Lump::Textures).storedAt + 4, 4, 4, '\0');
    const auto load = [&] { return loadMapFromBytes(name, bytes, GameFiles()).map; };
    for (auto _ : state) {
        benchmark::DoNotOptimize(load());
    }
    const auto map = load();
    const auto faces = static_cast<double>(map->faces.size());
    state.counters["time_per_face"] = {faces,
                                       benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
    state.counters["bytes_per_face"] = static_cast<double>(bytesWithoutPictures(*map)) / faces;
}

/// Decompresses a cluster's row and finds the leaves in it.
void markPvsLeaves(benchmark::State& state, const char* name) {
    const auto path = realMapOrSkip(state, name);
    if (!path) {
        return;
    }
    const auto map = loadMap(*path).map;
    Pvs pvs;
    std::uint32_t cluster = 0;
    for (auto _ : state) {
        pvs.read(*map, static_cast<std::int32_t>(cluster++ % map->vis.clusterCount));
        benchmark::DoNotOptimize(
            std::ranges::count_if(map->leaves, [&](const Leaf& leaf) { return pvs.has(leaf.cluster); }));
    }
}

/// Traces slanted falls of 4096 units from points in the open, against the world and every solid brush entity.
void traceDrips(benchmark::State& state, const char* name) {
    const auto path = realMapOrSkip(state, name);
    if (!path) {
        return;
    }
    const auto map = loadMap(*path).map;
    std::vector<std::uint32_t> solids;
    for (std::uint32_t i = 0; i < map->brushEntities.size(); ++i) {
        if (map->spawnStates.brushes[i].contents == Contents::Solid) {
            solids.push_back(i);
        }
    }
    std::mt19937 random(1);
    std::uniform_real_distribution<float> share;
    std::vector<glm::vec3> starts;
    while (starts.size() < 16384) {
        const Box& world = map->world().bounds;
        const glm::vec3 start = glm::mix(world.min, world.max, glm::vec3{share(random), share(random), share(random)});
        if (contentsAt(*map, start) == Contents::Empty) {
            starts.push_back(start);
        }
    }
    std::size_t next = 0;
    for (auto _ : state) {
        const glm::vec3 start = starts[next++ % starts.size()];
        benchmark::DoNotOptimize(trace(*map, map->spawnStates, solids, start, start + glm::vec3(900, 200, -4096)));
    }
    state.SetItemsProcessed(state.iterations());
}

BENCHMARK_CAPTURE(loadWholeMap, ww_keep, "wizardwars/maps/ww_keep.bsp")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(loadWholeMap, hd_house, "hhdeath/maps/hd_house.bsp")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(loadWholeMap, vs_roadster, "vs/maps/vs_roadster.bsp")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(loadWithoutTextures, ndu, "nzp/maps/ndu.bsp")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(loadWithoutTextures, town, "town/maps/town.bsp")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(markPvsLeaves, town, "town/maps/town.bsp")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(traceDrips, ww_rage, "wizardwars/maps/ww_rage.bsp");

} // namespace
