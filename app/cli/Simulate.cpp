#include "app/cli/Job.h"
#include "app/cli/Output.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Text.h"
#include "bsp/game/SpawnPoints.h"
#include "weather/systems/buzer/Run.h"

#include <QJsonArray>

namespace squall::app {
namespace {

weather::Trigger readTrigger(const std::string& text) {
    const std::size_t mark = text.rfind('@');
    if (mark == std::string::npos) {
        return {text, 0};
    }
    return {text.substr(0, mark), readOptionNumber("trigger", text.substr(mark + 1), 0, weather::maxRunSeconds)};
}

/// Finds a modifier's name in the map's own encoding, given the name as it is displayed and typed.
std::string nameInMap(const weather::RainEntities& rainEntities, const std::string& typed) {
    for (const weather::Modifier& modifier : rainEntities.modifiers) {
        if (displayText(modifier.name) == typed) {
            return modifier.name;
        }
    }
    return typed;
}

void tellOfNames(const weather::RainEntities& rainEntities) {
    QStringList names;
    for (const weather::Modifier& modifier : rainEntities.modifiers) {
        if (!modifier.isConstant()) {
            names << shown(modifier.name);
        }
    }
    if (!names.isEmpty()) {
        warn(Text::tr("Nothing fell. These modifiers wait to be fired during the run by --trigger: {}",
                      names.join(", ").toStdString()));
    }
}

Outcome reportRun(const weather::RunResult& run) {
    std::string text = line(Text::tr("Weather ({}): {}", weather::idOf(run.source), weatherLine(run.weather)));
    text +=
        line(Text::tr("{:.1f}% of the attempts give a drip, which lives for {:.2f} s.", run.accepted * 100, run.life));
    text += line(Text::tr("Live drips: {:.0f}. Live rings: {:.0f}.", run.drips, run.rings));
    if (run.overflow) {
        text += line(Text::tr("The drip limit was hit, so the weather comes in waves."));
    }
    QJsonArray messages;
    for (const weather::Message& message : run.messages) {
        QJsonObject json = weatherJson(message.weather);
        json["time"] = message.time;
        messages.append(json);
        text += line(Text::tr("Message at {:.2f} s: {}", message.time, weatherLine(message.weather)));
    }
    return {{{"source", toQString(weather::idOf(run.source))},
             {"weather", weatherJson(run.weather)},
             {"accepted", run.accepted},
             {"life", run.life},
             {"drips", run.drips},
             {"rings", run.rings},
             {"overflow", run.overflow},
             {"messages", messages}},
            text};
}

Outcome runSimulate(const Arguments& arguments) {
    const std::vector<float> at = arguments.coordinates("at", 3);
    const Job job(arguments);
    weather::RunOptions options{.seed = job.seed};
    options.playerOrigin = at.empty() ? bsp::findStart(job.map()).origin : glm::vec3(at[0], at[1], at[2]);
    options.seconds = arguments.number("seconds", 0, weather::maxRunSeconds).value_or(options.seconds);
    for (const std::string& text : arguments.texts("trigger")) {
        weather::Trigger& trigger = options.triggers.emplace_back(readTrigger(text));
        trigger.name = nameInMap(job.stored.entities, trigger.name);
    }
    const weather::Server server =
        job.overriding ? weather::Server(*job.overriding)
                       : weather::Server(job.stored.entities, job.profile,
                                         {.pcs = job.pcs.values(), .isDeathmatch = arguments.has("deathmatch")});
    const weather::RunResult run = weather::runWeather(job.map(), job.profile, server, options);
    for (const std::string& name : run.idleTriggers) {
        warn(Text::tr("Triggering “{}” changes nothing: the game would fire no modifier of that name.",
                      displayText(name)));
    }
    if (run.source == weather::Source::Entities && run.weather.drips == 0 && run.messages.size() <= 1) {
        tellOfNames(job.stored.entities);
    }
    return reportRun(run);
}

} // namespace

Command simulateCommand() {
    return {Text::tr("Run the weather and count its drips"),
            Options{{"at", "X,Y,Z", Text::tr("The player's origin (default: the player start)")},
                    {"seconds", "S", Text::tr("How long to run (default 10)")},
                    {"trigger", "NAME@T", Text::tr("Fire the modifier NAME at T seconds; repeatable")},
                    {"deathmatch", "", Text::tr("Follow the game's rules for deathmatch")}} +
                jobOptions(),
            runSimulate};
}

} // namespace squall::app
