#include "weather/checks/Finding.h"

#include "bsp/base/Strings.h"

#include <algorithm>
#include <array>

namespace squall::weather {

namespace {

struct ProblemInfo {
    Problem problem;
    std::string_view id;
    Severity severity;
    Text (*title)();
};

constexpr auto problemTable = std::to_array<ProblemInfo>({
    {Problem::NoRain, "no-rain", Severity::Error, [] { return Text::tr("No weather falls"); }},
    {Problem::ValueWraps, "value-wraps", Severity::Error,
     [] { return Text::tr("A value is out of the game’s range"); }},
    {Problem::NegativeRate, "negative-rate", Severity::Error, [] { return Text::tr("The rate is negative"); }},
    {Problem::NoSettings, "no-settings", Severity::Error, [] { return Text::tr("The settings entity is missing"); }},
    {Problem::PcsMisread, "pcs-misread", Severity::Error, [] { return Text::tr("The game misreads a value"); }},
    {Problem::NameTooLong, "name-too-long", Severity::Error, [] { return Text::tr("The map’s name is too long"); }},
    {Problem::DripLimit, "drip-limit", Severity::Warning, [] { return Text::tr("Too many drips"); }},
    {Problem::RingLimit, "ring-limit", Severity::Warning, [] { return Text::tr("Too many rings"); }},
    {Problem::RainIndoors, "rain-indoors", Severity::Warning, [] { return Text::tr("Weather falls indoors"); }},
    {Problem::WorldWater, "world-water", Severity::Warning, [] { return Text::tr("Nothing falls on world water"); }},
    {Problem::WaterEntity, "water-entity", Severity::Warning, [] { return Text::tr("Rings go wrong on this water"); }},
    {Problem::WrongLanding, "wrong-landing", Severity::Warning,
     [] { return Text::tr("Drips land in the wrong place"); }},
    {Problem::LeakyRoof, "leaky-roof", Severity::Warning, [] { return Text::tr("A roof leaks"); }},
    {Problem::PcsIgnored, "pcs-ignored", Severity::Warning, [] { return Text::tr("The .pcs is ignored"); }},
    {Problem::ConstantWins, "constant-wins", Severity::Warning,
     [] { return Text::tr("A constant modifier overrides the rest"); }},
    {Problem::DuplicateSettings, "duplicate-settings", Severity::Warning,
     [] { return Text::tr("More than one settings entity"); }},
    {Problem::NeverTriggered, "never-triggered", Severity::Warning,
     [] { return Text::tr("Nothing fires this weather"); }},
    {Problem::SticksOff, "sticks-off", Severity::Warning, [] { return Text::tr("The weather may not come back"); }},
    {Problem::SlowStart, "slow-start", Severity::Warning, [] { return Text::tr("The fade starts late"); }},
    {Problem::ZeroDistance, "zero-distance", Severity::Warning, [] { return Text::tr("The distance is zero"); }},
    {Problem::NoDrips, "no-drips", Severity::Warning, [] { return Text::tr("The rate is zero"); }},
    {Problem::MissingSprite, "missing-sprite", Severity::Warning, [] { return Text::tr("A sprite is missing"); }},
    {Problem::NoRainCode, "no-rain-code", Severity::Warning, [] { return Text::tr("The mod has no rain code"); }},
    {Problem::EntOverride, "ent-override", Severity::Warning,
     [] { return Text::tr("An .ent file replaces the entities"); }},
    {Problem::Deathmatch, "deathmatch", Severity::Warning, [] { return Text::tr("Deathmatch changes the weather"); }},
    {Problem::NoFog, "no-fog", Severity::Warning, [] { return Text::tr("The game draws no fog"); }},
    {Problem::DuplicateFog, "duplicate-fog", Severity::Warning, [] { return Text::tr("More than one fog"); }},
    {Problem::FogQuirk, "fog-quirk", Severity::Warning, [] { return Text::tr("The fog is not as it was set"); }},
    {Problem::ValueChanged, "value-changed", Severity::Warning, [] { return Text::tr("The game changes a value"); }},
    {Problem::EffectIgnored, "effect-ignored", Severity::Warning, [] { return Text::tr("The game ignores this"); }},
    {Problem::ParticleLimit, "particle-limit", Severity::Warning, [] { return Text::tr("Too much weather"); }},
    {Problem::LateStart, "late-start", Severity::Note,
     [] { return Text::tr("A quick player loses the trigger's weather"); }},
    {Problem::InheritsWeather, "inherits-weather", Severity::Note,
     [] { return Text::tr("The weather comes from the last map"); }},
    {Problem::GuessedClasses, "guessed-classes", Severity::Note, [] { return Text::tr("Some classes are guessed"); }},
    {Problem::OtherWeather, "other-weather", Severity::Note, [] { return Text::tr("The map has other weather"); }},
    {Problem::OtherGame, "other-game", Severity::Note, [] { return Text::tr("This is not a Half-Life map"); }},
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

Text titleOf(Problem problem) {
    return problemTable[static_cast<std::size_t>(problem)].title();
}

std::string_view idOf(Severity severity) {
    static constexpr std::array<std::string_view, 3> ids{"error", "warning", "note"};
    return ids[static_cast<std::size_t>(severity)];
}

} // namespace squall::weather
