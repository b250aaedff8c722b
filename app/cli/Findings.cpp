#include "app/cli/Findings.h"

#include "app/cli/Output.h"
#include "app/files/CheckInputs.h"

#include <QJsonArray>

#include <memory>

namespace squall::app {

weather::CheckInput checkInputFor(const Job& job) {
    weather::CheckInput input = checkInputFor(job.opened, job.pcs, job.profile, job.isProfileChosen);
    input.survey = std::make_shared<const weather::Survey>(job.opened.map);
    input.rainEntities = job.rainEntities();
    input.source = job.source();
    return input;
}

void addFindings(std::span<const weather::Finding> findings, Outcome& outcome) {
    QJsonArray list;
    for (const weather::Finding& finding : findings) {
        QJsonObject json{{"id", toQString(finding.id())},
                         {"severity", toQString(weather::idOf(finding.severity()))},
                         {"message", toQString(finding.message)}};
        if (finding.viewpoint) {
            const glm::ivec3 place = glm::round(finding.viewpoint->origin);
            json["at"] = vectorJson(place);
        }
        list.append(json);
        outcome.text += fmt::format("{} [{}]: {}\n", weather::idOf(finding.severity()), finding.id(), finding.message);
    }
    outcome.json["findings"] = list;
}

} // namespace squall::app
