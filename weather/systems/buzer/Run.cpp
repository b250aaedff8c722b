#include "weather/systems/buzer/Run.h"

#include "weather/systems/buzer/Simulation.h"

#include <algorithm>
#include <cmath>

namespace squall::weather {

RunResult runWeather(const bsp::Map& map, const Profile& profile, Server server, const RunOptions& options) {
    std::vector<Trigger> triggers = options.triggers;
    std::ranges::stable_sort(triggers, {}, &Trigger::time);
    auto due = triggers.begin();
    RunResult result;
    const auto playServerTo = [&](double time) {
        for (; due != triggers.end() && due->time <= time; ++due) {
            server.advanceTo(due->time);
            if (!server.trigger(due->name)) {
                result.idleTriggers.push_back(due->name);
            }
        }
        server.advanceTo(time);
    };

    Simulation simulation(map, profile, options.seed);
    simulation.setPlayerOrigin(options.playerOrigin);
    const double seconds = std::clamp(options.seconds, 0.0, maxRunSeconds);
    const long steps = std::lround(seconds * stepsPerSecond);
    const long firstCounted = steps / 2;
    for (long step = 0; step < steps; ++step) {
        playServerTo(static_cast<double>(step) / stepsPerSecond);
        simulation.setWeather(server.weather());
        simulation.step();
        if (step >= firstCounted) {
            result.drips += static_cast<double>(simulation.drips().size());
            result.rings += static_cast<double>(simulation.rings().size());
        }
    }
    playServerTo(seconds);

    const auto counted = static_cast<double>(std::max(steps - firstCounted, 1L));
    result.drips /= counted;
    result.rings /= counted;
    result.accepted = simulation.total().acceptedShare();
    result.life = simulation.total().meanLife();
    result.overflow = simulation.total().overflow;
    result.source = server.source();
    result.weather = server.weather();
    result.messages = server.messages();
    return result;
}

} // namespace squall::weather
