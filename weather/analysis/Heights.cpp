#include "weather/analysis/Heights.h"

#include "weather/systems/buzer/Message.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace squall::weather {
namespace {

constexpr float heightStep = 8;
constexpr float wantedClearance = 256;
constexpr float leastClearance = 64;
constexpr float noticedIndoorArea = 96 * 96;

/// Whether the floor is roofed and has no open air near it. Rain looks right a little way in under any cover, and the
/// farther the higher the cover is, as under a bridge.
bool isDeepIndoors(const Survey& survey, const Floor& floor) {
    constexpr float reachPerHeadroom = 0.25F;
    constexpr float longestReach = 8;
    const Grid& grid = survey.grid();
    const int reach =
        static_cast<int>(std::clamp((floor.ceiling - floor.z) * reachPerHeadroom / grid.cellSize, 1.0F, longestReach));
    const auto adjoins = [&floor](const Floor& other) { return other.z < floor.ceiling && other.ceiling > floor.z; };
    const auto leadsOut = [&](glm::ivec2 direction) {
        for (int step = 1; step <= reach; ++step) {
            const std::span<const Floor> floors = survey.floors().at(grid.cellOf(floor.cell) + step * direction);
            if (std::ranges::any_of(floors, [&](const Floor& other) { return other.isOutdoors && adjoins(other); })) {
                return true;
            }
            if (std::ranges::none_of(floors, adjoins)) {
                break;
            }
        }
        return false;
    };
    return !floor.isOutdoors &&
           std::ranges::none_of(std::array<glm::ivec2, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}}, leadsOut);
}

/// The lowest spawn height at which rain on this floor is noticed. Lower rain falls only around the player's feet.
float lowestNoticed(const Floor& floor) {
    return floor.surface + 16;
}

float heightAt(const Profile& profile, std::size_t index) {
    return static_cast<float>(index) * heightStep - highestSpawnHeight(profile);
}

/// Sums floor area for each spawn height that Fit may choose.
class AreaByHeight {
public:
    explicit AreaByHeight(const Profile& profile)
        : highest_(highestSpawnHeight(profile)), changes_(static_cast<std::size_t>(2 * highest_ / heightStep) + 2) {}

    /// Adds the area to the heights from `low` up to but not including `high`.
    void add(float low, float high, double area) {
        if (low < high) {
            changes_[firstFrom(low)] += area;
            changes_[firstFrom(high)] -= area;
        }
    }

    std::vector<double> areas() const {
        std::vector<double> sums(changes_.size() - 1);
        std::partial_sum(changes_.begin(), changes_.end() - 1, sums.begin());
        return sums;
    }

private:
    std::size_t firstFrom(float height) const {
        const float index = std::ceil((height + highest_) / heightStep);
        return static_cast<std::size_t>(std::clamp(index, 0.0F, static_cast<float>(changes_.size() - 1)));
    }

    float highest_;
    std::vector<double> changes_;
};

/// The wet outdoor area for each spawn height. A floor counts for half if the height is less than wantedClearance above
/// it though the sky allows more. It counts for a little less than full if the height is within a sky brush, since the
/// entity's origin would lie outside the map.
std::vector<double> wetAreas(const Survey& survey, const Profile& profile) {
    const double area = survey.grid().cellArea();
    AreaByHeight wet(profile);
    for (const Floor& floor : survey.outdoors()) {
        const float high = std::min(floor.surface + wantedClearance, floor.ceiling - heightStep);
        wet.add(floor.surface + leastClearance, high, area / 2);
        wet.add(std::max(high, lowestNoticed(floor)), floor.ceiling, area);
        wet.add(floor.ceiling, floor.birthLimit, area * 15 / 16);
    }
    return wet.areas();
}

std::vector<double> indoorAreas(const Survey& survey, const Profile& profile) {
    AreaByHeight indoors(profile);
    for (const Floor& place : survey.places()) {
        if (isDeepIndoors(survey, place) && !place.losesDrips) {
            // A drip that starts right on the ceiling could fall on either side of it.
            indoors.add(lowestNoticed(place), place.ceiling + 1, survey.grid().cellArea());
        }
    }
    return indoors.areas();
}

} // namespace

float highestSpawnHeight(const Profile& profile) {
    return std::floor(static_cast<float>(highestSendable(profile, Field::Height)) / heightStep) * heightStep;
}

bool isRainedOnIndoors(const Floor& floor, float height) {
    return floor.isReached && !floor.isOutdoors && !floor.losesDrips && lowestNoticed(floor) <= height &&
           height < floor.ceiling;
}

double wetPercent(const Survey& survey, float height) {
    const std::span<const Floor> outdoors = survey.outdoors();
    const auto wet = std::ranges::count_if(outdoors, [height](const Floor& floor) { return isWetAt(floor, height); });
    return wet == 0 ? 0 : 100.0 * static_cast<double>(wet) / static_cast<double>(outdoors.size());
}

std::vector<Floor> placesRainedOnIndoors(const Survey& survey, float height) {
    std::vector<Floor> wet;
    float deepArea = 0;
    for (const Floor& place : survey.floors().all) {
        if (isRainedOnIndoors(place, height)) {
            wet.push_back(place);
            deepArea += !place.isSteep && isDeepIndoors(survey, place) ? survey.grid().cellArea() : 0;
        }
    }
    return deepArea >= noticedIndoorArea ? wet : std::vector<Floor>();
}

float wettestHeight(const Survey& survey, const Profile& profile) {
    const std::vector<double> wet = wetAreas(survey, profile);
    return heightAt(profile, std::ranges::max_element(wet) - wet.begin());
}

std::optional<float> bestHeight(const Survey& survey, const Profile& profile, IndoorRain allowed) {
    const std::vector<double> wet = wetAreas(survey, profile);
    const std::vector<double> indoors = indoorAreas(survey, profile);
    const double mostWet = std::ranges::max(wet);
    const auto isNoticed = [&indoors](std::size_t i) { return indoors[i] >= noticedIndoorArea; };
    // A wet room is worth avoiding at the price of some dry ground, however small the room is.
    const auto score = [&](std::size_t i) { return wet[i] - (isNoticed(i) ? 4 * indoors[i] + mostWet / 10 : 0); };

    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < wet.size(); ++i) {
        const bool isAllowed = wet[i] >= std::max(1.0, mostWet / 2) && (allowed == IndoorRain::Least || !isNoticed(i));
        if (isAllowed && (!best || score(i) > score(*best))) {
            best = i;
        }
    }
    if (!best) {
        return std::nullopt;
    }
    // A few high ledges are not worth raising all of the rain for.
    std::size_t lowest = 0;
    while (wet[lowest] < 0.99 * wet[*best] || (isNoticed(lowest) && indoors[lowest] > indoors[*best])) {
        ++lowest;
    }
    return heightAt(profile, lowest);
}

} // namespace squall::weather
