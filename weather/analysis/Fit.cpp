#include "weather/analysis/Fit.h"

#include "bsp/base/Text.h"
#include "bsp/game/Player.h"
#include "bsp/game/SpawnPoints.h"
#include "weather/analysis/Heights.h"
#include "weather/analysis/WorstCase.h"
#include "weather/systems/buzer/Message.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace squall::weather {
namespace {

constexpr float widestDistance = 1000;
/// At a shorter distance than this, the player sees where the rain ends.
constexpr float narrowestThinnedDistance = 300;
constexpr float narrowestDistance = 100;
/// Shares of the attempts. The game traces each attempt, born or not, so a square that wastes most of them is narrowed.
constexpr double fewBorn = 0.15;
constexpr double leastBorn = 0.03;
/// A wind that takes the drips farther than this leaves the ground dry on the player's windward side.
constexpr float longestDrift = 300;
/// The shares of a preset's wind that are tried in turn. With less it would be other weather.
constexpr std::array windShares{0.85F, 0.7F, 0.55F, 0.4F, 0.3F, 0.2F};

/// Changes the spawn square and keeps the rain in it as dense.
void resize(Weather& weather, float distance) {
    const double share = distance / weather.distance;
    weather.drips = static_cast<int>(std::min(1e6, std::ceil(weather.drips * share * share / 10) * 10));
    weather.distance = distance;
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

/// Weather at a given height, and its worst case, as a fit changes them step by step.
class Fitter {
public:
    Fitter(const Survey& survey, const Profile& profile, const Weather& weather)
        : survey_(survey), profile_(profile), asked_(weather), weather_(weather) {}

    const Weather& weather() const { return weather_; }

    WorstCase worstCase() const { return worstCaseOf(survey_, weather_, profile_); }

    /// Over a long fall even a fair wind would carry the whole square past the player.
    void limitDrift() {
        constexpr float leastShare = 0.5F;
        if (const float drift = driftOf(survey_, weather_); drift > longestDrift) {
            calmTo(std::max(leastShare, longestDrift / drift));
        }
    }

    /// Narrows the square until the rain in it is as dense as was asked at this intensity, as far as it may.
    void fitDistance(double intensity) {
        if (worstCase().mostBorn == 0) {
            return; // The height is at fault, and no distance mends that.
        }
        while (worstCase().mostBorn < leastBorn && weather_.distance >= 2 * narrowestDistance) {
            narrow(weather_.distance / 2);
        }
        const float narrowest = std::max(narrowestThinnedDistance, driftOf(survey_, weather_));
        if (worstCase().mostBorn < fewBorn) {
            narrow(narrowest);
        }
        // A narrower square has fewer walls in it, so that each attempt costs more: hence the second round.
        for (int round = 0; round < 2; ++round) {
            if (const int rate = rateFor(worstCase(), profile_, intensity); rate < weather_.drips) {
                const float share = static_cast<float>(rate) / static_cast<float>(weather_.drips);
                narrow(std::max(narrowest, weather_.distance * std::sqrt(share)));
            }
        }
    }

    /// Keeps the most wind with which the drips land where they should, and all of it if no share does.
    void fitWind() {
        const auto landsRight = [this] { return worstCase().misplacedShare <= mostMisplacedShare; };
        if (profile_.trace == TraceKind::Absolute) {
            return;
        }
        const float most = windShare_;
        for (const float share : windShares) {
            if (share < most && !landsRight()) {
                calmTo(share);
            }
        }
        if (!landsRight()) {
            calmTo(most);
        }
    }

private:
    void calmTo(float share) {
        for (const auto speed : {&Weather::windX, &Weather::windY, &Weather::randX, &Weather::randY}) {
            weather_.*speed = share < 1 ? std::round(asked_.*speed * share) : asked_.*speed;
        }
        windShare_ = share;
    }

    void narrow(float distance) {
        if (const float round = std::round(distance / 50) * 50; round < weather_.distance) {
            resize(weather_, round);
        }
    }

    const Survey& survey_;
    const Profile& profile_;
    Weather asked_;
    Weather weather_;
    float windShare_ = 1;
};

/// The preset at this height, before anything is known of the map.
Weather startingWeather(const Preset& preset, const Profile& profile, const FitOptions& options, float height) {
    Weather weather = preset.weather;
    weather.height = height;
    weather.drips = std::clamp(weather.drips, 0, maxMessageDrips);
    if (options.keepsDistance) {
        return weather;
    }
    weather.distance = std::clamp(std::abs(weather.distance), narrowestDistance, widestDistance);
    if (preset.intensity && profile.maxDrips > defaultProfile().maxDrips) {
        // A mod with a higher limit can afford the same weather over a wider square.
        const float more = static_cast<float>(profile.maxDrips) / static_cast<float>(defaultProfile().maxDrips);
        resize(weather, std::min(widestDistance, std::round(weather.distance * std::sqrt(more) / 50) * 50));
    }
    return weather;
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

Text whySomeStaysDry(const Survey& survey, const Weather& weather, const Profile& profile) {
    const double wet = wetPercent(survey, weather.height);
    if (wet >= 90) {
        return {};
    }
    const float wettest = wettestHeight(survey, profile);
    const double most = wetPercent(survey, wettest);
    if (most <= wet + 5 || placesRainedOnIndoors(survey, wettest).empty()) {
        return Text::tr("The floor that stays dry lies above this height or under a lower sky.");
    }
    return weather.isSnow() ? Text::tr("Height {} would cover {:.0f}% of the outdoor floor, but it would snow indoors.",
                                       wettest, most)
                            : Text::tr("Height {} would wet {:.0f}% of the outdoor floor, but it would rain indoors.",
                                       wettest, most);
}

Text caveatForIndoors(const Survey& survey, const Weather& weather) {
    const std::vector<Floor> wet = placesRainedOnIndoors(survey, weather.height);
    if (wet.empty()) {
        return {};
    }
    const Text share = shareText(survey.shareOf(wet));
    return weather.isSnow() ? Text::tr("It snows indoors on {} of the floor; see the rain-indoors finding.", share)
                            : Text::tr("It rains indoors on {} of the floor; see the rain-indoors finding.", share);
}

Text caveatForWind(const WorstCase& worstCase, const Weather& asked, const Weather& weather) {
    if (worstCase.misplacedShare > mostMisplacedShare) {
        return Text::tr("{:.0f}% of the drips will end in the wrong place; see the wrong-landing finding.",
                        100 * worstCase.misplacedShare);
    }
    const float before = glm::length(glm::vec2(asked.windX, asked.windY));
    const float after = glm::length(glm::vec2(weather.windX, weather.windY));
    return after == before ? Text()
                           : Text::tr("The wind is {:.0f} instead of {:.0f}, so that the drips land where they should.",
                                      after, before);
}

Text describe(const Survey& survey, const Weather& weather, const Gauge& worst, const Profile& profile) {
    const double wet = wetPercent(survey, weather.height);
    return joined(weather.isSnow() ? Text::tr("Height {} covers {:.0f}% of the outdoor floor.", weather.height, wet)
                                   : Text::tr("Height {} wets {:.0f}% of the outdoor floor.", weather.height, wet),
                  Text::tr("With distance {} and rate {}, the live drips reach {:.0f} of the {} allowed.",
                           weather.distance, weather.drips, worst.drips, profile.maxDrips));
}

} // namespace

Fit fitWeather(const Survey& survey, const Preset& preset, const Profile& profile, const FitOptions& options) {
    if (!options.height && !survey.hasOpenSky()) {
        return {.message = Text::tr("This map has no open sky, so there is nowhere for rain to fall from.")};
    }
    const std::optional<float> height = options.height ? options.height : bestHeight(survey, profile);
    if (!height) {
        return {.message = Text::tr("The open air of this map lies beyond the heights that the game can send, from "
                                    "-{0} to {0}. Move the map nearer to height 0.",
                                    highestSendable(profile, Field::Height))};
    }
    Fitter fitter(survey, profile, startingWeather(preset, profile, options, *height));
    if (!options.keepsWind) {
        fitter.limitDrift();
    }
    if (!options.keepsDistance) {
        fitter.fitDistance(preset.intensity.value_or(safeShare));
    }
    if (!options.keepsWind) {
        fitter.fitWind();
    }
    const WorstCase worstCase = fitter.worstCase();
    Weather weather = fitter.weather();
    const int rate = rateFor(worstCase, profile, options.intensity.value_or(preset.intensity.value_or(safeShare)));
    const double densest = preset.intensity ? std::floor(weather.drips * preset.densest / 10) * 10 : weather.drips;
    weather.drips = options.intensity ? rate : static_cast<int>(std::min<double>(rate, densest));

    const Gauge worst = gaugeOf(worstCase.mostDrips.rates, worstCase.mostDrips.place, weather.drips, profile);
    Text message = describe(survey, weather, worst, profile);
    for (const Text& caveat : {whySomeStaysDry(survey, weather, profile), caveatFor(survey.openAir()),
                               caveatForIndoors(survey, weather), caveatForWind(worstCase, preset.weather, weather)}) {
        message = joined(message, caveat);
    }
    return {weather, message, placeInRain(survey, *height)};
}

Preset atDistance(Preset preset, float distance) {
    resize(preset.weather, distance);
    return preset;
}

int surelySafeRate(float lowest, const Weather& weather, const Profile& profile) {
    const Attempt longest{.birth = {Fate::MakesRing, lowest}};
    const PlaceRates worst{.rates = ratesOf(longest, weather, profile)};
    return rateFor({.mostDrips = worst, .mostRings = worst}, profile);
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

float rainingHeight(const Survey& survey, const Profile& profile) {
    if (const std::optional<float> height = bestHeight(survey, profile)) {
        return *height;
    }
    const glm::vec3 start = bsp::findStart(survey.map()).origin;
    constexpr float underCeiling = 8;
    const bsp::Trace up = bsp::traceWorld(survey.map(), start, start + glm::vec3(0, 0, 256 + underCeiling));
    return std::clamp(std::round(up.end.z - underCeiling), -highestSpawnHeight(profile), highestSpawnHeight(profile));
}

} // namespace squall::weather
