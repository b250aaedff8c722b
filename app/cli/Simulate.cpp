#include "app/cli/Job.h"
#include "app/cli/Output.h"
#include "app/cli/Play.h"
#include "app/text/EventText.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Text.h"
#include "bsp/game/SpawnPoints.h"
#include "weather/systems/buzer/Run.h"

#include <QJsonArray>

namespace squall::app {
namespace {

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

void reportPlay(const bsp::Map& map, const Play& play, const weather::RunResult& run, Outcome& outcome) {
    QJsonArray fired;
    for (const bsp::LogicEvent& event : play.fired()) {
        fired.append(QJsonObject{{"time", event.time}, {"name", toQString(displayText(event.name))}});
        outcome.text += line(Text::tr("At {:.2f} s: {}", event.time, eventText(map.entities(), event)));
    }
    QJsonArray movers;
    for (const bsp::MoverPlace& mover : run.movers) {
        movers.append(QJsonObject{{"entity", qint64{mover.entity}},
                                  {"origin", vectorJson(mover.origin)},
                                  {"angles", vectorJson(mover.angles)}});
    }
    outcome.json["fired"] = fired;
    outcome.json["movers"] = movers;
}

Outcome runSimulate(const Arguments& arguments) {
    const std::vector<float> at = arguments.coordinates("at", 3);
    const Job job(arguments);
    Play play(job, arguments, at.empty() ? bsp::findStart(job.map()).origin : glm::vec3(at[0], at[1], at[2]));
    bsp::EntityStates states = job.map().spawnStates;
    weather::Simulation simulation(job.map(), job.profile, job.seed);
    const weather::RunResult run = play.run(states, simulation);
    if (run.source == weather::Source::Entities && run.weather.drips == 0 && run.messages.size() <= 1) {
        tellOfNames(job.stored.entities);
    }
    Outcome outcome = reportRun(run);
    if (arguments.has("play")) {
        reportPlay(job.map(), play, run, outcome);
    }
    return outcome;
}

} // namespace

Command simulateCommand() {
    return {Text::tr("Run the weather and count its drips"),
            Options{{"at", "X,Y,Z", Text::tr("The player's origin (default: the player start)")},
                    {"seconds", "S", Text::tr("How long to run (default 10)")}} +
                Play::options() + jobOptions(),
            runSimulate};
}

} // namespace squall::app
