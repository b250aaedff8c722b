#pragma once

#include "bsp/base/Text.h"
#include "weather/analysis/Survey.h"
#include "weather/model/Effect.h"
#include "weather/model/RainEntities.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>

namespace squall::weather {

enum class Severity : std::uint8_t { Error, Warning, Note };

/// Findings of one severity are listed in this order. Finding.cpp has the table of ids, severities and titles.
enum class Problem : std::uint8_t {
    NoRain,
    ValueWraps,
    NegativeRate,
    NoSettings,
    PcsMisread,
    NameTooLong,
    DripLimit,
    RingLimit,
    RainIndoors,
    WorldWater,
    WaterEntity,
    WrongLanding,
    LeakyRoof,
    PcsIgnored,
    ConstantWins,
    DuplicateSettings,
    NeverTriggered,
    SticksOff,
    SlowStart,
    ZeroDistance,
    NoDrips,
    MissingSprite,
    NoRainCode,
    EntOverride,
    Deathmatch,
    NoFog,
    DuplicateFog,
    FogQuirk,
    ValueChanged,
    EffectIgnored,
    ParticleLimit,
    LateStart,
    InheritsWeather,
    GuessedClasses,
    OtherWeather,
    OtherGame
};

inline constexpr std::size_t problemCount = static_cast<std::size_t>(Problem::OtherGame) + 1;

/// The problem's id, such as "no-rain".
std::string_view idOf(Problem problem);
/// Ignores letter case.
std::optional<Problem> findProblem(std::string_view id);
Severity severityOf(Problem problem);
/// A few words that name the problem, with no full stop.
Text titleOf(Problem problem);
/// Returns "error", "warning" or "note".
std::string_view idOf(Severity severity);

/// A cure that changes files or settings, or needs a choice, and so is the caller's to carry out.
enum class FixAction : std::uint8_t { RewritePcs, ExportSprites, WriteEntities, SetClasses, WireModifier };

struct Fix {
    /// The caption of the fix's button.
    Text label;
    /// Either rain entities that replace the ones that were checked, or an action for the caller.
    std::variant<RainEntities, FixAction> change;
};

struct Finding {
    Problem problem = Problem::NoRain;
    /// The message is in whole sentences, and is safe to show.
    Text message;
    ModifierIndex modifier;
    std::optional<Viewpoint> viewpoint;
    std::optional<Fix> fix;
    EffectIndex effect;

    std::string_view id() const { return idOf(problem); }
    Severity severity() const { return severityOf(problem); }
};

} // namespace squall::weather
