#include "weather/model/Profile.h"

#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"

#include <algorithm>
#include <array>

namespace squall::weather {
namespace {

constexpr std::array<Profile, 5> profileTable{{
    {.id = "standard",
     .description = [] { return Text::tr("BUzer's article with its trace corrected, and Spirit 1.9"); }},
    {.id = "spirit",
     .description = [] { return Text::tr("Spirit of Half-Life 1.5 to 1.8, and probably BUzer's article as printed"); },
     .trace = TraceKind::Absolute},
    {.id = "paranoia",
     .description = [] { return Text::tr("Paranoia, which reads no .pcs"); },
     .readsPcs = false,
     .maxRings = 2000},
    {.id = "paranoia2",
     .description = [] { return Text::tr("Paranoia 2, which has higher limits and reads no .pcs"); },
     .readsPcs = false,
     .maxDrips = 40000,
     .maxRings = 20000,
     .ringOffset = -1,
     .knowsOnlyRainAndSnow = true},
    {.id = "xashxt",
     .description = [] { return Text::tr("XashXT and PrimeXT, with env_rain and env_rainmodify"); },
     .settingsClass = "env_rain",
     .modifierClass = "env_rainmodify",
     .maxDrips = 40000,
     .maxRings = 20000,
     .rainSprite = "sprites/raindrop.spr",
     .ringOffset = -1,
     .isAllConstantInDeathmatch = true},
}};

} // namespace

std::span<const Profile> allProfiles() {
    return profileTable;
}

const Profile& defaultProfile() {
    return profileTable.front();
}

const Profile* findProfile(std::string_view id) {
    const auto found =
        std::ranges::find_if(profileTable, [&](const Profile& p) { return equalsIgnoringCase(p.id, id); });
    return found != profileTable.end() ? &*found : nullptr;
}

} // namespace squall::weather
