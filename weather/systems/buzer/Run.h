#pragma once

#include "bsp/Map.h"
#include "weather/model/Profile.h"
#include "weather/model/Weather.h"
#include "weather/systems/buzer/Server.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace squall::weather {

inline constexpr double maxRunSeconds = 3600;

struct Trigger {
    std::string name;
    double time = 0;
};

struct RunOptions {
    glm::vec3 playerOrigin{0};
    /// The run's length, from 0 to maxRunSeconds.
    double seconds = 10;
    /// The triggers may be in any order.
    std::vector<Trigger> triggers;
    std::uint64_t seed = 1;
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
    bool overflow = false;
    /// The names of the triggers that fired no modifier.
    std::vector<std::string> idleTriggers;
};

/// Plays the server and the client together from a dry start, with the player standing still.
RunResult runWeather(const bsp::Map& map, const Profile& profile, Server server, const RunOptions& options);

} // namespace squall::weather
