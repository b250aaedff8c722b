#include "weather/checks/Check.h"

#include "weather/checks/CheckContext.h"

#include <algorithm>
#include <utility>

namespace squall::weather {
namespace {

std::vector<Finding> inListOrder(std::vector<Finding> findings) {
    std::ranges::stable_sort(findings, {},
                             [](const Finding& finding) { return std::pair(finding.severity(), finding.problem); });
    return findings;
}

} // namespace

std::optional<std::vector<Finding>> check(const CheckInput& input, const std::stop_token& stop,
                                          const Drafting& drafting) {
    CheckContext context(input, stop);
    std::vector steps{checkOtherSystems, checkPcs, checkEffects, checkGame};
    if (input.profile.hasBuzerCode()) {
        steps.insert(steps.begin(),
                     {checkValues, checkEntities, checkFades, checkHeight, checkWater, checkRoofs, checkClasses});
    }
    for (const auto step : steps) {
        step(context);
        if (stop.stop_requested()) {
            return std::nullopt;
        }
    }
    if (input.profile.hasBuzerCode() && context.isRainBorn()) {
        if (drafting.take && hasOthersToMeasure(context, drafting.edited)) {
            std::vector<Finding> finished = context.findings;
            draftLimits(context, drafting);
            if (!stop.stop_requested()) {
                drafting.take(inListOrder(std::exchange(context.findings, std::move(finished))));
            }
        }
        checkLimits(context);
    }
    return stop.stop_requested() ? std::nullopt : std::optional(inListOrder(std::move(context.findings)));
}

} // namespace squall::weather
