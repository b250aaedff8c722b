#include "tests/bench/SkipWithoutMap.h"
#include "tests/support/AddedEntities.h"
#include "tests/support/TestPaths.h"
#include "viewer/frame/FrameBuilder.h"
#include "viewer/soft/SoftRenderer.h"

#include <fmt/format.h>

namespace {

using namespace squall;

/// The yard with 150 cyclers in rows, which all play the model's first sequence.
std::shared_ptr<const bsp::Map> crowdedYard(const std::filesystem::path& folder, const std::string& model) {
    std::string entities;
    for (int i = 0; i < 150; ++i) {
        entities += fmt::format(R"({{"classname" "cycler" "model" "{}" "origin" "{} {} 0" "angles" "0 {} 0"}})", model,
                                i / 15 * 50, i % 15 * 60 - 420, i * 37);
    }
    return test::loadWithEntities(test::fixturePath("yard/maps/yard.bsp"), entities, folder);
}

/// Builds frames with every model in view: the models step, and the little else that the yard takes. With `draws`,
/// each is also skinned and drawn in software.
void animatedModels(benchmark::State& state, const std::filesystem::path& folder, const std::string& model,
                    bool draws) {
    if (test::skipsWithout(state, folder / model)) {
        return;
    }
    const auto map = crowdedYard(folder, model);
    viewer::FrameBuilder builder(*map);
    viewer::SoftRenderer renderer(*map);
    viewer::Scene scene{.camera = {{-500, 0, 160}, 10}, .size = {1280, 720}};
    for ([[maybe_unused]] const auto iteration : state) {
        scene.time += 1.0 / 60;
        const viewer::Frame& frame = builder.build(scene);
        if (draws) {
            renderer.draw(frame);
        }
    }
    scene.time += 1.0 / 60;
    const viewer::Frame& frame = builder.build(scene);
    state.counters["moving"] = static_cast<double>(frame.lateModels.size());
    state.counters["bones"] = static_cast<double>(frame.bones.size());
}

std::filesystem::path wizardWars() {
    return test::sharedPath("reference/models/files/wizardwars");
}

BENCHMARK_CAPTURE(animatedModels, posed, wizardWars(), "models/npc/troll1.mdl", false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(animatedModels, drawnInSoftware, wizardWars(), "models/npc/troll1.mdl", true)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

} // namespace
