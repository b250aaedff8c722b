#include "weather/systems/buzer/Server.h"

#include "weather/systems/buzer/Message.h"

#include <algorithm>
#include <array>

namespace squall::weather {
namespace {

/// When a profile that fires its constant modifiers does so, in seconds from the map's start.
constexpr double constantsTime = 0.2;

RainEntities spawnedEntities(const RainEntities& rainEntities, const Profile& profile, bool isDeathmatch) {
    const auto spawns = [&](const RainEntity& e) { return e.spawns(isDeathmatch); };
    RainEntities spawned;
    if (rainEntities.settings && spawns(*rainEntities.settings)) {
        spawned.settings = rainEntities.settings;
    } else if (const auto later = std::ranges::find_if(rainEntities.laterSettings, spawns);
               later != rainEntities.laterSettings.end()) {
        spawned.settings = *later;
    }
    for (Modifier modifier : rainEntities.modifiers) {
        if (spawns(modifier)) {
            modifier.setConstantFlag(modifier.isConstant() ||
                                     (isDeathmatch && profile.inDeathmatch == InDeathmatch::AreConstant));
            spawned.modifiers.push_back(std::move(modifier));
        }
    }
    return spawned;
}

Weather valuesOf(const Modifier& modifier) {
    return {.drips = modifier.drips,
            .windX = modifier.windX,
            .windY = modifier.windY,
            .randX = modifier.randX,
            .randY = modifier.randY};
}

} // namespace

std::string_view idOf(Source source) {
    static constexpr std::array<std::string_view, 4> ids{"none", "entities", "pcs", "override"};
    return ids[static_cast<std::size_t>(source)];
}

Server::Server(const RainEntities& rainEntities, const Profile& profile, const ServerStart& start)
    : spawned_(std::make_shared<const RainEntities>(
          profile.hasBuzerCode() ? spawnedEntities(rainEntities, profile, start.isDeathmatch) : RainEntities())),
      profile_(profile), takesTriggers_(takesTriggers(profile, start.isDeathmatch) && spawned_->settings),
      areConstantsDue_(profile.firesConstantsOnce && spawned_->settings &&
                       std::ranges::any_of(spawned_->modifiers, &Modifier::isConstant)),
      player_(start.carried) {
    update();
    // The client reads the .pcs on its first frame, which comes after the first message.
    const bool holdsNothing = client_.drips == 0 && client_.distance == 0 && client_.height == 0;
    if (start.pcs && profile.readsPcs && holdsNothing) {
        client_ = *start.pcs;
        source_ = Source::Pcs;
    }
}

Server::Server(const Weather& overriding)
    : spawned_(std::make_shared<const RainEntities>()), client_(overriding), source_(Source::Override) {}

bool Server::trigger(std::string_view name) {
    bool hasFired = false;
    bool needsUpdate = false;
    for (const Modifier& modifier : spawned_->modifiers) {
        const bool listens = profile_.firesConstantsOnce ? !modifier.name.empty() : !modifier.isConstant();
        if (modifier.name == name && listens && takesTriggers_) {
            hasFired = true;
            needsUpdate = fire(modifier) || needsUpdate;
        }
    }
    if (needsUpdate) {
        update();
    }
    return hasFired;
}

void Server::remove(std::string_view name) {
    RainEntities left = *spawned_;
    std::erase_if(left.modifiers, [name](const Modifier& modifier) { return modifier.name == name; });
    spawned_ = std::make_shared<const RainEntities>(std::move(left));
}

bool Server::fire(const Modifier& modifier) {
    if (modifier.fadeTime != 0) {
        player_.fade = Fade{valuesOf(modifier), time_ + 1, time_ + std::max(modifier.fadeTime, 0.0F)};
        return false;
    }
    player_.current = valuesOf(modifier);
    return true;
}

void Server::fireConstants() {
    for (const Modifier& modifier : spawned_->modifiers) {
        if (modifier.isConstant()) {
            fire(modifier);
        }
    }
    update();
}

void Server::advanceTo(double time) {
    if (areConstantsDue_ && time >= constantsTime) {
        areConstantsDue_ = false;
        playFadeTo(constantsTime);
        fireConstants();
    }
    playFadeTo(time);
}

void Server::playFadeTo(double time) {
    // Times that are summed from frames or seconds miss each other by a rounding.
    constexpr double rounding = 1e-9;
    while (player_.fade && std::min(player_.fade->nextStep, player_.fade->end) <= time + rounding) {
        time_ = std::max(time_, std::min(player_.fade->nextStep, player_.fade->end));
        stepFade();
        update();
    }
    time_ = std::max(time_, time);
}

void Server::stepFade() {
    // A frame lands slightly after the time of its step, which is why a fade finishes a second early.
    constexpr double lateness = 1e-4;
    const Fade fade = *player_.fade;
    Weather& now = player_.current;
    if (time_ + lateness >= fade.end) {
        now = fade.target;
        player_.fade.reset();
        return;
    }
    const int stepsLeft = static_cast<int>(fade.end - (time_ + lateness) + 1);
    now.drips += (fade.target.drips - now.drips) / stepsLeft;
    for (float Weather::* value : {&Weather::windX, &Weather::windY, &Weather::randX, &Weather::randY}) {
        now.*value += (fade.target.*value - now.*value) / static_cast<float>(stepsLeft);
    }
    player_.fade->nextStep = time_ + 1;
}

void Server::update() {
    if (!spawned_->settings) {
        player_ = {};
        return;
    }
    const auto constant = std::ranges::find_if(spawned_->modifiers, &Modifier::isConstant);
    if (constant != spawned_->modifiers.end() && !profile_.firesConstantsOnce) {
        player_ = {valuesOf(*constant), std::nullopt};
    }
    Weather sent = player_.current;
    sent.distance = spawned_->settings->distance;
    sent.mode = spawned_->settings->mode;
    sent.height = spawned_->settings->origin.z;
    const Weather received = afterMessage(profile_, sent);
    if (messages_.empty() || received != client_) {
        messages_.push_back({time_, received});
    }
    client_ = received;
    source_ = Source::Entities;
}

std::optional<double> Server::fadeEnd() const {
    if (areConstantsDue_) {
        Server later = *this;
        later.advanceTo(constantsTime);
        return later.fadeEnd().value_or(constantsTime);
    }
    return player_.fade ? std::optional(player_.fade->end) : std::nullopt;
}

PlayerRain Server::carriedRain() const {
    PlayerRain carried = player_;
    if (carried.fade) {
        carried.fade->nextStep -= time_;
        carried.fade->end -= time_;
    }
    return carried;
}

} // namespace squall::weather
