#include "weather/host/Run.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace squall::weather {

RunResult runWeather(const bsp::Map& map, bsp::EntityStates& states, GameClient& client, Server server,
                     const RunOptions& options) {
    Host host(std::move(server), options.effects);
    if (options.logic) {
        host.play(map, states, *options.logic);
        host.logic()->movePlayer(options.playerOrigin, true);
    }
    client.setEntities(states);
    client.setPlayerOrigin(options.playerOrigin);

    host.schedule(options.triggers);

    RunResult result;
    const auto playHostTo = [&](double time) {
        host.advanceTo(time);
        for (const bsp::LogicEvent& event : host.takeEvents()) {
            if (options.onEvent) {
                options.onEvent(event);
            }
        }
        host.update(client);
    };

    const double seconds = std::clamp(options.seconds, 0.0, maxRunSeconds);
    const long steps = std::lround(seconds * stepsPerSecond);
    const long firstCounted = steps / 2;
    for (long step = 0; step < steps; ++step) {
        playHostTo(static_cast<double>(step) / stepsPerSecond);
        client.rain.step();
        client.particles.step();
        if (step >= firstCounted) {
            result.drips += static_cast<double>(client.rain.drips().size());
            result.rings += static_cast<double>(client.rain.rings().size());
            for (std::size_t kind = 0; kind < particleKindCount; ++kind) {
                result.particles[kind] += static_cast<double>(client.particles.count(static_cast<ParticleKind>(kind)));
            }
        }
    }
    playHostTo(seconds);

    const auto counted = static_cast<double>(std::max(steps - firstCounted, 1L));
    for (double& count : result.particles) {
        count /= counted;
    }
    result.drips =
        result.drips / counted + result.particles.of(ParticleKind::Drop) + result.particles.of(ParticleKind::Flake);
    result.rings = result.rings / counted + result.particles.of(ParticleKind::Ripple);
    const Statistics& total = client.particles.emitters().empty() ? client.rain.total() : client.particles.total();
    result.accepted = total.acceptedShare();
    result.life = total.meanLife();
    result.overflow = total.overflow;
    result.fog = client.fog;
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
