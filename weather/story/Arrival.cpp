#include "weather/story/Arrival.h"

#include "weather/story/Rehearsal.h"
#include "weather/systems/buzer/Server.h"

namespace squall::weather {

Arrival arrivalIn(const RainEntities& rainEntities, const Timeline& timeline, const Profile& profile) {
    // The map is played with two rates brought in. It keeps them apart only if it leaves the player's rain alone.
    const auto rateAfterStart = [&](int brought) {
        const Row& start = timeline.rows().front();
        const Server server(rainEntities, profile, {.carried = {.current = {.drips = brought}}});
        return messagesOf(timeline, start, rainEntities, server, lengthOf(start, rainEntities) + 2)
            .back()
            .weather.drips;
    };
    const int rate = rainEntities.settings ? rateAfterStart(100) : 0;
    if (rate <= 1) {
        return Arrival::CutOff;
    }
    return rate == rateAfterStart(1000) ? Arrival::Replaced : Arrival::Carried;
}

} // namespace squall::weather
