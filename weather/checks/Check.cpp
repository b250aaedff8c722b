#include "weather/checks/Check.h"

#include "weather/checks/CheckContext.h"

#include <algorithm>

namespace squall::weather {

std::optional<std::vector<Finding>> check(const CheckInput& input, const std::stop_token& stop) {
    CheckContext context(input, stop);
    std::vector steps{checkOtherSystems, checkPcs, checkEffects, checkGame};
    if (input.profile.hasBuzerCode()) {
        steps.insert(steps.begin(), {checkValues, checkEntities, checkFades, checkHeight, checkLimits, checkWater,
                                     checkRoofs, checkClasses});
    }
    for (const auto step : steps) {
        step(context);
        if (stop.stop_requested()) {
            return std::nullopt;
        }
    }
    std::ranges::stable_sort(context.findings, {},
                             [](const Finding& finding) { return std::pair(finding.severity(), finding.problem); });
    return std::move(context.findings);
}

} // namespace squall::weather
