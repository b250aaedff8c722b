#include "app/cli/Commands.h"
#include "app/cli/Job.h"
#include "app/files/CheckInputs.h"
#include "bsp/base/Text.h"

#include <QJsonArray>

namespace squall::app {
namespace {

QJsonObject findingJson(const weather::Finding& finding) {
    QJsonObject json{{"id", toQString(finding.id())},
                     {"severity", toQString(weather::idOf(finding.severity()))},
                     {"message", toQString(finding.message)}};
    if (finding.viewpoint) {
        const glm::ivec3 place = glm::round(finding.viewpoint->origin);
        json["at"] = QJsonArray{place.x, place.y, place.z};
    }
    return json;
}

Outcome runCheck(const Arguments& arguments) {
    const Job job(arguments);
    weather::CheckInput input = checkInputFor(job.opened, job.pcs, job.profile);
    input.survey = std::make_shared<const weather::Survey>(job.opened.map);
    input.rainEntities = job.rainEntities();
    input.source = job.source();
    // With --set alone, the values of a .pcs that the game ignores play no part.
    if (job.overriding && !arguments.has("pcs") && job.stored.source != weather::Source::Pcs) {
        input.pcs.reset();
    }
    input.isDeathmatch = arguments.has("deathmatch");

    Outcome outcome;
    QJsonArray list;
    const std::vector<weather::Finding> findings = weather::check(input).value();
    for (const weather::Finding& finding : findings) {
        list.append(findingJson(finding));
        outcome.text += fmt::format("{} [{}]: {}\n", weather::idOf(finding.severity()), finding.id(), finding.message);
        if (finding.severity() == weather::Severity::Error) {
            outcome.status = 1;
        }
    }
    outcome.json["findings"] = list;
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
            Options{{"deathmatch", "", Text::tr("Follow the game's rules for deathmatch")}} + jobOptions(), runCheck};
}

} // namespace squall::app
