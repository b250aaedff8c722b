#include "weather/model/Presets.h"

#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"

#include <algorithm>
#include <array>

namespace squall::weather {
namespace {

constexpr std::array<Preset, 5> presetTable{{
    {"drizzle",
     [] { return Text::tr("Drizzle"); },
     {.drips = 500, .distance = 700, .windX = 20, .randX = 15, .randY = 15}},
    {"shower",
     [] { return Text::tr("Shower"); },
     {.drips = 1800, .distance = 700, .windX = 60, .windY = 20, .randX = 30, .randY = 30}},
    {"storm",
     [] { return Text::tr("Storm"); },
     {.drips = 3200, .distance = 600, .windX = 260, .windY = 100, .randX = 80, .randY = 80}},
    {"light-snow",
     [] { return Text::tr("Light snow"); },
     {.drips = 300, .distance = 600, .windX = 10, .randX = 25, .randY = 25, .mode = 1}},
    {"blizzard",
     [] { return Text::tr("Blizzard"); },
     {.drips = 720, .distance = 500, .windX = 160, .windY = 60, .randX = 80, .randY = 80, .mode = 1}},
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
