#include "weather/analysis/Gauge.h"

#include "weather/analysis/WorstCase.h"

namespace squall::weather {

Gauge gaugeAt(const bsp::Map& map, const bsp::EntityStates& states, const Weather& weather, const Profile& profile,
              glm::vec3 playerOrigin) {
    return gaugeOf(spawnRatesAt(map, states, weather, profile, playerOrigin), playerOrigin, weather.drips, profile);
}

std::optional<Gauge> worstGauge(const Survey& survey, const Weather& weather, const Profile& profile,
                                const std::stop_token& stop) {
    const PlaceRates worst = worstCaseOf(survey, weather, profile, stop).mostDrips;
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    return gaugeOf(worst.rates, worst.place, weather.drips, profile);
}

} // namespace squall::weather
