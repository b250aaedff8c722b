#include "weather/analysis/Survey.h"

#include "bsp/Visibility.h"
#include "bsp/game/Player.h"
#include "weather/analysis/Reach.h"
#include "weather/analysis/WorstCase.h"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

namespace squall::weather {
namespace {

/// Fewer open cells than this are a chink in a roof, not the outdoors.
constexpr std::size_t fewestOutdoorCells = 8;
constexpr std::size_t maxViewers = 512;

template <typename Test>
std::vector<Floor> filtered(std::span<const Floor> floors, const Test& test) {
    std::vector<Floor> passed;
    std::ranges::copy_if(floors, std::back_inserter(passed), test);
    return passed;
}

std::vector<Floor> outdoorsSeenFrom(const bsp::Map& map, const Floors& floors, std::span<const Floor> places) {
    const auto clusterOf = [&](const Floor& floor) { return bsp::clusterAt(map, standingOrigin(floors.grid, floor)); };
    std::set<std::int32_t> viewers;
    for (std::size_t i = 0; i < places.size(); i += places.size() / maxViewers + 1) {
        viewers.insert(clusterOf(places[i]));
    }
    std::vector<bsp::Pvs> views;
    for (const std::int32_t cluster : viewers) {
        views.emplace_back().read(map, cluster);
    }
    // Nobody looks down on a floor above the highest eye.
    const float highestEye =
        places.empty() ? 0 : std::ranges::max(places, {}, &Floor::z).z + bsp::standingHeight + bsp::eyeHeight;
    return filtered(floors.all, [&](const Floor& floor) {
        return floor.isOutdoors && floor.z < highestEye &&
               std::ranges::any_of(
                   views, [cluster = clusterOf(floor)](const bsp::Pvs& view) { return view.has(cluster); });
    });
}

} // namespace

Survey::Survey(std::shared_ptr<const bsp::Map> map, const std::stop_token& stop)
    : map_(std::move(map)), extent_(extentOf(*map_)), knownWorstCases_(std::make_shared<KnownWorstCases>()) {
    floors_ = findFloors(*map_, extent_, gridOverFloors(*map_, surveyCellSize), stop);
    markReachedFloors(*map_, floors_, stop);
    places_ = filtered(floors_.all, [](const Floor& floor) { return floor.isReached && !floor.isSteep; });
    if (!stop.stop_requested()) {
        findOutdoors();
    }
}

void Survey::findOutdoors() {
    const auto settlesFor = [this](OpenAir openAir, std::vector<Floor> floors) {
        if (floors.size() >= fewestOutdoorCells) {
            openAir_ = openAir;
            outdoors_ = std::move(floors);
        }
        return hasOpenSky();
    };
    if (settlesFor(OpenAir::Walked, filtered(places_, &Floor::isOutdoors)) ||
        settlesFor(OpenAir::Seen, outdoorsSeenFrom(*map_, floors_, places_))) {
        return;
    }
    if (settlesFor(OpenAir::Glazed, filtered(places_, &Floor::isSkylit))) {
        for (std::vector<Floor>* const floors : {&floors_.all, &places_, &outdoors_}) {
            for (Floor& floor : *floors) {
                floor.isOutdoors = floor.isSkylit;
            }
        }
    } else {
        settlesFor(OpenAir::Hidden, filtered(floors_.all, &Floor::isOutdoors));
    }
}

double Survey::shareOf(std::span<const Floor> floors) const {
    const auto reachedCells = [](std::span<const Floor> some) {
        double count = 0;
        std::optional<std::uint32_t> last;
        for (const Floor& floor : some) {
            count += floor.isReached && std::exchange(last, floor.cell) != floor.cell ? 1 : 0;
        }
        return count;
    };
    return reachedCells(floors) / std::max(1.0, reachedCells(floors_.all));
}

Viewpoint Survey::viewOf(glm::vec3 target) const {
    constexpr float fewSteps = 192;
    constexpr std::size_t tries = 256;
    // Each place is ranked by how far it is from the ideal distance.
    std::vector<std::pair<float, const Floor*>> ranked;
    ranked.reserve(places_.size());
    for (const Floor& place : places_) {
        ranked.emplace_back(std::abs(glm::distance(standingOrigin(grid(), place), target) - fewSteps), &place);
    }
    const std::span best = std::span(ranked).first(std::min(tries, ranked.size()));
    std::ranges::nth_element(ranked, ranked.begin() + std::ssize(best));
    std::ranges::sort(best);
    for (const auto& [rank, place] : best) {
        const glm::vec3 origin = standingOrigin(grid(), *place);
        if (!bsp::traceWorld(*map_, origin + glm::vec3(0, 0, bsp::eyeHeight), target).hit()) {
            return {origin, target};
        }
    }
    return {best.empty() ? target - glm::vec3(fewSteps, 0, 0) : standingOrigin(grid(), *best.front().second), target};
}

Viewpoint Survey::viewFrom(glm::vec3 origin) const {
    constexpr int directions = 16;
    constexpr float farthest = 1024;
    const glm::vec3 eye = origin + glm::vec3(0, 0, bsp::eyeHeight);
    std::vector<glm::vec3> ends;
    for (int i = 0; i < directions; ++i) {
        const glm::vec3 ahead = bsp::rotationFromAngles({0, 360.0F * static_cast<float>(i) / directions, 0})[0];
        ends.push_back(bsp::traceWorld(*map_, eye, eye + ahead * farthest).end);
    }
    Viewpoint view{origin, eye + glm::vec3(1, 0, 0)};
    float mostRoom = 0;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        // The nearest wall on the screen counts, which favours a room over one long look through a door.
        float room = farthest;
        for (std::size_t beside = i + ends.size() - 2; beside <= i + ends.size() + 2; ++beside) {
            room = std::min(room, glm::distance(eye, ends[beside % ends.size()]));
        }
        if (room > mostRoom) {
            mostRoom = room;
            view.target = ends[i];
        }
    }
    return view;
}

Text shareText(double share) {
    return share > 0 && share < 0.01 ? Text::tr("under 1%") : Text::tr("{:.0f}%", 100 * share);
}

glm::vec3 standingOrigin(const Grid& grid, const Floor& floor) {
    return {grid.centre(floor.cell), std::min(floor.surface + bsp::standingHeight, floor.ceiling - bsp::eyeHeight - 2)};
}

} // namespace squall::weather
