#include "weather/analysis/WorstCase.h"

#include "bsp/base/Parallel.h"
#include "bsp/game/SpawnPoints.h"
#include "weather/analysis/Landings.h"
#include "weather/systems/Random.h"
#include "weather/systems/buzer/Message.h"

#include <algorithm>

namespace squall::weather {
namespace {

constexpr std::size_t maxAttempts = 1 << 16;
constexpr std::size_t maxPlaces = 1 << 14;
/// How many of the places that look worst are measured closely, with their own PVS.
constexpr std::size_t finalists = 4;

/// The part of the map that lies within `distance` of a place where a player can be.
Footprint spawnSquares(const Survey& survey, float distance) {
    constexpr float skyWalls = 64;
    Footprint squares;
    const auto addAround = [&](glm::vec2 place) {
        squares.add(glm::max(place - distance, glm::vec2(survey.extent().min) - skyWalls),
                    glm::min(place + distance, glm::vec2(survey.extent().max) + skyWalls));
    };
    for (const Floor& place : survey.places()) {
        addAround(survey.grid().centre(place.cell));
    }
    if (survey.places().empty()) {
        addAround(bsp::findStart(survey.map()).origin);
    }
    return squares;
}

/// A summed-area table of one attempt in each cell of the map, so that any spawn square's mean takes constant time.
class RateTable {
public:
    RateTable(const Survey& survey, const Weather& weather, const Profile& profile, const std::stop_token& stop) {
        grid_ = Grid::covering(spawnSquares(survey, std::abs(weather.distance)),
                               std::clamp(std::abs(weather.distance) / 32, 8.0F, 24.0F), maxAttempts);
        halfSide_ = std::max(0.5F, std::abs(weather.distance) / grid_.cellSize);
        sums_.resize(at(grid_.width, grid_.height) + 1);
        const Obstacles obstacles(survey.map(), survey.map().spawnStates);
        parallelFor(grid_.height, [&](std::size_t row) {
            const int y = static_cast<int>(row);
            Random random(row);
            const auto within = [&random](float half) {
                const float x = random.uniform(-half, half);
                return glm::vec2(x, random.uniform(-half, half));
            };
            for (int x = 0; x < grid_.width && !stop.stop_requested(); ++x) {
                const glm::vec2 start = grid_.centre(grid_.indexOf({x, y})) + within(grid_.cellSize / 2);
                const Attempt attempt = attemptAt(obstacles, weather, profile, start, within(1));
                SpawnRates rates = ratesOf(attempt, weather, profile);
                if (rates.born > 0) {
                    rates.misplaced = isSeenMisplaced(survey, obstacles, profile, attempt) ? 1 : 0;
                }
                sums_[at(x + 1, y + 1)] = sums_[at(x, y + 1)] + rates;
            }
        });
        for (std::size_t i = at(0, 1); i < sums_.size(); ++i) {
            sums_[i] = sums_[i] + sums_[i - at(0, 1)];
        }
    }

    SpawnRates around(glm::vec2 point) const {
        const glm::vec2 centre = grid_.positionOf(point);
        const glm::vec2 low = centre - halfSide_;
        const glm::vec2 high = centre + halfSide_;
        const SpawnRates sum = upTo(high) + upTo(low) + (upTo({low.x, high.y}) + upTo({high.x, low.y})) * -1;
        return sum * (0.25 / halfSide_ / halfSide_);
    }

private:
    std::size_t at(int x, int y) const { return static_cast<std::size_t>(y) * (grid_.width + 1) + x; }

    SpawnRates upTo(glm::vec2 corner) const {
        const glm::ivec2 size(grid_.width, grid_.height);
        corner = glm::clamp(corner, glm::vec2(0), glm::vec2(size));
        const glm::ivec2 cell = glm::min(glm::ivec2(corner), size - 1);
        const glm::dvec2 part = corner - glm::vec2(cell);
        const auto along = [&](int y) {
            return sums_[at(cell.x, y)] * (1 - part.x) + sums_[at(cell.x + 1, y)] * part.x;
        };
        return along(cell.y) * (1 - part.y) + along(cell.y + 1) * part.y;
    }

