#include "weather/analysis/Fit.h"
#include "app/cli/Findings.h"
#include "app/cli/Job.h"
#include "app/cli/Output.h"
#include "app/files/SourceFile.h"
#include "app/options/EffectOptions.h"
#include "app/text/Console.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"
#include "weather/entities/EntityWriter.h"
#include "weather/host/EffectEdits.h"
#include "weather/model/Presets.h"

#include <QJsonArray>

#include <algorithm>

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

bool isSet(const Arguments& arguments, std::initializer_list<weather::Field> fields) {
    return arguments.has("pcs") ||
           std::ranges::any_of(fields, [&](weather::Field field) { return assigns(arguments, field); });
}

/// The other systems have no limits to fit, and follow the player's height, so a preset is all there is to choose.
Outcome proposeEffect(const Job& job, const weather::Preset& preset, const Arguments& arguments) {
    weather::CheckInput input = checkInputFor(job);
    weather::RainEntities& proposed = input.rainEntities = {.effects = job.stored.entities.effects};
    applyPreset(proposed, firstShownEffect(proposed.effects, job.profile, weather::EffectKind::Precipitation), preset,
                job.profile, job.map());
    assignEffects(arguments, proposed, job.profile, job.map());
    const std::string entities = weather::effectsAsText(proposed.effects);
    Outcome outcome{{{"system", toQString(idOf(job.profile.system))}, {"entities", shownLines(entities)}},
                    shownLines(entities).toStdString()};
    addFindings(weather::check(input).value(), outcome);
    if (!arguments.has("output")) {
        return outcome;
    }
    const std::filesystem::path target = arguments.path("output");
    if (extensionOf(target) != ".map") {
        refuseOption("output",
                     Text::tr("{} reads no .pcs; name a .map, which “squall embed --from” takes", job.profile.name));
    }
    warn(saveWeatherAlone(target, job.opened, proposed, job.profile));
    return wroteFile(target, outcome.json);
}

Outcome runFit(const Arguments& arguments) {
    using enum weather::Field;
    weather::Preset preset = chosenPreset(arguments);
    const std::optional<double> percent = arguments.number("intensity", 1, 100);
    const Job job(arguments, Job::Systems::BuzerFirst);
    if (!job.profile.hasBuzerCode()) {
        return proposeEffect(job, preset, arguments);
    }
    preset.weather = withAssignments(arguments, arguments.has("pcs") ? job.weather() : preset.weather);
    if (isSet(arguments, {Drips})) {
        preset.intensity.reset();
    }
    weather::CheckInput input = checkInputFor(job);
    const weather::Fit fit = weather::fitWeather(*input.survey, preset, job.profile,
                                                 {.intensity = percent ? std::optional(*percent / 100) : std::nullopt,
                                                  .keepsDistance = assigns(arguments, Distance),
                                                  .keepsWind = isSet(arguments, {WindX, WindY, RandX, RandY})});
    if (!fit.weather) {
        throw Error(job.opened.label(), fit.message);
    }
    const glm::ivec3 place = glm::round(fit.place);
    Outcome outcome{
        {{"weather", weatherJson(*fit.weather)}, {"message", toQString(fit.message)}, {"at", vectorJson(place)}}};
    outcome.text = fmt::format("{}\n{}\n", fit.message, weatherLine(*fit.weather));
    input.rainEntities = weather::rainEntitiesFrom(*fit.weather);
    input.rainEntities.leavesEffects = true;
    input.source = weather::Source::Override;
    input.pcs.reset();
    addFindings(weather::check(input).value(), outcome);
    if (!arguments.has("output")) {
        return outcome;
    }
    savePcsOf(job, *fit.weather, arguments.path("output"));
    Outcome wrote = wroteFile(arguments.path("output"), outcome.json);
    wrote.text.insert(0, wrote.text.empty() ? "" : outcome.text);
    return wrote;
}

} // namespace

Command fitCommand() {
    return {Text::tr("Propose weather that suits the map"),
            Options{{"preset", "NAME", Text::tr("The kind of weather (default shower): {}", presetList())},
                    {"intensity", "PERCENT",
                     Text::tr("The share of the drip limit to use at the worst place (default: the preset's)")},
                    {"output", "OUT.pcs", Text::tr("Also save it as a .pcs")}} +
                jobOptions(),
            runFit};
}

} // namespace squall::app
