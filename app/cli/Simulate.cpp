#include "app/cli/Job.h"
#include "app/cli/Output.h"
#include "app/cli/Play.h"
#include "app/text/EventText.h"
#include "app/text/QtText.h"
#include "bsp/base/Text.h"
#include "bsp/game/SpawnPoints.h"
#include "weather/host/Run.h"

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

void reportParticles(const Job& job, const weather::RunResult& run, Outcome& outcome) {
    using enum weather::ParticleKind;
    const auto& counts = run.particles;
    outcome.json["particles"] = QJsonObject{{"drops", counts.of(Drop)},
                                            {"flakes", counts.of(Flake)},
                                            {"splashes", counts.of(Splash)},
                                            {"ripples", counts.of(Ripple)},
                                            {"mist", counts.of(Mist)}};
    outcome.text = line(
        Text::tr("The weather of {}: {:.1f}% of the attempts give a particle.", job.profile.name, run.accepted * 100));
    outcome.text +=
        line(Text::tr("Alive: {:.0f} drops, {:.0f} flakes, {:.0f} splashes, {:.0f} ripples, {:.0f} puffs of mist.",
                      counts.of(Drop), counts.of(Flake), counts.of(Splash), counts.of(Ripple), counts.of(Mist)));
    if (run.overflow) {
        outcome.text += line(Text::tr("Squall's own limit was hit, so the game would have more."));
    }
    if (job.profile.system == weather::System::CounterStrike) {
        outcome.text +=
            line(Text::tr("These numbers follow a re-creation of the client, and the real game may differ."));
    }
}

void reportFog(const weather::Fog& fog, Outcome& outcome) {
    if (const std::optional<float> visibility = fog.depthOf(weather::lostClarity)) {
        outcome.json["fog"] = QJsonObject{{"color", vectorJson(glm::round(fog.colour * 255.0F))},
                                          {"visibility", std::round(*visibility)}};
        outcome.text += line(Text::tr("In the fog the player sees {:.0f} units far.", *visibility));
    }
}

void reportPlay(const bsp::Map& map, const Play& play, const weather::RunResult& run, Outcome& outcome) {
    QJsonArray fired;
    for (const bsp::LogicEvent& event : play.fired()) {
        fired.append(QJsonObject{{"time", event.time}, {"name", shown(event.name)}});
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
    weather::GameClient client(job.map(), job.opened.files, job.profile, job.seed);
    const weather::RunResult run = play.run(states, client);
    if (run.source == weather::Source::Entities && run.weather.drips == 0 && run.messages.size() <= 1) {
        tellOfNames(job.stored.entities);
    }
    Outcome outcome = reportRun(run);
    outcome.json["system"] = toQString(idOf(job.profile.system));
    if (!job.profile.hasBuzerCode()) {
        reportParticles(job, run, outcome);
    }
    reportFog(run.fog, outcome);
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
