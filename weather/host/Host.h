#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "bsp/logic/Logic.h"
#include "bsp/logic/LogicEvent.h"
#include "weather/host/EffectServer.h"
#include "weather/host/GameClient.h"
#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"
#include "weather/systems/buzer/Server.h"

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace squall::weather {

struct Trigger {
    std::string name;
    double time = 0;
};

/// How a map's logic plays with this weather: its named modifiers and effects are the listeners.
bsp::LogicSetup logicSetupFor(const RainEntities& rainEntities, const Profile& profile, bool isDeathmatch);

/// A running game: the servers of BUzer's weather and of the effects and, if the map plays, the logic that they listen
/// to.
class Host {
public:
    explicit Host(Server server, EffectServer effects = {})
        : server_(std::move(server)), effects_(std::move(effects)) {}

    /// Plays the map's logic too. Call it before the clock has moved. The map and the states must outlive this.
    void play(const bsp::Map& map, bsp::EntityStates& states, const bsp::LogicSetup& setup);
    /// Null unless the map plays.
    bsp::Logic* logic() { return logic_ ? &*logic_ : nullptr; }
    const bsp::Logic* logic() const { return logic_ ? &*logic_ : nullptr; }
    const Server& server() const { return server_; }
    const EffectServer& effects() const { return effects_; }

    /// Fires the modifiers and effects of this name or, if the map plays, everything of this name. False if nothing
    /// took it.
    bool fire(std::string_view name);
    /// Has advanceTo fire each of these at its time. They may be in any order.
    void schedule(std::vector<Trigger> triggers);
    /// The names of the scheduled triggers that nothing took.
    const std::vector<std::string>& idleTriggers() const { return idleTriggers_; }
    void advanceTo(double time);
    /// Gives a client the weather, and the brush entities if they have changed.
    void update(GameClient& client);
    /// Takes new servers, such as with edited weather, and tells them all that the logic has told the old ones.
    void replaceServers(Server server, EffectServer effects);
    /// What the logic has done since the last call.
    std::vector<bsp::LogicEvent> takeEvents();

private:
    void playTo(double time);
    void listen();
    void tellServer(const bsp::LogicEvent& event);

    Server server_;
    EffectServer effects_;
    const bsp::EntityStates* states_ = nullptr;
    std::optional<bsp::Logic> logic_;
    /// The scheduled triggers, the latest first.
    std::vector<Trigger> due_;
    std::vector<std::string> idleTriggers_;
    std::vector<bsp::LogicEvent> events_;
    /// The events that the server has been told of.
    std::vector<bsp::LogicEvent> told_;
};

} // namespace squall::weather
