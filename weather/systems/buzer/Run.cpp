#include "weather/systems/buzer/Run.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace squall::weather {

RunResult runWeather(const bsp::Map& map, const Profile& profile, Server server, const RunOptions& options) {
    bsp::EntityStates states = map.spawnStates;
    Simulation simulation(map, profile, options.seed);
    return runWeather(map, states, simulation, std::move(server), options);
}

RunResult runWeather(const bsp::Map& map, bsp::EntityStates& states, Simulation& simulation, Server server,
                     const RunOptions& options) {
    Host host(std::move(server));
    if (options.logic) {
        host.play(map, states, *options.logic);
        host.logic()->movePlayer(options.playerOrigin, true);
    }
    simulation.setEntities(states);
    simulation.setPlayerOrigin(options.playerOrigin);

    host.schedule(options.triggers);

    RunResult result;
    const auto playHostTo = [&](double time) {
        host.advanceTo(time);
        for (const bsp::LogicEvent& event : host.takeEvents()) {
            if (options.onEvent) {
                options.onEvent(event);
            }
        }
        host.update(simulation);
    };

    const double seconds = std::clamp(options.seconds, 0.0, maxRunSeconds);
    const long steps = std::lround(seconds * stepsPerSecond);
    const long firstCounted = steps / 2;
    for (long step = 0; step < steps; ++step) {
        playHostTo(static_cast<double>(step) / stepsPerSecond);
        simulation.step();
        if (step >= firstCounted) {
            result.drips += static_cast<double>(simulation.drips().size());
            result.rings += static_cast<double>(simulation.rings().size());
        }
    }
    playHostTo(seconds);

    const auto counted = static_cast<double>(std::max(steps - firstCounted, 1L));
    result.drips /= counted;
    result.rings /= counted;
    result.accepted = simulation.total().acceptedShare();
    result.life = simulation.total().meanLife();
    result.overflow = simulation.total().overflow;
    result.idleTriggers = host.idleTriggers();
    result.source = host.server().source();
    result.weather = host.server().weather();
    result.messages = host.server().messages();
    if (const bsp::Logic* logic = host.logic()) {
        result.movers = logic->movers();
    }
    return result;
}

} // namespace squall::weather
