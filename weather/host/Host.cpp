#include "weather/host/Host.h"

#include "weather/host/EffectClasses.h"

#include <algorithm>
#include <utility>

namespace squall::weather {

using Kind = bsp::LogicEvent::Kind;

bsp::LogicSetup logicSetupFor(const RainEntities& rainEntities, const Profile& profile, bool isDeathmatch) {
    bsp::LogicSetup setup{.syntax = profile.targets, .isDeathmatch = isDeathmatch};
    for (const Modifier& modifier : rainEntities.modifiers) {
        if (!modifier.name.empty() && modifier.spawns(isDeathmatch)) {
            setup.listeners.push_back(modifier.name);
        }
    }
    for (const Effect& effect : playedEffects(rainEntities.effects)) {
        if (!effect.name.empty() && effect.spawns(isDeathmatch) &&
            std::ranges::count(setup.listeners, effect.name) == 0) {
            setup.listeners.push_back(effect.name);
        }
    }
    return setup;
}

void Host::play(const bsp::Map& map, bsp::EntityStates& states, const bsp::LogicSetup& setup) {
    states_ = &states;
    logic_.emplace(map, states, setup);
}

bool Host::fire(std::string_view name) {
    if (!logic_) {
        const bool isEffect = effects_.trigger(name);
        return server_.trigger(name) || isEffect;
    }
    const bool isTaken = logic_->fire(name);
    listen();
    return isTaken;
}

void Host::schedule(std::vector<Trigger> triggers) {
    due_ = std::move(triggers);
    std::ranges::stable_sort(due_, {}, &Trigger::time);
    std::ranges::reverse(due_);
}

void Host::advanceTo(double time) {
    for (; !due_.empty() && due_.back().time <= time; due_.pop_back()) {
        playTo(due_.back().time);
        if (!fire(due_.back().name)) {
            idleTriggers_.push_back(due_.back().name);
        }
    }
    playTo(time);
}

void Host::playTo(double time) {
    if (logic_) {
        logic_->advanceTo(time);
        listen();
    }
    server_.advanceTo(time);
    effects_.advanceTo(time);
}

void Host::update(GameClient& client) {
    client.rain.setWeather(server_.weather());
    client.follow(effects_);
    if (logic_ && logic_->takeBrushChange()) {
        client.setEntities(*states_);
    }
}

void Host::listen() {
    for (bsp::LogicEvent& event : logic_->takeEvents()) {
        if (event.kind == Kind::Heard || (event.kind == Kind::Killed && !event.entity)) {
            tellServer(told_.emplace_back(event));
        }
        events_.push_back(std::move(event));
    }
}

void Host::tellServer(const bsp::LogicEvent& event) {
    server_.advanceTo(event.time);
    effects_.advanceTo(event.time);
    if (event.kind == Kind::Heard) {
        server_.trigger(event.name);
        effects_.trigger(event.name, event.type);
    } else {
        server_.remove(event.name);
        effects_.remove(event.name);
    }
}

void Host::replaceServers(Server server, EffectServer effects) {
    const double now = std::exchange(server_, std::move(server)).time();
    effects_ = std::move(effects);
    for (const bsp::LogicEvent& event : told_) {
        tellServer(event);
    }
    server_.advanceTo(now);
    effects_.advanceTo(now);
}

std::vector<bsp::LogicEvent> Host::takeEvents() {
    return std::exchange(events_, {});
}

} // namespace squall::weather
