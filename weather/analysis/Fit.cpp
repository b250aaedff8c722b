#include "weather/analysis/Fit.h"

#include "bsp/base/Text.h"
#include "bsp/game/Player.h"
#include "bsp/game/SpawnPoints.h"
#include "weather/analysis/Heights.h"
#include "weather/analysis/WorstCase.h"
#include "weather/systems/buzer/Message.h"
#include "weather/systems/buzer/Simulation.h"

#include <algorithm>
#include <cmath>

namespace squall::weather {
namespace {

constexpr float widestDistance = 1000;
/// At a shorter distance than this, the player sees where the rain ends.
constexpr float narrowestThinnedDistance = 600;
constexpr float narrowestDistance = 100;
constexpr double leastBorn = 0.03;

/// Narrows the spawn square and keeps the rain in it as dense.
void narrow(Weather& weather, float distance) {
    distance = std::round(distance / 50) * 50;
    if (distance < weather.distance) {
        const double share = distance / weather.distance;
        weather.drips = static_cast<int>(std::ceil(weather.drips * share * share / 10)) * 10;
        weather.distance = distance;
    }
}

/// How far the wind takes a drip on its way to the typical outdoor floor.
float driftOf(const Survey& survey, const Weather& weather) {
    double depths = 0;
    double count = 0;
    for (const Floor& floor : survey.outdoors()) {
        if (isWetAt(floor, weather.height)) {
            depths += weather.height - floor.surface;
            ++count;
        }
    }
    const float wind = std::max(std::abs(weather.windX), std::abs(weather.windY));
    return wind * static_cast<float>(depths / std::max(1.0, count)) / weather.fallSpeed();
}

Text caveatFor(OpenAir openAir) {
    switch (openAir) {
    case OpenAir::Seen:
        return Text::tr("Players stay indoors here, and see it only from there.");
    case OpenAir::Glazed:
        return Text::tr("The only sky is behind skylights, so the drips are born under the glass.");
    case OpenAir::Hidden:
        return Text::tr("Players are under a roof everywhere, and will not see it.");
    default:
        return {};
    }
}

Text whySomeStaysDry(const Survey& survey, float height) {
    const double wet = wetPercent(survey, height);
    if (wet >= 90) {
        return {};
    }
    const float wettest = wettestHeight(survey);
    if (wetPercent(survey, wettest) > wet + 5 && !placesRainedOnIndoors(survey, wettest).empty()) {
        return Text::tr("Height {} would wet {:.0f}% of the outdoor floor, but it would rain indoors.", wettest,
                        wetPercent(survey, wettest));
    }
    return Text::tr("The floor that stays dry lies above this height or under a lower sky.");
}

Text caveatFor(const WorstCase& worstCase) {
    if (worstCase.misplacedShare <= mostMisplacedShare) {
        return {};
    }
    return Text::tr("{:.0f}% of the drips will end at the wrong height; the wrong-landing finding gives the cure.",
                    100 * worstCase.misplacedShare);
}

Text describe(const Survey& survey, const Weather& weather, const Gauge& worst, const Profile& profile) {
    return Text::tr("Height {} wets {:.0f}% of the outdoor floor. With distance {} and rate {}, the live drips reach "
                    "{:.0f} of the {} allowed.",
                    weather.height, wetPercent(survey, weather.height), weather.distance, weather.drips, worst.drips,
                    profile.maxDrips);
}

} // namespace

Fit fitWeather(const Survey& survey, const Weather& preset, const Profile& profile) {
    if (!survey.hasOpenSky()) {
        return {.message = Text::tr("This map has no open sky, so there is nowhere for rain to fall from.")};
    }
    const std::optional<float> height = bestHeight(survey);
    if (!height) {
        return {.message = Text::tr("The open air of this map lies beyond the heights that the game can send, from "
                                    "-4096 to 4095. Move the map nearer to height 0.")};
    }

    Weather weather = preset;
    weather.height = *height;
    weather.drips = std::clamp(preset.drips, 0, maxMessageDrips);
    weather.distance = std::clamp(std::abs(preset.distance), narrowestDistance, widestDistance);
    WorstCase worstCase = worstCaseOf(survey, weather, profile, Landings::Compare);
    // Under a mere skylight, nearly every attempt in a wide square is wasted.
    while (worstCase.mostBorn < leastBorn && weather.distance >= 2 * narrowestDistance) {
        narrow(weather, weather.distance / 2);
        worstCase = worstCaseOf(survey, weather, profile, Landings::Compare);
    }
    if (const int highest = safeRate(worstCase, profile); weather.drips > highest) {
        // The wind must not carry the whole square past the player.
        const float narrowest = std::max(narrowestThinnedDistance, driftOf(survey, weather) + 300);
        const float share = static_cast<float>(highest) / static_cast<float>(weather.drips);
        narrow(weather, std::max(narrowest, weather.distance * std::sqrt(share)));
        worstCase = worstCaseOf(survey, weather, profile, Landings::Compare);
    }
    weather.drips = std::min({weather.drips, safeRate(worstCase, profile), maxMessageDrips});

    const Gauge worst = gaugeOf(worstCase.mostDrips.rates, worstCase.mostDrips.place, weather.drips, profile);
    Text message = describe(survey, weather, worst, profile);
    for (const Text& caveat : {whySomeStaysDry(survey, *height), caveatFor(survey.openAir()), caveatFor(worstCase)}) {
        message = joined(message, caveat);
    }
    return {weather, message, placeInRain(survey, *height)};
}

Weather withinLimits(Weather weather, const Profile& profile, float fallDepth, float ringShare) {
    // The numbers of live drips and rings vary by a few per cent around their means.
    constexpr double margin = 0.9;
    double highest = maxMessageDrips;
    if (fallDepth > 0) {
        highest = std::min(highest, margin * profile.maxDrips * weather.fallSpeed() / fallDepth);
    }
    if (ringShare > 0) {
        highest = std::min(highest, margin * profile.maxRings / (ringShare * meanRingLife));
    }
    const int rate = static_cast<int>(highest);
    weather.drips = std::min(weather.drips, rate >= 100 ? rate / 10 * 10 : rate);
    return weather;
}

Weather thinned(const Survey& survey, const Weather& weather, const Profile& profile) {
    const Gauge worst = worstGauge(survey, weather, profile).value_or(Gauge());
    const double rate = std::max(1, weather.drips);
    return withinLimits(weather, profile, static_cast<float>(worst.wantedDrips / rate * weather.fallSpeed()),
                        static_cast<float>(worst.wantedRings / rate / meanRingLife));
}

glm::vec3 placeInRain(const Survey& survey, float height) {
    const Grid& grid = survey.grid();
    const auto isWetCell = [&](glm::ivec2 cell, float level) {
        return std::ranges::any_of(survey.floors().at(cell), [&](const Floor& floor) {
            return floor.isOutdoors && isWetAt(floor, height) && std::abs(floor.surface - level) < 64;
        });
    };
    const glm::vec3 start = bsp::findStart(survey.map()).origin;
    const auto merit = [&](const Floor& floor) {
        int wetAround = 0;
        for (const glm::ivec2 offset :
             {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}, {3, 3}, {-3, 3}, {3, -3}, {-3, -3}}) {
            wetAround += isWetCell(grid.cellOf(floor.cell) + offset, floor.surface) ? 1 : 0;
        }
        return std::tuple(isWetAt(floor, height), floor.surface + 4 * bsp::standingHeight < height, wetAround,
                          -glm::distance(standingOrigin(grid, floor), start));
    };
    return !survey.hasOpenSky() ? start : standingOrigin(grid, *std::ranges::max_element(survey.outdoors(), {}, merit));
}

float rainingHeight(const Survey& survey) {
    if (const std::optional<float> height = bestHeight(survey)) {
        return *height;
    }
    const glm::vec3 start = bsp::findStart(survey.map()).origin;
    constexpr float underCeiling = 8;
    const bsp::Trace up = bsp::traceWorld(survey.map(), start, start + glm::vec3(0, 0, 256 + underCeiling));
    return std::clamp(std::round(up.end.z - underCeiling), -highestSpawnHeight, highestSpawnHeight);
}

} // namespace squall::weather
