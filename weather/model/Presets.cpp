#include "weather/model/Presets.h"

#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"

#include <algorithm>
#include <array>

namespace squall::weather {
namespace {

constexpr std::array<Preset, 5> presetTable{{
    {.id = "drizzle",
     .label = [] { return Text::tr("Drizzle"); },
     .weather = {.drips = 1300, .distance = 500, .windX = 20, .randX = 15, .randY = 15},
     .intensity = 0.25,
     .densest = 1.25},
    {.id = "shower",
     .label = [] { return Text::tr("Shower"); },
     .weather = {.drips = 3600, .distance = 450, .windX = 70, .windY = 25, .randX = 30, .randY = 30},
     .intensity = 0.6,
     .densest = 1.5},
    {.id = "storm",
     .label = [] { return Text::tr("Storm"); },
     .weather = {.drips = 7000, .distance = 450, .windX = 260, .windY = 100, .randX = 70, .randY = 70},
     .intensity = 0.9,
     .densest = 5},
    {.id = "light-snow",
     .label = [] { return Text::tr("Light snow"); },
     .weather = {.drips = 500, .distance = 400, .windX = 10, .randX = 25, .randY = 25, .mode = 1},
     .intensity = 0.35,
     .densest = 1.25},
    {.id = "blizzard",
     .label = [] { return Text::tr("Blizzard"); },
     .weather = {.drips = 2000, .distance = 350, .windX = 150, .windY = 55, .randX = 70, .randY = 70, .mode = 1},
     .intensity = 0.9,
     .densest = 16},
}};

std::string withoutSeparators(std::string_view id) {
    std::string letters = lowerCase(id);
    std::erase_if(letters, [](char c) { return c == '-' || c == '_' || c == ' '; });
    return letters;
}

} // namespace

std::span<const Preset> allPresets() {
    return presetTable;
}

const Preset& defaultPreset() {
    return *findPreset("shower");
}

const Preset* findPreset(std::string_view id) {
    const std::string wanted = withoutSeparators(id);
    const auto found =
        std::ranges::find_if(presetTable, [&](const Preset& p) { return withoutSeparators(p.id) == wanted; });
    return found != presetTable.end() ? &*found : nullptr;
}

} // namespace squall::weather
