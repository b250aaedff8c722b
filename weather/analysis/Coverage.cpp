#include "weather/analysis/Coverage.h"

#include "bsp/base/Parallel.h"
#include "bsp/game/Player.h"
#include "weather/analysis/Heights.h"
#include "weather/analysis/ParticleJudge.h"
#include "weather/systems/buzer/Birth.h"
#include "weather/systems/buzer/Simulation.h"

#include <algorithm>

namespace squall::weather {
namespace {

/// Copies what only the survey knows to floors on another grid.
void copyReach(const Survey& survey, Floors& floors) {
    const float step = survey.grid().cellSize;
    for (Floor& floor : floors.all) {
        const glm::vec3 origin = standingOrigin(floors.grid, floor);
        for (const glm::vec2 offset : {glm::vec2(0), {step, 0}, {-step, 0}, {0, step}, {0, -step}}) {
            if (const Floor* const known = survey.floors().under(origin + glm::vec3(offset, 0))) {
                floor.isReached = known->isReached;
                floor.isOutdoors = survey.openAir() == OpenAir::Glazed ? floor.isSkylit : floor.isOutdoors;
                break;
            }
        }
    }
}

class DripJudge {
public:
    DripJudge(const bsp::Map& map, const Weather& weather, const Profile& profile)
        : weather_(weather), profile_(profile), obstacles_(map, map.spawnStates) {}

    bool isWetIndoors(const Floor& floor, glm::vec3 /*origin*/) const {
        return isRainedOnIndoors(floor, weather_.height) && profile_.showsMode(weather_.mode);
    }

    /// Follows the drip whose path leads to this floor.
    CoverageKind kindAt(const Floor& floor, glm::vec3 origin) {
        const CoverageKind unborn = floor.isOutdoors ? CoverageKind::NeverBorn : CoverageKind::Sheltered;
        if (weather_.height <= floor.surface || !profile_.showsMode(weather_.mode)) {
            return unborn;
        }
        const glm::vec3 velocity(weather_.windX, weather_.windY, -weather_.fallSpeed());
        const float seconds = (weather_.height - floor.surface) / weather_.fallSpeed();
        const glm::vec3 start(glm::vec2(origin) - glm::vec2(velocity) * seconds, weather_.height);
        obstacles_.seeFrom(origin);
        const Birth birth = decideBirth(obstacles_, profile_, start, velocity);
        const float head = std::min(floor.surface + 2 * bsp::standingHeight, floor.ceiling);
        if (birth.fate == Fate::OverWorldWater) {
            return birth.trace.end.z <= head ? CoverageKind::LostOverWater : CoverageKind::Sheltered;
        }
        if (!birth.isBorn()) {
            return unborn;
        }
        if (birth.deathHeight > head) {
            return CoverageKind::Sheltered;
        }
        const bool showsRing =
            birth.fate == Fate::MakesRing && birth.deathHeight >= floor.z && !restsOnLanding(weather_, profile_);
        return showsRing ? CoverageKind::Rings : CoverageKind::Wet;
    }

private:
    const Weather& weather_;
    const Profile& profile_;
    Obstacles obstacles_;
};

template <typename Judge>
CoverageCell classify(Judge& judge, const Floors& all, std::size_t cell) {
    const std::span<const Floor> floors = all.in(cell);
    if (floors.empty()) {
        return {};
    }
    for (const Floor& floor : floors) {
        if (judge.isWetIndoors(floor, standingOrigin(all.grid, floor))) {
            return {CoverageKind::Indoors, true, floor.surface};
        }
    }
    const auto highestReached = std::ranges::find_if(floors, &Floor::isReached);
    const Floor& floor = highestReached == floors.end() ? floors.front() : *highestReached;
    return {judge.kindAt(floor, standingOrigin(all.grid, floor)), floor.isReached, floor.surface};
}

template <typename MakeJudge>
std::optional<Coverage> coverageBy(const MakeJudge& makeJudge, const Survey& survey, float cellSize,
                                   const std::stop_token& stop) {
    const Grid grid = cellSize == surveyCellSize ? survey.grid() : gridOverFloors(survey.map(), cellSize);
    std::optional<Floors> ownFloors;
    if (grid != survey.grid()) {
        ownFloors = findFloors(survey.map(), survey.extent(), grid, stop);
        copyReach(survey, *ownFloors);
    }

    Coverage coverage{grid, std::vector<CoverageCell>(grid.size())};
    parallelFor(grid.height, [&](std::size_t row) {
        auto judge = makeJudge();
        for (std::size_t cell = row * grid.width; cell < (row + 1) * grid.width && !stop.stop_requested(); ++cell) {
            coverage.cells[cell] = classify(judge, ownFloors ? *ownFloors : survey.floors(), cell);
        }
    });
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(coverage));
}

} // namespace

double Coverage::share(CoverageKind kind) const {
    const auto reached = std::ranges::count_if(cells, &CoverageCell::isReached);
    const auto ofKind =
        std::ranges::count_if(cells, [kind](const CoverageCell& cell) { return cell.isReached && cell.kind == kind; });
    return reached == 0 ? 0 : static_cast<double>(ofKind) / static_cast<double>(reached);
}

std::optional<Coverage> computeCoverage(const Survey& survey, const Weather& weather, const Profile& profile,
                                        float cellSize, const std::stop_token& stop) {
    return coverageBy([&] { return DripJudge(survey.map(), weather, profile); }, survey, cellSize, stop);
}

std::optional<Coverage> computeCoverage(const Survey& survey, std::span<const Emitter> emitters, float cellSize,
                                        const std::stop_token& stop) {
    return coverageBy([&] { return ParticleJudge(survey.map(), emitters); }, survey, cellSize, stop);
}

} // namespace squall::weather
