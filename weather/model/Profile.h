#pragma once

#include "bsp/base/Text.h"
#include "bsp/game/Targets.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace squall::weather {

/// Where the one trace of a drip ends. Neither follows the drip's path in every case.
enum class TraceKind : std::uint8_t { Relative, Absolute };

/// What becomes of the named modifiers in deathmatch.
enum class InDeathmatch : std::uint8_t { CannotBeTriggered, AreConstant, CanBeTriggered };

enum class System : std::uint8_t { Buzer, Featureful, CounterStrike };

/// Whose code draws the fog.
enum class FogCode : std::uint8_t {
    Spirit,
    Paranoia,
    CounterStrike,
    Featureful,
    Sven,
    XashXt,
    PrimeXt,
    Paranoia2,
    Diffusion,
    Quake
};

/// The most that Profile::maxDrips and Profile::maxRings may be raised to.
inline constexpr int highestParticleLimit = 1'000'000;

/// The weather code that a mod has. To override the limits, change them in a copy.
struct Profile {
    std::string_view id = "standard";
    /// The mods that have this copy, as their makers name them.
    std::string_view name;
    /// The description fits on one line.
    Text (*description)() = nullptr;
    System system = System::Buzer;
    /// New fog is this code's. Fog that a map already has goes by its keys, where they are another code's.
    FogCode fog = FogCode::Spirit;
    // All that follows but `targets` is about BUzer's system.
    std::string_view settingsClass = "rain_settings";
    std::string_view modifierClass = "rain_modify";
    TraceKind trace = TraceKind::Relative;
    bool readsPcs = true;
    int maxDrips = 2000;
    int maxRings = 3000;
    /// Sprite paths are relative to the mod's folder. One with no extension is a picture in any of Xash's formats.
    std::string_view rainSprite = "sprites/hi_rain.spr";
    std::string_view snowSprite = "sprites/snowflake.spr";
    std::string_view ringSprite = "sprites/waterring.spr";
    bool crashesWithoutSprite = true;
    float dripHalfWidth = 8;
    float dripHalfLength = 46;
    /// How far below its start a relative trace ends.
    float traceDepth = 4096;
    /// How much lower than in the article a drip dies in a water entity. Its ring lies as much lower again.
    float ringSink = 0;
    /// The alpha that a landed flake loses each second while it rests. With 0 it goes at once, and can make a ring.
    float restingFade = 0;
    /// When set, a mode other than 0 or 1 makes no drips. Otherwise every mode but 0 is snow.
    bool knowsOnlyRainAndSnow = false;
    /// When set, the server's message holds whole units up to 32767 instead of eighths up to 4095.
    bool hasLargeCoordinates = false;
    /// When set, a constant modifier is triggered once as the map starts. Otherwise it overrides all others for good.
    bool firesConstantsOnce = false;
    InDeathmatch inDeathmatch = InDeathmatch::CannotBeTriggered;
    bsp::TargetSyntax targets;

    bool hasBuzerCode() const { return system == System::Buzer; }
    bool showsMode(int mode) const { return !knowsOnlyRainAndSnow || mode == 0 || mode == 1; }
    bool operator==(const Profile&) const = default;
};

bool isSpriteFile(std::string_view sprite);
/// The files that one of a profile's sprites may be, in the order in which the game tries them. Squall exports the
/// last.
std::vector<std::string> fileNamesOf(std::string_view sprite);

/// Returns "buzer", "featureful" or "cstrike".
std::string_view idOf(System system);

/// The first profile is the default.
std::span<const Profile> allProfiles();
const Profile& defaultProfile();
/// Ignores letter case. Null for an unknown id.
const Profile* findProfile(std::string_view id);

} // namespace squall::weather
