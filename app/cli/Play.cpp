#include "app/cli/Play.h"

#include "app/text/Console.h"
#include "app/text/EventText.h"
#include "bsp/base/Encoding.h"
#include "weather/host/Host.h"

namespace squall::app {
namespace {

weather::Trigger readTrigger(const std::string& text) {
    const std::size_t mark = text.rfind('@');
    if (mark == std::string::npos) {
        return {text, 0};
    }
    return {text.substr(0, mark), readOptionNumber("trigger", text.substr(mark + 1), 0, weather::maxRunSeconds)};
}

/// Finds a name in the map's own encoding, given the name as it is displayed and typed.
std::string nameInMap(const bsp::Map& map, const std::string& typed) {
    for (const bsp::Entity& entity : map.entities()) {
        if (const std::string_view name = entity.value("targetname"); displayText(name) == typed) {
            return std::string(name);
        }
    }
    return typed;
}

weather::Server serverFor(const Job& job, const Arguments& arguments) {
    if (job.overriding) {
        return weather::Server(*job.overriding);
    }
    return {job.stored.entities, job.profile, {.pcs = job.pcs.values(), .isDeathmatch = arguments.has("deathmatch")}};
}

} // namespace

Options Play::options() {
    return {
        {"play", "", Text::tr("Run the map's triggers, doors and lights from its start")},
        {"trigger", "NAME@T", Text::tr("Fire the modifier NAME, or with --play any name, at T seconds; repeatable")},
        {"deathmatch", "", Text::tr("Follow the game's rules for deathmatch")}};
}

Play::Play(const Job& job, const Arguments& arguments, glm::vec3 playerOrigin)
    : job_(job), server_(serverFor(job, arguments)), options_{.playerOrigin = playerOrigin} {
    options_.seconds = arguments.number("seconds", 0, weather::maxRunSeconds).value_or(options_.seconds);
    options_.effects = job.effectServer({.isDeathmatch = arguments.has("deathmatch"), .playsFirstFade = true});
    const weather::RainEntities& rainEntities = job.stored.entities;
    if (arguments.has("play")) {
        options_.logic = weather::logicSetupFor(rainEntities, job.profile, arguments.has("deathmatch"));
    } else if (job.opened.isDemo() && server_.source() == weather::Source::Entities && !arguments.has("deathmatch")) {
        // A command with no map is a first try, which must not come out dry for want of the demo's trigger_auto.
        options_.triggers.push_back({rainEntities.modifiers.front().name, 0});
    }
    for (const std::string& text : arguments.texts("trigger")) {
        weather::Trigger& trigger = options_.triggers.emplace_back(readTrigger(text));
        trigger.name = nameInMap(job.map(), trigger.name);
    }
}

void Play::leaveWeatherOut() {
    server_ = weather::Server(weather::Weather());
    options_.effects = {};
}

weather::RunResult Play::run(bsp::EntityStates& states, weather::GameClient& client) {
    options_.onEvent = [this](const bsp::LogicEvent& event) { hear(event); };
    weather::RunResult result = weather::runWeather(job_.map(), states, client, server_, options_);
    for (const std::string& name : result.idleTriggers) {
        warn(options_.logic ? eventText(job_.map().entities(), {.kind = bsp::LogicEvent::Kind::NoTarget, .name = name})
                            : Text::tr("Triggering “{}” changes nothing: the game would fire no modifier of that name.",
                                       displayText(name)));
    }
    return result;
}

void Play::hear(const bsp::LogicEvent& event) {
    using Kind = bsp::LogicEvent::Kind;
    if (event.kind == Kind::Heard) {
        fired_.push_back(event);
    } else if (isRunaway(event) || event.kind == Kind::NotPlayed || event.kind == Kind::LevelChange) {
        if (const Text text = eventText(job_.map().entities(), event); warnings_.insert(text.str()).second) {
            warn(text);
        }
    }
}

} // namespace squall::app
