#pragma once

#include "app/model/PlayLog.h"
#include "bsp/Entity.h"
#include "bsp/EntityState.h"
#include "bsp/logic/Logic.h"
#include "bsp/logic/LogicEvent.h"
#include "weather/host/EffectServer.h"
#include "weather/host/GameClient.h"
#include "weather/host/Host.h"
#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"
#include "weather/model/Weather.h"
#include "weather/story/Timeline.h"
#include "weather/systems/buzer/Server.h"

#include <QObject>

#include <glm/vec3.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace squall::app {

class Document;

/// The weather and the entities in the view. The weather is the selected modifier at full strength until a trigger or a
/// level change starts the game's server, which then runs until the next edit. Play starts the map's logic too, and
/// goes on through edits.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(const Document& document);

    /// Lets `seconds` of real time pass. All edits since the last call take effect here, in a single restart.
    void advance(double seconds, glm::vec3 playerOrigin);
    /// Makes the next advance restart the drips, so that they surround a player who has jumped across the map.
    void resettle() { isStale_ = hasJumped_ = true; }

    /// The current states of the open map's entities. The reference stays valid from one map to the next.
    const bsp::EntityStates& entities() const { return entities_; }

    /// The client and the weather need an open map.
    const weather::GameClient& client() const { return *client_; }
    /// What the game's client would hold now.
    weather::Weather weather() const;
    /// What the client would hold once the selected modifier's fade, or one brought from the last map, has ended.
    weather::Weather settledWeather() const;
    /// The clock for the map's animation, in seconds. It stops while the playback is paused, and Play resets it.
    double time() const { return time_; }
    bool isMoving() const;

    /// Null unless the game's server is playing.
    const weather::Server* server() const { return host_ ? &host_->server() : nullptr; }
    /// The server as the map starts, with the edited weather.
    weather::Server freshServer() const;

    /// The effects as the view shows them while no server plays: those that start on, and those that are picked.
    weather::EffectServer previewedEffects() const;
    /// Starts the game's server if it does not play yet, and fires this name.
    void triggerEffect(std::string_view name);
    /// Fires the selected modifier. False if the game would ignore that.
    bool trigger();

    /// One row of the story, played with no player in the map.
    struct Rehearsal {
        weather::Cue cue;
        /// The time on the server's clock at which the cue comes.
        double cueTime = 0;
        /// While it is held the drips fall, but the game's clock stands.
        bool isHeld = true;
    };
    /// Shows the moment this many seconds after a cue, and holds it or plays on to the row's end.
    void rehearse(const weather::Cue& cue, double seconds, bool isHeld);
    const std::optional<Rehearsal>& rehearsal() const { return rehearsal_; }
    /// The seconds since the rehearsal's cue.
    double rehearsedSeconds() const { return std::max(0.0, host_->server().time() - rehearsal_->cueTime); }
    bool loops() const { return loops_; }
    void setLoops(bool loops);

    /// Plays the map from its start. The player stays where the camera is.
    void play();
    /// Puts the map back as it spawns, with the selected modifier at full strength.
    void stop();
    /// Null unless the map plays.
    const bsp::Logic* logic() const { return host_ ? host_->logic() : nullptr; }
    bool isPlaying() const { return logic() != nullptr; }
    /// Fires everything of this name, and first starts the map if it does not play yet.
    void fire(std::string_view name);
    /// Uses a button or a door, in Map::entities(). The map must be playing.
    void use(std::uint32_t entity);
    /// The log stays after Stop, until the next Play or map.
    const PlayLog& log() const { return log_; }
    /// The entities that the log and `happened` index: the map's, and then any wiring that has not been saved yet.
    std::span<const bsp::Entity> logEntities() const;

    /// The rain that the player would take into the next map. Pass it to arriveWith once that map is open.
    weather::PlayerRain carriedRain() const;
    void arriveWith(const weather::PlayerRain& rain, bool plays);

    bool isPaused() const { return isPaused_; }
    void setPaused(bool isPaused);
    double speed() const { return speed_; }
    void setSpeed(double speed);
    /// Nothing until the user has said. The view then follows the rules of single player, and the checks guess.
    std::optional<bool> isDeathmatch() const { return isDeathmatch_; }
    void setDeathmatch(std::optional<bool> isDeathmatch);
    /// The player's cl_weather.
    int weatherLevel() const { return weatherLevel_; }
    void setWeatherLevel(int level);
    void setSeed(std::uint64_t seed) { seed_ = seed; }

signals:
    void changed();
    /// The server's clock has moved.
    void ticked();
    void logChanged();
    /// An event has come that the log did not have.
    void happened(const squall::bsp::LogicEvent& event);

private:
    void followMap(bool isSameFile);
    void followDocument();
    weather::ServerStart serverStart() const {
        return {.isDeathmatch = isDeathmatch_.value_or(false), .carried = carried_};
    }
    /// A copy of the playing server, or else a new server that has just fired the selected modifier.
    weather::Server serverAsTriggered() const;
    /// The result of serverAsTriggered, advanced past the end of its fade.
    weather::Server serverAfterFade() const;
    weather::EffectServer effectServer(bool isPreview = false) const;
    void followEffects();
    bsp::LogicSetup logicSetup() const;
    void followEdit();
    void startRehearsal(const weather::Cue& cue, double seconds, bool isHeld);
    void advanceHost(double time);
    void endRehearsalIfDue();
    void start(bool plays);
    void putBack();
    void takeEvents();

    const Document& document_;
    bsp::EntityStates entities_;
    std::optional<weather::GameClient> client_;
    std::optional<weather::Host> host_;
    std::optional<Rehearsal> rehearsal_;
    weather::ModifierIndex selected_;
    PlayLog log_;
    weather::PlayerRain carried_;
    /// What the server and the logic were started with.
    weather::RainEntities playedEntities_;
    weather::Profile playedProfile_;
    bsp::LogicSetup playedSetup_;
    std::uint64_t seed_ = 1;
    int weatherLevel_ = 1;
    double time_ = 0;
    double speed_ = 1;
    bool isPaused_ = false;
    bool loops_ = false;
    std::optional<bool> isDeathmatch_;
    bool isStale_ = true;
    bool hasJumped_ = true;
};

} // namespace squall::app
