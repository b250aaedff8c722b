#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "bsp/vfs/GameFiles.h"
#include "weather/host/EffectServer.h"
#include "weather/model/Profile.h"
#include "weather/model/Weather.h"
#include "weather/systems/buzer/Simulation.h"
#include "weather/systems/featureful/ParticleSimulation.h"
#include "weather/systems/fog/Fog.h"

#include <glm/vec3.hpp>

#include <cstdint>

namespace squall::weather {

/// All the weather that a player sees, whatever the system. The parts that a game lacks stay empty and cost nothing.
struct GameClient {
    /// The map must outlive this.
    GameClient(const bsp::Map& map, const bsp::GameFiles& files, const Profile& profile, std::uint64_t seed = 1)
        : rain(map, profile, seed), particles(map, files, seed) {}

    /// The states must outlive this.
    void setEntities(const bsp::EntityStates& states) {
        rain.setEntities(states);
        particles.setEntities(states);
    }

    void setPlayerOrigin(glm::vec3 origin) {
        rain.setPlayerOrigin(origin);
        particles.setPlayerOrigin(origin);
    }

    void follow(const EffectServer& effects) {
        particles.setEmitters(effects.emitters());
        fog = effects.fog();
    }

    /// Forgets all that falls, so that an edit shows at once.
    void restart(const Weather& weather, const Profile& profile) {
        rain.restart(weather, profile);
        particles.restart();
    }

    void advance(double seconds) {
        rain.advance(seconds);
        particles.advance(seconds);
    }

    void runUntilSteady() {
        rain.runUntilSteady();
        particles.runUntilSteady();
    }

    bool isStill() const { return rain.isStill() && particles.isStill(); }

    Simulation rain;
    ParticleSimulation particles;
    Fog fog;
};

} // namespace squall::weather
