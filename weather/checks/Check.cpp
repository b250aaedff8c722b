#include "weather/checks/Check.h"

#include "weather/checks/CheckContext.h"

#include <algorithm>
#include <utility>

namespace squall::weather {
namespace {

/// Runs every check, with `limits` for the game's limits.
std::optional<std::vector<Finding>> findingsIn(CheckContext& context,
                                               const std::function<void(CheckContext&)>& limits) {
    std::vector<std::function<void(CheckContext&)>> steps{checkOtherSystems, checkPcs, checkEffects, checkGame};
    if (context.profile.hasBuzerCode()) {
        steps.insert(steps.begin(), {checkValues, checkEntities, checkFades, checkHeight, limits, checkWater,
                                     checkRoofs, checkClasses});
    }
    for (const auto& step : steps) {
        step(context);
        if (context.stop.stop_requested()) {
            return std::nullopt;
        }
    }
    std::ranges::stable_sort(context.findings, {},
                             [](const Finding& finding) { return std::pair(finding.severity(), finding.problem); });
    return std::move(context.findings);
}

/// The one modifier that a draft measures. Nothing if no other is left to measure, and so no draft is needed.
ModifierIndex draftedModifier(const CheckContext& context, ModifierIndex edited) {
    const std::vector<std::size_t>& raining = context.raining();
    if (raining.empty() || !context.profile.hasBuzerCode()) {
        return std::nullopt;
    }
    const ModifierIndex drafted = std::ranges::count(raining, edited) > 0 ? edited : raining.front();
    const auto isLeft = [&](std::size_t modifier) {
        return modifier != drafted &&
               !context.survey.knownWorstCases().find(context.received(modifier), context.profile);
    };
    return std::ranges::any_of(raining, isLeft) ? drafted : std::nullopt;
}

} // namespace

std::optional<std::vector<Finding>> check(const CheckInput& input, const std::stop_token& stop,
                                          const Drafting& drafting) {
    CheckContext context(input, stop);
    if (const ModifierIndex drafted = drafting.take ? draftedModifier(context, drafting.edited) : std::nullopt) {
        CheckContext draft(input, stop);
        draft.drafted = drafted;
        if (auto findings = findingsIn(draft, [&](CheckContext& own) { draftLimits(own, drafting.older); })) {
            drafting.take(*std::move(findings));
        }
    }
    return findingsIn(context, checkLimits);
}

} // namespace squall::weather
