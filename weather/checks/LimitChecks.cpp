#include "bsp/base/Text.h"
#include "weather/analysis/Fit.h"
#include "weather/analysis/Heights.h"
#include "weather/checks/CheckContext.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace squall::weather {
namespace {

/// The numbers of live drips and rings vary by a few per cent around their means.
constexpr double shareThatFits = 0.95;

void reportLimit(CheckContext& context, Problem problem, std::size_t modifier, const Text& effect, glm::vec3 place,
                 int rate) {
    Finding& finding =
        context.report(problem, modifier, joined(effect, Text::tr("The highest rate that fits is {}.", rate)));
    finding.viewpoint = context.survey.viewFrom(place);
    finding.fix = context.fixSetting(modifier, Field::Drips, rate);
}

void checkModifierLimits(CheckContext& context, std::size_t modifier) {
    const Profile& profile = context.profile;
    const Weather weather = context.received(modifier);
    const WorstCase worstCase = context.worstCase(weather);

    const auto& [dripPlace, dripRates] = worstCase.mostDrips;
    if (const double drips = weather.drips * dripRates.drips; drips > profile.maxDrips) {
        reportLimit(context, Problem::DripLimit, modifier,
                    Text::trn("A rate of {} needs {:.0f} live drips at {}, and the game holds {}. The weather there "
                              "is thinner than asked and comes in waves.",
                              "A rate of {} needs {:.0f} live drip at {}, and the game holds {}. The weather there is "
                              "thinner than asked and comes in waves.",
                              std::llrint(drips), weather.drips, drips, placeText(dripPlace), profile.maxDrips),
                    dripPlace, highestRate(dripRates.drips, profile.maxDrips, shareThatFits));
    }
    const auto& [ringPlace, ringRates] = worstCase.mostRings;
    if (const double rings = gaugeOf(ringRates, ringPlace, weather.drips, profile).wantedRings;
        rings > profile.maxRings) {
        reportLimit(context, Problem::RingLimit, modifier,
                    Text::trn("A rate of {} needs {:.0f} rings on the water at {}, and the game holds {}. The other "
                              "drips there fall in without a ring.",
                              "A rate of {} needs {:.0f} ring on the water at {}, and the game holds {}. The other "
                              "drips there fall in without a ring.",
                              std::llrint(rings), weather.drips, rings, placeText(ringPlace), profile.maxRings),
                    ringPlace, highestRate(ringRates.rings, profile.maxRings, shareThatFits));
    }
}

/// Both kinds of trace stray more with a longer fall, but the relative one strays only in wind.
std::optional<Fix> fixForLandings(CheckContext& context, std::size_t modifier) {
    const auto isRight = [&](const Weather& tried) {
        return context.worstCase(tried).misplacedShare <= mostMisplacedShare;
    };
    const Weather weather = context.received(modifier);
    if (const std::optional<float> height = bestHeight(context.survey, context.profile);
        height && *height < weather.height) {
        Weather lowered = weather;
        lowered.height = *height;
        if (isRight(lowered)) {
            return context.fixSetting(modifier, Field::Height, *height);
        }
    }
    const Weather calmer = fitWeather(context.survey, {.weather = weather}, context.profile,
                                      {.height = weather.height, .keepsDistance = true})
                               .weather.value();
    if (isRight(calmer)) {
        return context.fixBy(
            Text::tr("Lower the wind to {}, {}", formatNumber(calmer.windX), formatNumber(calmer.windY)),
            [&](RainEntities& rainEntities) {
                for (const Field field : {Field::WindX, Field::WindY, Field::RandX, Field::RandY}) {
                    setValue(rainEntities, modifier, field, valueOf(calmer, field));
                }
            });
    }
    return std::nullopt;
}

/// Returns true if it reported that drips land wrongly.
bool checkLandings(CheckContext& context, ModifierIndex modifier) {
    const WorstCase worstCase = context.worstCase(context.received(modifier));
    if (worstCase.misplacedShare <= mostMisplacedShare) {
        return false;
    }
    const Text effect =
        Text::tr("{:.0f}% of the drips end in the wrong place where players see it: they vanish in mid-air or fall "
                 "through roofs and walls, most of all around {}.",
                 100 * worstCase.misplacedShare, placeText(worstCase.mostMisplaced.place));
    const Text cause =
        context.profile.trace == TraceKind::Absolute
            ? Text::tr("This rain code aims its trace at the world's origin. Move the map nearer to x 0, y 0, or "
                       "correct the trace in the mod.")
            : Text::tr("This rain code's trace strays from the drip's path in wind. Use less wind, or a height "
                       "nearer 0.");
    Finding& finding = context.report(Problem::WrongLanding, modifier, joined(effect, cause));
    finding.viewpoint = context.survey.viewFrom(worstCase.mostMisplaced.place);
    if (modifier) {
        finding.fix = fixForLandings(context, *modifier);
    }
    return true;
}

} // namespace

void draftLimits(CheckContext& context, std::span<const Finding> older) {
    if (!context.isRainBorn()) {
        return;
    }
    const std::size_t first = context.findings.size();
    checkModifierLimits(context, context.drafted.value());
    std::ranges::copy_if(older, std::back_inserter(context.findings), [&](const Finding& finding) {
        const bool isOfLimit = finding.problem == Problem::DripLimit || finding.problem == Problem::RingLimit;
        return (finding.problem == Problem::WrongLanding || (isOfLimit && finding.modifier != context.drafted)) &&
               std::ranges::count(context.raining(), finding.modifier) > 0;
    });
    std::ranges::stable_sort(std::span(context.findings).subspan(first), {}, &Finding::modifier);
}

void checkLimits(CheckContext& context) {
    if (!context.isRainBorn()) {
        return;
    }
    const std::vector<std::size_t>& raining = context.raining();
    if (raining.empty()) {
        checkLandings(context, std::nullopt);
    }
    // The absolute trace's error comes from where the map lies, so it is reported for one modifier only.
    bool isSaid = false;
    for (const std::size_t modifier : raining) {
        checkModifierLimits(context, modifier);
        isSaid = isSaid || (checkLandings(context, modifier) && context.profile.trace == TraceKind::Absolute);
    }
}

} // namespace squall::weather
