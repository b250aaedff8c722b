#include "app/cli/Commands.h"
#include "app/cli/Findings.h"
#include "app/cli/Job.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Text.h"

#include <algorithm>
#include <set>

namespace squall::app {
namespace {

std::set<weather::Problem> chosenDismissals(const Arguments& arguments) {
    std::set<weather::Problem> problems;
    for (const std::string& id : arguments.texts("dismiss")) {
        const std::optional<weather::Problem> problem = weather::findProblem(id);
        if (!problem) {
            refuseOption("dismiss", Text::tr("“{}” is not the id of a finding", displayText(id)));
        }
        problems.insert(*problem);
    }
    return problems;
}

Outcome runCheck(const Arguments& arguments) {
    const std::set<weather::Problem> dismissed = chosenDismissals(arguments);
    if (arguments.has("deathmatch") && arguments.has("no-deathmatch")) {
        refuseOption("no-deathmatch", Text::tr("it cannot be given with --deathmatch"));
    }
    const Job job(arguments);
    weather::CheckInput input = checkInputFor(job);
    // With --set alone, the values of a .pcs that the game ignores play no part.
    if (job.overriding && !arguments.has("pcs") && job.stored.source != weather::Source::Pcs) {
        input.pcs.reset();
    }
    if (arguments.has("deathmatch") || arguments.has("no-deathmatch")) {
        input.isDeathmatch = arguments.has("deathmatch");
    }

    std::vector<weather::Finding> findings = weather::check(input).value();
    std::erase_if(findings, [&](const weather::Finding& finding) { return dismissed.contains(finding.problem); });
    Outcome outcome;
    addFindings(findings, outcome);
    outcome.status = std::ranges::count(findings, weather::Severity::Error, &weather::Finding::severity) > 0 ? 1 : 0;
    if (input.rainEntities.isEmpty()) {
        outcome.text += line(Text::tr("The map has no weather; “squall fit” proposes some."));
    } else if (findings.empty()) {
        outcome.text = line(Text::tr("No problems found."));
    }
    return outcome;
}

} // namespace

Command checkCommand() {
    return {Text::tr("List what is wrong with the weather"),
            Options{{"deathmatch", "", Text::tr("Follow the game's rules for deathmatch")},
                    {"no-deathmatch", "", Text::tr("Follow the game's rules for single player")},
                    {"dismiss", "ID", Text::tr("Leave out the findings with this id; repeatable")}} +
                jobOptions(),
            runCheck};
}

} // namespace squall::app
