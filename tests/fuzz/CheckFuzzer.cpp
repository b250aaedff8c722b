// Fuzzes what runs on every map that opens: the survey, the coverage and the checks.

#include "bsp/base/Limits.h"
#include "bsp/disk/EntityLump.h"
#include "tests/fuzz/Fuzzing.h"
#include "tests/support/TestPaths.h"
#include "weather/analysis/Coverage.h"
#include "weather/analysis/Fit.h"
#include "weather/checks/Check.h"
#include "weather/entities/EntityReader.h"

using namespace squall;
using namespace squall::test;
using namespace squall::weather;

namespace {

/// Entity text goes into a fixture, since a change of its length would break a whole map.
std::string mapFrom(std::string_view bytes) {
    static const std::string shaft = readFile(fixturePath("checks/shaft.bsp"), limits::mapBytes);
    return bytes.starts_with('{') ? bsp::replaceEntityLump("map", shaft, bytes) : std::string(bytes);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::shared_ptr<const bsp::Map> map;
    allowingRefusal([&] {
        map = bsp::loadMapFromBytes("map", mapFrom({reinterpret_cast<const char*>(data), size}), bsp::GameFiles()).map;
    });
    if (!map) {
        return 0;
    }
    CheckInput input{.survey = std::make_shared<const Survey>(map),
                     .files = bsp::GameFiles(),
                     .rainEntities = readRainEntities(map->entities(), defaultProfile()).rainEntities,
                     .profile = defaultProfile()};
    input.source = input.rainEntities.settings ? Source::Entities : Source::None;
    const float height = rainingHeight(*input.survey, input.profile);
    placeInRain(*input.survey, height);
    require(computeCoverage(*input.survey, {.windX = 50, .height = height}, input.profile).has_value());
    const std::optional<std::vector<Finding>> findings = check(input);
    require(findings.has_value());
    return 0;
}
