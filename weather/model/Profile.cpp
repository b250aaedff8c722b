#include "weather/model/Profile.h"

#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"

#include <algorithm>
#include <array>

namespace squall::weather {
namespace {

constexpr Profile paranoia2() {
    return {.id = "paranoia2",
            .name = "Paranoia 2",
            .description = [] { return Text::tr("Paranoia 2, which has higher limits and reads no .pcs"); },
            .fog = FogCode::Paranoia2,
            .readsPcs = false,
            .maxDrips = 40000,
            .maxRings = 20000,
            .crashesWithoutSprite = false,
            .ringSink = 1,
            .knowsOnlyRainAndSnow = true,
            .hasLargeCoordinates = true};
}

/// The XashXT line has Paranoia 2's client, with other entities and a .pcs.
constexpr Profile xashLine(std::string_view id, std::string_view name, FogCode fog, Text (*description)()) {
    Profile profile = paranoia2();
    profile.id = id;
    profile.name = name;
    profile.description = description;
    profile.fog = fog;
    profile.settingsClass = "env_rain";
    profile.modifierClass = "env_rainmodify";
    profile.readsPcs = true;
    profile.rainSprite = "sprites/raindrop.spr";
    profile.inDeathmatch = InDeathmatch::AreConstant;
    profile.targets = {"+-<>", true};
    return profile;
}

constexpr Profile diffusion() {
    Profile profile = xashLine("diffusion", "Diffusion", FogCode::Diffusion,
                               [] { return Text::tr("Diffusion, with smaller drips and snow that rests"); });
    profile.rainSprite = "gfx/particles/raindrop";
    profile.dripHalfWidth = 3;
    profile.dripHalfLength = 20;
    profile.traceDepth = 8192;
    profile.restingFade = 0.1F;
    profile.firesConstantsOnce = true;
    profile.inDeathmatch = InDeathmatch::CanBeTriggered;
    return profile;
}

constexpr auto profileTable = std::to_array<Profile>({
    {.id = "standard",
     .name = "BUzer, Spirit 1.9",
     .description = [] { return Text::tr("BUzer's article with its trace corrected, and Spirit 1.9"); },
     .targets = {"+-<", true}},
    {.id = "spirit",
     .name = "Spirit 1.5–1.8",
     .description = [] { return Text::tr("Spirit of Half-Life 1.5 to 1.8, and probably BUzer's article as printed"); },
     .trace = TraceKind::Absolute,
     .targets = {"+->&", false}},
    {.id = "paranoia",
     .name = "Paranoia",
     .description = [] { return Text::tr("Paranoia, which reads no .pcs"); },
     .fog = FogCode::Paranoia,
     .readsPcs = false,
     .maxRings = 2000},
    paranoia2(),
    xashLine("xashxt", "XashXT", FogCode::XashXt, [] { return Text::tr("XashXT, with env_rain and env_rainmodify"); }),
    xashLine("primext", "PrimeXT", FogCode::PrimeXt,
             [] { return Text::tr("PrimeXT, with env_rain and env_rainmodify"); }),
    diffusion(),
    {.id = "featureful",
     .name = "Half-Life Featureful",
     .description = [] { return Text::tr("Half-Life Featureful, with env_rain, env_snow and their volumes"); },
     .system = System::Featureful,
     .fog = FogCode::Featureful,
     .readsPcs = false,
     .targets = {"", false}},
    {.id = "cstrike",
     .name = "Counter-Strike",
     .description =
         [] { return Text::tr("Counter-Strike 1.6 and Condition Zero, whose rain and snow have no settings"); },
     .system = System::CounterStrike,
     .fog = FogCode::CounterStrike,
     .readsPcs = false,
     .targets = {"", false}},
});

} // namespace

bool isSpriteFile(std::string_view sprite) {
    return lowerCase(sprite).ends_with(".spr");
}

std::vector<std::string> fileNamesOf(std::string_view sprite) {
    const std::string name(sprite);
    return isSpriteFile(sprite) ? std::vector{name}
                                : std::vector{name + ".dds", name + ".tga", name + ".bmp", name + ".png"};
}

std::string_view idOf(System system) {
    static constexpr std::array<std::string_view, 3> ids{"buzer", "featureful", "cstrike"};
    return ids[static_cast<std::size_t>(system)];
}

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
