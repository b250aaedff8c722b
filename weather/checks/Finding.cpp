#include "weather/checks/Finding.h"

#include "bsp/base/Strings.h"

#include <algorithm>

namespace squall::weather {

namespace {

struct ProblemInfo {
    Problem problem;
    std::string_view id;
    Severity severity;
};

constexpr auto problemTable = std::to_array<ProblemInfo>({
    {Problem::NoRain, "no-rain", Severity::Error},
    {Problem::ValueWraps, "value-wraps", Severity::Error},
    {Problem::NegativeRate, "negative-rate", Severity::Error},
    {Problem::NoSettings, "no-settings", Severity::Error},
    {Problem::PcsMisread, "pcs-misread", Severity::Error},
    {Problem::NameTooLong, "name-too-long", Severity::Error},
    {Problem::DripLimit, "drip-limit", Severity::Warning},
    {Problem::RingLimit, "ring-limit", Severity::Warning},
    {Problem::RainIndoors, "rain-indoors", Severity::Warning},
    {Problem::WorldWater, "world-water", Severity::Warning},
    {Problem::WaterEntity, "water-entity", Severity::Warning},
    {Problem::WrongLanding, "wrong-landing", Severity::Warning},
    {Problem::LeakyRoof, "leaky-roof", Severity::Warning},
    {Problem::PcsIgnored, "pcs-ignored", Severity::Warning},
    {Problem::ConstantWins, "constant-wins", Severity::Warning},
    {Problem::DuplicateSettings, "duplicate-settings", Severity::Warning},
    {Problem::NeverTriggered, "never-triggered", Severity::Warning},
    {Problem::SticksOff, "sticks-off", Severity::Warning},
    {Problem::SlowStart, "slow-start", Severity::Warning},
    {Problem::ZeroDistance, "zero-distance", Severity::Warning},
    {Problem::NoDrips, "no-drips", Severity::Warning},
    {Problem::MissingSprite, "missing-sprite", Severity::Warning},
    {Problem::NoRainCode, "no-rain-code", Severity::Warning},
    {Problem::EntOverride, "ent-override", Severity::Warning},
    {Problem::Deathmatch, "deathmatch", Severity::Warning},
    {Problem::InheritsWeather, "inherits-weather", Severity::Note},
    {Problem::GuessedClasses, "guessed-classes", Severity::Note},
    {Problem::OtherWeather, "other-weather", Severity::Note},
    {Problem::OtherGame, "other-game", Severity::Note},
});

constexpr bool hasRowForEachProblem() {
    for (std::size_t row = 0; row < problemTable.size(); ++row) {
        if (problemTable[row].problem != static_cast<Problem>(row)) {
            return false;
        }
    }
    return problemTable.size() == problemCount;
}
static_assert(hasRowForEachProblem(), "The table must list every Problem, in the order of the enum");

} // namespace

std::string_view idOf(Problem problem) {
    return problemTable[static_cast<std::size_t>(problem)].id;
}

std::optional<Problem> findProblem(std::string_view id) {
    const auto row =
        std::ranges::find_if(problemTable, [id](const ProblemInfo& one) { return equalsIgnoringCase(one.id, id); });
    return row != problemTable.end() ? std::optional(row->problem) : std::nullopt;
}

Severity severityOf(Problem problem) {
    return problemTable[static_cast<std::size_t>(problem)].severity;
}

std::string_view idOf(Severity severity) {
    static constexpr std::array<std::string_view, 3> ids{"error", "warning", "note"};
    return ids[static_cast<std::size_t>(severity)];
}

} // namespace squall::weather
