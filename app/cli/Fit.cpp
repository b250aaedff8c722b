#include "weather/analysis/Fit.h"
#include "app/cli/Job.h"
#include "app/cli/Output.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"
#include "weather/model/Presets.h"

#include <QJsonArray>

namespace squall::app {
namespace {

std::string presetList() {
    std::string list;
    for (const weather::Preset& preset : weather::allPresets()) {
        list += fmt::format("{}{}", list.empty() ? "" : ", ", preset.id);
    }
    return list;
}

const weather::Preset& chosenPreset(const Arguments& arguments) {
    const weather::Preset* preset =
        arguments.has("preset") ? weather::findPreset(arguments.text("preset")) : &weather::defaultPreset();
    if (preset == nullptr) {
        refuseOption("preset", Text::tr("“{}” is not one of: {}", displayText(arguments.text("preset")), presetList()));
    }
    return *preset;
}

Outcome runFit(const Arguments& arguments) {
    const weather::Preset& preset = chosenPreset(arguments);
    const Job job(arguments);
    const weather::Weather wanted = withAssignments(arguments, arguments.has("pcs") ? job.weather() : preset.weather);
    const weather::Fit fit = weather::fitWeather(weather::Survey(job.opened.map), wanted, job.profile);
    if (!fit.weather) {
        throw Error(job.opened.label(), fit.message);
    }
    const glm::ivec3 place = glm::round(fit.place);
    Outcome outcome{{{"weather", weatherJson(*fit.weather)},
                     {"message", toQString(fit.message)},
                     {"at", QJsonArray{place.x, place.y, place.z}}}};
    if (arguments.has("output")) {
        savePcsOf(job, *fit.weather, arguments.path("output"));
        outcome = wroteFile(arguments.path("output"), outcome.json);
        if (outcome.text.empty()) {
            return outcome;
        }
    }
    outcome.text = fmt::format("{}\n{}\n{}", fit.message, weatherLine(*fit.weather), outcome.text);
    return outcome;
}

} // namespace

Command fitCommand() {
    return {Text::tr("Propose weather that suits the map"),
            Options{{"preset", "NAME", Text::tr("The kind of weather (default shower): {}", presetList())},
                    {"output", "OUT.pcs", Text::tr("Also save it as a .pcs")}} +
                jobOptions(),
            runFit};
}

} // namespace squall::app
