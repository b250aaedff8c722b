#pragma once

#include "bsp/base/Text.h"

#include <cstdint>
#include <span>
#include <string_view>

namespace squall::weather {

/// Where the one trace of a drip ends. Neither follows the drip's path in every case.
enum class TraceKind : std::uint8_t { Relative, Absolute };

/// The most that Profile::maxDrips and Profile::maxRings may be raised to.
inline constexpr int highestParticleLimit = 1'000'000;

/// The copy of the rain code that a mod has. To override the limits, change them in a copy.
struct Profile {
    std::string_view id = "standard";
    /// The description fits on one line.
    Text (*description)() = nullptr;
    std::string_view settingsClass = "rain_settings";
    std::string_view modifierClass = "rain_modify";
    TraceKind trace = TraceKind::Relative;
    bool readsPcs = true;
    int maxDrips = 2000;
    int maxRings = 3000;
    /// Sprite paths are relative to the mod's folder.
    std::string_view rainSprite = "sprites/hi_rain.spr";
    std::string_view snowSprite = "sprites/snowflake.spr";
    std::string_view ringSprite = "sprites/waterring.spr";
    /// Added to the height at which a drip dies in a water entity.
    float ringOffset = 0;
    /// When set, a mode other than 0 or 1 makes no drips. Otherwise every mode but 0 is snow.
    bool knowsOnlyRainAndSnow = false;
    bool isAllConstantInDeathmatch = false;

    bool operator==(const Profile&) const = default;
};

/// The first profile is the default.
std::span<const Profile> allProfiles();
const Profile& defaultProfile();
/// Ignores letter case. Null for an unknown id.
const Profile* findProfile(std::string_view id);

} // namespace squall::weather
