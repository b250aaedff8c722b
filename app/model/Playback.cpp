#include "app/model/Playback.h"

#include "app/model/Document.h"
#include "bsp/game/Movers.h"
#include "weather/systems/buzer/Client.h"

namespace squall::app {

Playback::Playback(const Document& document) : document_(document) {
    connect(&document, &Document::mapChanged, this, &Playback::followMap);
    connect(&document, &Document::changed, this, &Playback::followDocument);
}

void Playback::followMap(bool isSameFile) {
    entities_ = document_.map().spawnStates;
    simulation_.emplace(document_.map(), document_.profile(), seed_);
    simulation_->setEntities(entities_);
    if (!isSameFile) {
        carried_ = {};
        server_.reset();
    }
    isStale_ = true;
}

void Playback::followDocument() {
    // Picking another modifier leaves the server playing, so that one fade can follow another.
    if (server_ && (document_.rainEntities() != playedEntities_ || document_.profile() != simulation_->profile())) {
        server_.reset();
    }
    isStale_ = isStale_ || weather() != simulation_->weather() || document_.profile() != simulation_->profile();
    emit changed();
}

void Playback::advance(double seconds, glm::vec3 playerOrigin) {
    simulation_->setPlayerOrigin(playerOrigin);
    if (std::exchange(isStale_, false)) {
        simulation_->restart(weather(), document_.profile());
        simulation_->runUntilSteady();
    }
    if (isPaused_) {
        return;
    }
    time_ += seconds;
    if (server_) {
        server_->advanceTo(server_->time() + seconds * speed_);
        simulation_->setWeather(server_->weather());
        emit ticked();
    }
    simulation_->advance(server_ ? seconds * speed_ : seconds);
}

void Playback::moveBrushEntity(std::uint32_t brushEntity, const bsp::Pose& pose) {
    bsp::moveBrushEntity(document_.map(), entities_, brushEntity, pose);
    simulation_->setEntities(entities_);
    emit changed();
}

weather::Weather Playback::weather() const {
    return server_ ? server_->weather() : settledWeather();
}

weather::Weather Playback::settledWeather() const {
    if (server_ && !document_.selected()) {
        return serverAfterFade().weather();
    }
    return weather::clientWeather(document_.rainEntities(), document_.selected(), document_.destination(),
                                  document_.profile(), serverStart());
}

bool Playback::isMoving() const {
    return !isPaused_ && (!simulation_->isStill() || (server_ && server_->fadeEnd()));
}

weather::Server Playback::freshServer() const {
    if (!weather::isSentByServer(document_.destination())) {
        return weather::Server(document_.weather());
    }
    return {document_.rainEntities(), document_.profile(), serverStart()};
}

weather::Server Playback::serverAsTriggered() const {
    if (server_) {
        return *server_;
    }
    weather::Server server = freshServer();
    if (const weather::Modifier* modifier = document_.selectedModifier()) {
        server.trigger(modifier->name);
    }
    return server;
}

weather::Server Playback::serverAfterFade() const {
    weather::Server server = serverAsTriggered();
    server.advanceTo(server.fadeEnd().value_or(server.time()) + 1);
    return server;
}

bool Playback::trigger() {
    if (!server_) {
        arriveWith(carried_);
    }
    const weather::Modifier* modifier = document_.selectedModifier();
    const bool hasFired = modifier != nullptr && server_->trigger(modifier->name);
    setPaused(false);
    return hasFired;
}

void Playback::restart() {
    server_.reset();
    trigger();
}

void Playback::stop() {
    server_.reset();
    isStale_ = true;
    emit changed();
}

weather::PlayerRain Playback::carriedRain() const {
    return (server_ ? *server_ : serverAfterFade()).carriedRain();
}

void Playback::arriveWith(const weather::PlayerRain& rain) {
    carried_ = rain;
    server_ = freshServer();
    playedEntities_ = document_.rainEntities();
    isStale_ = true;
    emit changed();
}

void Playback::setPaused(bool isPaused) {
    isPaused_ = isPaused;
    emit changed();
}

void Playback::setSpeed(double speed) {
    speed_ = speed;
    emit changed();
}

void Playback::setDeathmatch(std::optional<bool> isDeathmatch) {
    isDeathmatch_ = isDeathmatch;
    stop();
}

} // namespace squall::app
