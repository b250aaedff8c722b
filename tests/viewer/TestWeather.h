#pragma once

#include "bsp/Map.h"
#include "bsp/vfs/GameFiles.h"
#include "viewer/WeatherSprites.h"
#include "weather/model/Profile.h"
#include "weather/model/Weather.h"
#include "weather/systems/buzer/Simulation.h"

#include <glm/vec3.hpp>

namespace squall::test {

/// Squall's built-in sprites for rain, snow and rings.
inline const viewer::WeatherSprites& ownSprites() {
    static const viewer::WeatherSprites sprites =
        viewer::loadWeatherSprites(bsp::GameFiles(), weather::defaultProfile());
    return sprites;
}

/// Rain or snow that has fallen around a player until it is steady.
inline weather::Simulation rainOn(const bsp::Map& map, glm::vec3 player, const weather::Weather& weather) {
    weather::Simulation simulation(map, weather::defaultProfile());
    simulation.setPlayerOrigin(player);
    simulation.setWeather(weather);
    simulation.runUntilSteady();
    return simulation;
}

} // namespace squall::test
