#include "weather/systems/buzer/Client.h"

#include "weather/systems/buzer/Message.h"

namespace squall::weather {

Weather weatherInForce(const RainEntities& entities, ModifierIndex modifier, Source source, const Profile& profile) {
    const Weather weather = weatherOf(entities, modifier);
    return isSentByServer(source) ? afterMessage(profile, weather) : weather;
}

Weather clientWeather(const RainEntities& entities, ModifierIndex modifier, Source source, const Profile& profile,
                      const ServerStart& start) {
    const bool canBeTriggered =
        profile.hasBuzerCode() && takesTriggers(profile, start.isDeathmatch) && entities.settings && modifier;
    if (isSentByServer(source) && !canBeTriggered) {
        return Server(entities, profile, start).weather();
    }
    return weatherInForce(entities, modifier, source, profile);
}

} // namespace squall::weather