    Grid grid_;
    /// Half the side of the spawn square, in cells.
    float halfSide_ = 1;
    std::vector<SpawnRates> sums_;
};

std::vector<PlaceRates> estimatePlaces(const Survey& survey, const RateTable& table) {
    const std::span<const Floor> places = survey.places();
    std::vector<PlaceRates> estimates;
    for (std::size_t i = 0; i < places.size(); i += places.size() / maxPlaces + 1) {
        const glm::vec3 origin = standingOrigin(survey.grid(), places[i]);
        estimates.push_back({origin, table.around(origin)});
    }
    if (estimates.empty()) {
        const glm::vec3 start = bsp::findStart(survey.map()).origin;
        estimates.push_back({start, table.around(start)});
    }
    return estimates;
}

const PlaceRates& most(std::span<const PlaceRates> places, double SpawnRates::* measure) {
    return *std::ranges::max_element(places, {}, [measure](const PlaceRates& place) { return place.rates.*measure; });
}

/// Adds the places with the highest estimates, kept apart so that they are not all the same spot.
void addFinalists(std::vector<PlaceRates> estimates, double SpawnRates::* measure, float apart,
                  std::vector<PlaceRates>& out) {
    for (std::size_t i = 0; i < finalists && !estimates.empty(); ++i) {
        const PlaceRates best = most(estimates, measure);
        if (best.rates.*measure <= 0 && !out.empty()) {
            return;
        }
        out.push_back(best);
        std::erase_if(estimates,
                      [&](const PlaceRates& other) { return glm::distance(other.place, best.place) <= apart; });
    }
}

WorstCase measureWorstCase(const Survey& survey, const Weather& weather, const Profile& profile,
                           const std::stop_token& stop) {
    const std::vector<PlaceRates> estimates = estimatePlaces(survey, {survey, weather, profile, stop});
    SpawnRates total;
    for (const PlaceRates& estimate : estimates) {
        total = total + estimate.rates;
    }

    std::vector<PlaceRates> measured;
    const float apart = std::min(256.0F, std::abs(weather.distance) / 4);
    addFinalists(estimates, &SpawnRates::drips, apart, measured);
    addFinalists(estimates, &SpawnRates::rings, apart, measured);
    parallelFor(measured.size(), [&](std::size_t i) {
        if (!stop.stop_requested()) {
            measured[i].rates =
                spawnRatesAt(survey.map(), survey.map().spawnStates, weather, profile, measured[i].place);
        }
    });
    return {.mostDrips = most(measured, &SpawnRates::drips),
            .mostRings = most(measured, &SpawnRates::rings),
            .mostBorn =
                std::max(most(estimates, &SpawnRates::born).rates.born, most(measured, &SpawnRates::born).rates.born),
            .misplacedShare = total.born > 0 ? total.misplaced / total.born : 0,
            .mostMisplaced = most(estimates, &SpawnRates::misplaced)};
}

std::array<float, 7> keyOf(const Weather& weather) {
    return {weather.distance,
            weather.height,
            weather.windX,
            weather.windY,
            weather.randX,
            weather.randY,
            static_cast<float>(weather.mode)};
}

} // namespace

std::optional<WorstCase> KnownWorstCases::find(const Weather& weather, const Profile& profile) {
    const std::scoped_lock lock(mutex_);
    const auto known = byWeather_.find(keyOf(weather));
    return known != byWeather_.end() && profile == profile_ ? std::optional(known->second) : std::nullopt;
}

void KnownWorstCases::add(const Weather& weather, const Profile& profile, const WorstCase& worstCase) {
    constexpr std::size_t mostKnown = 1 << 14;
    const std::scoped_lock lock(mutex_);
    if (profile != profile_ || byWeather_.size() == mostKnown) {
        profile_ = profile;
        byWeather_.clear();
    }
    byWeather_.emplace(keyOf(weather), worstCase);
}

WorstCase worstCaseOf(const Survey& survey, const Weather& weather, const Profile& profile,
                      const std::stop_token& stop) {
    if (stop.stop_requested()) {
        return {};
    }
    if (const std::optional<WorstCase> known = survey.knownWorstCases().find(weather, profile)) {
        return *known;
    }
    const WorstCase worstCase = measureWorstCase(survey, weather, profile, stop);
    if (!stop.stop_requested()) {
        survey.knownWorstCases().add(weather, profile, worstCase);
    }
    return worstCase;
}

int rateFor(const WorstCase& worstCase, const Profile& profile, double intensity) {
    return std::min({highestRate(worstCase.mostDrips.rates.drips, profile.maxDrips, intensity),
                     highestRate(worstCase.mostRings.rates.rings, profile.maxRings, std::max(safeShare, intensity)),
                     maxMessageDrips});
}

} // namespace squall::weather
