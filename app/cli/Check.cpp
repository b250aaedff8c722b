#include "app/cli/Commands.h"
#include "app/cli/Findings.h"
#include "app/cli/Job.h"
#include "app/files/MapFolders.h"
#include "app/files/WeatherOutput.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Parallel.h"
#include "bsp/base/Text.h"

#include <QJsonArray>

#include <algorithm>
#include <atomic>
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

Outcome checkJob(const Job& job, const Arguments& arguments) {
    const std::set<weather::Problem> dismissed = chosenDismissals(arguments);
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

struct CheckedMap {
    std::filesystem::path path;
    Outcome outcome;
    /// What goes to standard error.
    Remarks remarks;
    Text refusal;
};

void checkMap(CheckedMap& map, const Arguments& arguments) {
    map.refusal =
        refusalOf(map.path, [&] { map.outcome = checkJob(Job(arguments, map.path, map.remarks), arguments); });
}

std::vector<CheckedMap> listMaps(const Arguments& arguments) {
    std::vector<CheckedMap> maps;
    for (const std::filesystem::path& given : arguments.maps()) {
        try {
            for (const std::filesystem::path& path : isFolder(given) ? mapsIn(given) : std::vector{given}) {
                maps.push_back({path});
            }
        } catch (const Error& error) {
            maps.push_back({.path = given, .refusal = error.message()});
        }
    }
    return maps;
}

Outcome checkMaps(const Arguments& arguments) {
    // Each lane holds one map in memory at a time.
    constexpr std::size_t mostLanes = 4;
    checkJobOptions(arguments);
    std::vector<CheckedMap> maps = listMaps(arguments);
    std::atomic<std::size_t> next = 0;
    parallelFor(mostLanes, [&](std::size_t) {
        for (std::size_t index = next++; index < maps.size(); index = next++) {
            if (maps[index].refusal.empty()) {
                checkMap(maps[index], arguments);
            }
        }
    });

    Outcome all;
    QJsonArray list;
    for (CheckedMap& map : maps) {
        const std::string name = displayText(toUtf8(map.path));
        for (const Text& remark : map.remarks) {
            warn(Text::compose("{}: {}", name, remark));
        }
        if (!map.refusal.empty()) {
            map.outcome = {{{"findings", QJsonArray()}, {"error", toQString(map.refusal)}}, {}, fail(map.refusal)};
        } else {
            all.text += fmt::format("{}{}\n{}", all.text.empty() ? "" : "\n", name, map.outcome.text);
        }
        map.outcome.json["map"] = pathText(map.path);
        list.append(map.outcome.json);
        all.status = std::max(all.status, map.outcome.status);
    }
    all.json["maps"] = list;
    return all;
}

Outcome runCheck(const Arguments& arguments) {
    chosenDismissals(arguments);
    if (arguments.has("deathmatch") && arguments.has("no-deathmatch")) {
        refuseOption("no-deathmatch", Text::tr("it cannot be given with --deathmatch"));
    }
    return arguments.maps().size() > 1 || isFolder(arguments.map()) ? checkMaps(arguments)
                                                                    : checkJob(Job(arguments), arguments);
}

} // namespace

Command checkCommand() {
    return {Text::tr("List what is wrong with the weather"),
            Options{{"deathmatch", "", Text::tr("Follow the game's rules for deathmatch")},
                    {"no-deathmatch", "", Text::tr("Follow the game's rules for single player")},
                    {"dismiss", "ID", Text::tr("Leave out the findings with this id; repeatable")}} +
                jobOptions(),
            runCheck, MapCount::Several};
}

} // namespace squall::app
