#include "app/model/Playback.h"

#include "app/model/Document.h"
#include "weather/story/Rehearsal.h"
#include "weather/systems/buzer/Client.h"

#include <vector>

namespace squall::app {

Playback::Playback(const Document& document) : document_(document) {
    connect(&document, &Document::mapChanged, this, &Playback::followMap);
    connect(&document, &Document::changed, this, &Playback::followDocument);
}

void Playback::followMap(bool isSameFile) {
    // The logic points into the map that has gone, so a map that is read again plays from its start.
    const bool playsAgain = isSameFile && isPlaying() && !rehearsal_;
    if (!isSameFile || isPlaying()) {
        host_.reset();
    }
    rehearsal_.reset();
    if (!isSameFile) {
        carried_ = {};
    }
    client_.emplace(document_.map(), document_.opened()->files, document_.profile(), seed_);
    putBack();
    log_.clear();
    playedSetup_ = {};
    emit logChanged();
    if (playsAgain) {
        start(true);
    }
}

void Playback::followEdit() {
    if (rehearsal_) {
        startRehearsal(weather::Cue(rehearsal_->cue), rehearsedSeconds(), rehearsal_->isHeld);
    } else if (!isPlaying()) {
        host_.reset();
    } else if (const bsp::LogicSetup setup = logicSetup(); setup.listeners != playedSetup_.listeners ||
                                                           setup.syntax != playedSetup_.syntax ||
                                                           document_.rainEntities().story != playedEntities_.story) {
        start(true);
    } else {
        host_->replaceServers(freshServer(), effectServer());
        playedEntities_ = document_.rainEntities();
        playedProfile_ = document_.profile();
    }
}

void Playback::followDocument() {
    // Picking another modifier leaves a running server alone, so that one fade can follow another. A moment that is
    // held would hide the modifier, and so ends.
    if (document_.selected() != std::exchange(selected_, document_.selected()) && rehearsal_ && rehearsal_->isHeld) {
        stop();
    }
    if (host_ && (document_.rainEntities() != playedEntities_ || document_.profile() != playedProfile_)) {
        followEdit();
    }
    isStale_ = isStale_ || weather() != client_->rain.weather() || document_.profile() != client_->rain.profile();
    followEffects();
    emit changed();
}

void Playback::followEffects() {
    const weather::EffectServer effects = host_ ? host_->effects() : previewedEffects();
    isStale_ = isStale_ || effects.emitters() != client_->particles.emitters();
    client_->follow(effects);
}

weather::EffectServer Playback::effectServer(bool isPreview) const {
    return {document_.rainEntities().effects,
            document_.profile(),
            document_.map(),
            {serverStart().isDeathmatch, weatherLevel_, !isPreview,
             isPreview ? document_.pickedEffects() : std::vector<std::size_t>()}};
}

weather::EffectServer Playback::previewedEffects() const {
    return effectServer(true);
}

void Playback::setWeatherLevel(int level) {
    weatherLevel_ = level;
    if (host_) {
        followEdit();
    }
    if (document_.hasMap()) {
        followEffects();
    }
    emit changed();
}

void Playback::triggerEffect(std::string_view name) {
    if (!host_ || rehearsal_) {
        start(false);
    }
    host_->fire(name);
    setPaused(false);
}

void Playback::advance(double seconds, glm::vec3 playerOrigin) {
    client_->setPlayerOrigin(playerOrigin);
    if (std::exchange(isStale_, false)) {
        client_->restart(weather(), document_.profile());
        client_->runUntilSteady();
    }
    if (isPaused_) {
        hasJumped_ = true;
        return;
    }

    const bool isHeld = rehearsal_ && rehearsal_->isHeld;
    const double played = host_ && !isHeld ? seconds * speed_ : seconds;
    time_ += isPlaying() ? played : seconds;
    if (host_ && !isHeld) {
        if (bsp::Logic* logic = host_->logic(); logic != nullptr && !rehearsal_) {
            logic->movePlayer(playerOrigin, std::exchange(hasJumped_, false));
        }
        advanceHost(host_->server().time() + played);
        endRehearsalIfDue();
    }
    client_->advance(played);
}

void Playback::advanceHost(double time) {
    host_->advanceTo(time);
    host_->update(*client_);
    takeEvents();
    emit ticked();
}

void Playback::rehearse(const weather::Cue& cue, double seconds, bool isHeld) {
    if (rehearsal_ && rehearsal_->cue == cue && seconds >= rehearsedSeconds()) {
        rehearsal_->isHeld = isHeld;
        time_ = rehearsal_->cueTime + seconds;
        advanceHost(time_);
        isStale_ = true;
    } else {
        startRehearsal(cue, seconds, isHeld);
    }
    setPaused(false);
}

void Playback::startRehearsal(const weather::Cue& cue, double seconds, bool isHeld) {
    const weather::Timeline& timeline = document_.timeline();
    const Rehearsal rehearsal{cue, weather::cueTime(timeline, cue, document_.rainEntities()), isHeld};
    start(true);
    rehearsal_ = rehearsal;
    host_->schedule(weather::triggersOf(timeline, rehearsal.cue, rehearsal.cueTime, document_.profile().targets));
    time_ = rehearsal.cueTime + seconds;
    advanceHost(time_);
}

void Playback::endRehearsalIfDue() {
    // The last weather stays for a moment before the row starts again.
    constexpr double tail = 3;
    const weather::Row* row = rehearsal_ ? document_.timeline().rowOf(rehearsal_->cue) : nullptr;
    if (row != nullptr && rehearsedSeconds() >= weather::lengthOf(*row, document_.rainEntities()) + tail) {
        rehearse(row->cue, loops_ ? 0 : rehearsedSeconds(), !loops_);
    }
}

void Playback::setLoops(bool loops) {
    loops_ = loops;
    emit changed();
}

std::span<const bsp::Entity> Playback::logEntities() const {
    return playedSetup_.entities ? *playedSetup_.entities : document_.map().entities();
}

void Playback::takeEvents() {
    const std::vector<bsp::LogicEvent> events = host_->takeEvents();
    for (const bsp::LogicEvent& event : events) {
        if (log_.add(logEntities(), event)) {
            emit happened(event);
        }
    }
    if (!events.empty()) {
        emit logChanged();
    }
}

weather::Weather Playback::weather() const {
    return host_ ? host_->server().weather() : settledWeather();
}

weather::Weather Playback::settledWeather() const {
    if (host_ && !document_.selected()) {
        return serverAfterFade().weather();
    }
    return weather::clientWeather(document_.rainEntities(), document_.selected(), document_.destination(),
                                  document_.profile(), serverStart());
}

bool Playback::isMoving() const {
    return !isPaused_ && (host_ || !client_->isStill());
}

bsp::LogicSetup Playback::logicSetup() const {
    bsp::LogicSetup setup =
        weather::logicSetupFor(document_.rainEntities(), document_.profile(), serverStart().isDeathmatch);
    if (document_.rainEntities().story != document_.stored().entities.story) {
        setup.entities = document_.timeline().wiredEntities();
    }
    return setup;
}

weather::Server Playback::freshServer() const {
    if (!weather::isSentByServer(document_.destination())) {
        return weather::Server(document_.weather());
    }
    return {document_.rainEntities(), document_.profile(), serverStart()};
}

weather::Server Playback::serverAsTriggered() const {
    if (host_) {
        return host_->server();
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
    if (!host_ || rehearsal_) {
        start(false);
    }
    const weather::Modifier* modifier = document_.selectedModifier();
    // The logic takes any name that exists, so a copy of the server tells whether the game would act on this one.
    const bool isTaken = modifier != nullptr && serverAsTriggered().trigger(modifier->name);
    if (modifier != nullptr) {
        host_->fire(modifier->name);
    }
    setPaused(false);
    return isTaken;
}

void Playback::play() {
    start(true);
    setPaused(false);
}

void Playback::fire(std::string_view name) {
    if (!isPlaying() || rehearsal_) {
        play();
    }
    host_->fire(name);
    setPaused(false);
}

void Playback::use(std::uint32_t entity) {
    rehearsal_.reset();
    host_->logic()->use(entity);
    setPaused(false);
}

void Playback::start(bool plays) {
    rehearsal_.reset();
    host_.emplace(freshServer(), effectServer());
    playedEntities_ = document_.rainEntities();
    playedProfile_ = document_.profile();
    putBack();
    if (plays) {
        playedSetup_ = logicSetup();
        host_->play(document_.map(), entities_, playedSetup_);
        time_ = 0;
        hasJumped_ = true;
        log_.clear();
        emit logChanged();
    }
}

void Playback::stop() {
    rehearsal_.reset();
    host_.reset();
    if (document_.hasMap()) {
        putBack();
    }
    emit changed();
}

void Playback::putBack() {
    entities_ = document_.map().spawnStates;
    client_->setEntities(entities_);
    followEffects();
    isStale_ = true;
}

weather::PlayerRain Playback::carriedRain() const {
    return (host_ ? host_->server() : serverAfterFade()).carriedRain();
}

void Playback::arriveWith(const weather::PlayerRain& rain, bool plays) {
    carried_ = rain;
    start(plays);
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
