#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "bsp/game/Player.h"
#include "weather/checks/CheckContext.h"

#include <algorithm>
#include <map>

namespace squall::weather {
namespace {

/// A smaller entity is a lamp or a beam, not a roof.
constexpr float smallestRoofArea = 64 * 64;
constexpr std::size_t spotsPerRoof = 16;
constexpr std::size_t viewersPerCluster = 8;
/// Bounds the work for a hostile map.
constexpr std::size_t maxSightLines = 1 << 18;

/// A point at a player's height that only a brush entity keeps dry. Rain through leaves or a grating looks right.
struct DrySpot {
    glm::vec3 point;
    std::int32_t cluster;
};

using SpotsByRoof = std::map<std::int32_t, std::vector<DrySpot>>;

template <typename Item>
void thinOut(std::vector<Item>& items, std::size_t most) {
    if (items.size() > most) {
        for (std::size_t i = 0; i < most; ++i) {
            items[i] = items[(2 * i + 1) * items.size() / (2 * most)];
        }
        items.resize(most);
    }
}

SpotsByRoof findDrySpots(const Survey& survey, float height) {
    SpotsByRoof roofs;
    for (const Floor& place : survey.places()) {
        const glm::vec3 point = standingOrigin(survey.grid(), place);
        if (place.roof >= 0 && !place.isOutdoors && place.ceiling <= height &&
            !bsp::traceWorld(survey.map(), {glm::vec2(point), height}, point).hit()) {
            roofs[place.roof].push_back({point, bsp::clusterAt(survey.map(), point)});
        }
    }
    std::erase_if(roofs, [&](const auto& roof) {
        return static_cast<float>(roof.second.size()) * survey.grid().cellArea() < smallestRoofArea;
    });
    for (auto& [roof, spots] : roofs) {
        thinOut(spots, spotsPerRoof);
    }
    return roofs;
}

std::map<std::int32_t, std::vector<glm::vec3>> viewersByCluster(const Survey& survey) {
    std::map<std::int32_t, std::vector<glm::vec3>> viewers;
    for (const Floor& place : survey.places()) {
        const glm::vec3 origin = standingOrigin(survey.grid(), place);
        viewers[bsp::clusterAt(survey.map(), origin + glm::vec3(0, 0, bsp::eyeHeight))].push_back(origin);
    }
    for (auto& [cluster, origins] : viewers) {
        thinOut(origins, viewersPerCluster);
    }
    return viewers;
}

class LeakFinder {
public:
    LeakFinder(const bsp::Map& map, const Weather& weather) : weather_(weather), obstacles_(map, map.spawnStates) {}

    std::optional<Viewpoint> find(std::span<const glm::vec3> origins, std::span<const DrySpot> spots,
                                  const bsp::Pvs& pvs) {
        for (const DrySpot& spot : spots) {
            for (const glm::vec3 origin : pvs.has(spot.cluster) ? origins : origins.first(0)) {
                if (++sightLines_ <= maxSightLines && seesDripsAt(origin, spot.point)) {
                    return Viewpoint{origin, spot.point};
                }
            }
        }
        return std::nullopt;
    }

private:
    bool seesDripsAt(glm::vec3 origin, glm::vec3 point) {
        const glm::vec3 offset = glm::abs(point - origin);
        if (std::max(offset.x, offset.y) > std::abs(weather_.distance)) {
            return false;
        }
        obstacles_.seeFrom(origin);
        const auto isClearFrom = [&](glm::vec3 from) {
            return !bsp::trace(obstacles_.map(), obstacles_.entities(), obstacles_.solids(), from, point).hit();
        };
        return isClearFrom(origin + glm::vec3(0, 0, bsp::eyeHeight)) &&
               isClearFrom({glm::vec2(point), weather_.height});
    }

    Weather weather_;
    Obstacles obstacles_;
    std::size_t sightLines_ = 0;
};

} // namespace

void checkRoofs(CheckContext& context) {
    if (!context.isRainBorn()) {
        return;
    }
    const bsp::Map& map = context.map;
    const Weather weather = context.received(std::nullopt);
    const SpotsByRoof roofs = findDrySpots(context.survey, weather.height);
    if (roofs.empty()) {
        return;
    }

    std::map<std::int32_t, Viewpoint> leaks;
    LeakFinder finder(map, weather);
    bsp::Pvs pvs;
    for (const auto& [cluster, origins] : viewersByCluster(context.survey)) {
        pvs.read(map, cluster);
        for (const auto& [roof, spots] : roofs) {
            if (context.stop.stop_requested() || pvs.isEverything()) {
                break;
            }
            if (!leaks.contains(roof) && !pvs.hasAny(map.spawnStates.brushes[roof].clusters)) {
                if (const std::optional<Viewpoint> view = finder.find(origins, spots, pvs)) {
                    leaks.emplace(roof, *view);
                }
            }
        }
    }
    for (const auto& [roof, view] : leaks) {
        const bsp::Entity& entity = map.entities()[map.brushEntities[roof].entity];
        const Text message =
            Text::tr("A player at {} sees drips fall through the {} at {}: it is out of sight from there, so the "
                     "server does not send it and it stops nothing. Make this roof part of the world.",
                     placeText(view.origin), excerpt(entity.className()),
                     placeText(map.spawnStates.brushes[roof].bounds.centre()));
        context.report(Problem::LeakyRoof, message).viewpoint = view;
    }
}

} // namespace squall::weather
