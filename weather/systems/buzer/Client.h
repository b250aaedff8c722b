#pragma once

#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"
#include "weather/model/Weather.h"
#include "weather/systems/buzer/Server.h"

// What the game's client holds once the weather has settled. The view, the analyses, the checks and the commands all
// ask here. To follow a fade message by message, step a Server.
namespace squall::weather {

/// Whether the weather reaches the client in the server's message, which rounds and wraps it.
constexpr bool isSentByServer(Source source) {
    return source != Source::Pcs && source != Source::Override;
}

/// What the client holds while this modifier is in force at full strength, whether or not anything can bring it on.
/// With no modifier it is the settings alone.
Weather weatherInForce(const RainEntities& entities, ModifierIndex modifier, Source source, const Profile& profile);

/// What the client holds once the map has tried to bring this modifier on. Where no trigger can choose a modifier, as
/// in deathmatch, that is the weather with which the map starts.
Weather clientWeather(const RainEntities& entities, ModifierIndex modifier, Source source, const Profile& profile,
                      const ServerStart& start = {});

} // namespace squall::weather
