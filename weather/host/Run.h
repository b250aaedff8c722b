#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "bsp/logic/Logic.h"
#include "bsp/logic/LogicEvent.h"
#include "weather/host/EffectServer.h"
#include "weather/host/GameClient.h"
#include "weather/host/Host.h"
#include "weather/model/Weather.h"
#include "weather/systems/buzer/Server.h"
#include "weather/systems/featureful/Emitter.h"
#include "weather/systems/fog/Fog.h"

#include <glm/vec3.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace squall::weather {

inline constexpr double maxRunSeconds = 3600;

struct RunOptions {
    glm::vec3 playerOrigin{0};
    /// The run's length, from 0 to maxRunSeconds.
    double seconds = 10;
    /// The triggers may be in any order.
    std::vector<Trigger> triggers;
    /// When set, the map's logic plays too, and the triggers can fire any name.
    std::optional<bsp::LogicSetup> logic;
    EffectServer effects;
    /// Called with each thing that the logic does.
    std::function<void(const bsp::LogicEvent&)> onEvent;
};

struct RunResult {
    /// `source`, `weather` and `messages` are the server's at the end of the run.
    Source source = Source::None;
    Weather weather;
    std::vector<Message> messages;
    /// The share of traced attempts that gave a drip, and a drip's mean life in seconds. 0 if there were none.
    double accepted = 0;
    double life = 0;
    /// The mean numbers of live drips and rings in the second half of the run.
    double drips = 0;
    double rings = 0;
    /// The same for the particles of the other systems, whose drops and flakes also count as drips, and ripples as
    /// rings.
    ByKind<double> particles{};
    Fog fog;
    bool overflow = false;
    /// The names of the triggers that fired nothing.
    std::vector<std::string> idleTriggers;
    /// Where the brush entities that can move stand at the end. Empty unless the logic has played.
    std::vector<bsp::MoverPlace> movers;
};

/// Plays the server and the client together, with the player standing still. The states must be as the map spawns, and
/// must outlive the client. The caller finds both as they are at the end of the run.
RunResult runWeather(const bsp::Map& map, bsp::EntityStates& states, GameClient& client, Server server,
                     const RunOptions& options);

} // namespace squall::weather
