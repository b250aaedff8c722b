#include "viewer/navigation/Vantage.h"

#include "bsp/Trace.h"
#include "bsp/Validation.h"
#include "bsp/Visibility.h"
#include "bsp/game/EntityClass.h"
#include "bsp/game/Player.h"
#include "viewer/navigation/Body.h"
#include "viewer/navigation/Outlook.h"
#include "viewer/navigation/Viewpoints.h"
#include "weather/analysis/Survey.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <utility>

namespace squall::viewer {

namespace {

/// A view with this score is kept without a search for a better one.
constexpr float goodScore = 0.44F;
/// A poorer view is kept if it has this share of the best one's score.
constexpr float nearlyAsGood = 0.75F;

/// The trust in a place that is a walk from a marked one, and in one that players may not reach.
constexpr float walkedTrust = 0.9F;
constexpr float strayTrust = 0.5F;

/// An eye from which to look.
struct Place {
    glm::vec3 eye{0};
    /// How likely it is that players come here, from 0 to 1. It scales the scores.
    float trust = 1;
    float promise = 0;
};

/// How many places get a look all round, and how many of those views get a close one.
struct Effort {
    std::size_t places;
    std::size_t views;
};

/// At most `count` of the items, evenly spread.
template <typename Item>
std::vector<Item> sampleOf(std::span<const Item> items, std::size_t count) {
    count = std::min(count, items.size());
    std::vector<Item> sample;
    for (std::size_t i = 0; i < count; ++i) {
        sample.push_back(items[i * items.size() / count]);
    }
    return sample;
}

/// The eye of a player who stands on the floor below a point, if there is room.
std::optional<glm::vec3> eyeOver(const Body& body, glm::vec3 point) {
    constexpr float longestDrop = 512;
    const glm::vec3 floor = body.reach(point, point - glm::vec3(0, 0, longestDrop));
    const glm::vec3 head = floor + glm::vec3(0, 0, 2 * bsp::standingHeight - 1);
    if (point.z - floor.z > longestDrop - 1 || body.reach(floor, head) != head) {
        return std::nullopt;
    }
    return glm::vec3(floor.x, floor.y, std::round(floor.z) + Body::eyeLevel);
}

/// The eyes at the spawn points and the pickups.
std::vector<glm::vec3> markedEyes(const bsp::Map& map, const Body& body) {
    constexpr std::size_t most = 96;
    std::vector<glm::vec3> origins;
    for (const bsp::Entity& entity : map.entities()) {
        if (entity.has("origin") && bsp::classOf(map, entity).marksPlayerPlace &&
            bsp::isCoordinate(entity.vector("origin"))) {
            origins.push_back(entity.vector("origin"));
        }
    }
    std::vector<glm::vec3> eyes;
    for (const glm::vec3 origin : sampleOf<glm::vec3>(origins, most)) {
        if (const std::optional<glm::vec3> eye = eyeOver(body, origin + glm::vec3(0, 0, 1))) {
            eyes.push_back(*eye);
        }
    }
    return eyes;
}

/// The eyes of a player who walks straight on from this one, in each of eight directions.
std::vector<glm::vec3> eyesAround(const Body& body, glm::vec3 start) {
    constexpr float longestWalk = 1024;
    std::vector<glm::vec3> eyes;
    for (int yaw = 0; yaw < 360; yaw += 45) {
        const glm::vec3 end = body.reach(start, start + Camera{.yaw = static_cast<float>(yaw)}.axes()[0] * longestWalk);
        for (const float share : {0.4F, 0.85F}) {
            if (const std::optional<glm::vec3> eye = eyeOver(body, glm::mix(start, end, share))) {
                eyes.push_back(*eye);
            }
        }
    }
    return eyes;
}

/// About `count` points just over the world's floors, spread by area.
std::vector<glm::vec3> floorPoints(const bsp::Map& map, int count) {
    struct Ground {
        std::span<const glm::vec3> corners;
        float area;
    };
    std::vector<Ground> grounds;
    double total = 0;
    for (const bsp::Face& face : map.world().faces.of(map.faces)) {
        if (face.plane.normal.z >= bsp::walkableSlope &&
            (face.surface == bsp::SurfaceType::Lit || face.surface == bsp::SurfaceType::Unlit)) {
            const std::span corners = face.vertices.of(map.vertices);
            const bsp::Box box = bsp::boundsOf(corners);
            // A plain around the map must not take all the points.
            const glm::vec2 size = glm::min(glm::vec2(box.max - box.min), 384.0F);
            grounds.push_back({corners, size.x * size.y});
            total += grounds.back().area;
        }
    }
    std::vector<glm::vec3> points;
    double due = 0.5;
    for (const auto& [corners, area] : grounds) {
        due += area > 0 ? count * (area / total) : 0;
        glm::vec3 middle(0);
        for (const glm::vec3 corner : corners) {
            middle += corner / static_cast<float>(corners.size());
        }
        for (std::size_t i = 0; due >= 1 && i <= corners.size(); ++i, --due) {
            points.push_back((i == 0 ? middle : glm::mix(middle, corners[i - 1], 0.6F)) + glm::vec3(0, 0, 1));
        }
        due -= std::floor(due);
    }
    return points;
}

/// Removes the strays that are in the room which is shown as the sky.
void dropSkyRoom(const bsp::Map& map, std::vector<Place>& places) {
    if (!map.sky.room) {
        return;
    }
    bsp::Pvs pvs;
    pvs.read(map, bsp::clusterAt(map, *map.sky.room));
    std::erase_if(places, [&](const Place& place) {
        return place.trust <= strayTrust && (pvs.isEverything() ? !bsp::traceWorld(map, place.eye, *map.sky.room).hit()
                                                                : pvs.has(bsp::clusterAt(map, place.eye)));
    });
}

/// Whether there seems to be a straight walk between two eyes: nothing in the way, and ground under the middle.
bool isWalk(const bsp::Map& map, glm::vec3 from, glm::vec3 to) {
    const glm::vec3 knees = to - glm::vec3(0, 0, Body::eyeLevel - bsp::stepHeight);
    const glm::vec3 middle = (from + to) / 2.0F;
    return !bsp::traceWorld(map, from, knees, bsp::stopsPlayer).hit() &&
           bsp::traceWorld(map, middle, middle - glm::vec3(0, 0, Body::eyeLevel + bsp::standingHeight),
                           bsp::allButEmpty)
               .hit();
}

/// Adds the eyes to the places. Finding all that players reach takes a survey, so trust spreads instead from the places
/// along straight walks, which leaves out most roofs and scenery.
void addByWalks(const bsp::Map& map, std::span<const glm::vec3> eyes, std::vector<Place>& places) {
    struct Stray {
        glm::vec3 eye;
        /// Each failed try shortens it, which saves most of the traces.
        float longestWalk = 2048;
    };
    std::vector<Stray> strays;
    for (const glm::vec3 eye : eyes) {
        strays.push_back({eye});
    }
    for (std::size_t i = 0; i < places.size(); ++i) {
        const glm::vec3 from = places[i].eye;
        std::vector<Stray> left;
        for (Stray stray : strays) {
            const float distance = glm::length(glm::vec2(stray.eye - from));
            const float mostRise = std::min(24 + 0.2F * distance, 160.0F);
            if (distance <= stray.longestWalk && std::abs(stray.eye.z - from.z) <= mostRise) {
                if (isWalk(map, from, stray.eye)) {
                    places.push_back({stray.eye, walkedTrust});
                    continue;
                }
                stray.longestWalk = std::clamp(1.5F * distance, 288.0F, stray.longestWalk);
            }
            left.push_back(stray);
        }
        strays = std::move(left);
    }
    for (const Stray& stray : strays) {
        places.push_back({stray.eye, strayTrust});
    }
}

/// Places all over a map, found without a survey.
std::vector<Place> likelyPlaces(const bsp::Map& map, glm::vec3 start) {
    constexpr int floorCount = 256;
    const Body body(map, map.spawnStates);
    std::vector<Place> places{{eyeOver(body, start).value_or(start)}};
    for (const std::vector<glm::vec3>& eyes : {markedEyes(map, body), eyesAround(body, places.front().eye)}) {
        for (const glm::vec3 eye : eyes) {
            places.push_back({eye});
        }
    }
    std::vector<glm::vec3> eyes;
    for (const glm::vec3 point : floorPoints(map, floorCount)) {
        if (const std::optional<glm::vec3> eye = eyeOver(body, point)) {
            eyes.push_back(*eye);
        }
    }
    addByWalks(map, eyes, places);
    dropSkyRoom(map, places);
    return places;
}

/// The most promising places, kept apart so that they are not all in one yard.
std::vector<Place> shortlist(Outlook& outlook, std::vector<Place> places, std::size_t count) {
    for (Place& place : places) {
        place.promise = std::sqrt(place.trust) * outlook.promiseOf(place.eye);
    }
    std::vector<Place> chosen;
    std::vector<float> merits(places.size());
    std::ranges::transform(places, merits.begin(), &Place::promise);
    while (chosen.size() < count) {
        const auto best = std::ranges::max_element(merits);
        if (best == merits.end() || *best <= 0) {
            break;
        }
        chosen.push_back(places[best - merits.begin()]);
        for (std::size_t i = 0; i < places.size(); ++i) {
            const float apart = glm::distance(places[i].eye, chosen.back().eye);
            merits[i] = std::min(merits[i], places[i].promise * apart / (apart + 192));
        }
    }
    return chosen;
}

/// `held` if it is good or nothing is much better, else the best view from the places.
Camera bestView(Outlook& outlook, const Camera& held, const std::function<std::vector<Place>()>& findPlaces,
                Effort effort) {
    const float heldScore = outlook.scoreOf(held);
    if (heldScore >= goodScore) {
        return held;
    }
    std::vector<std::pair<ScoredView, float>> views;
    for (const Place& place : shortlist(outlook, findPlaces(), effort.places)) {
        views.emplace_back(outlook.bestFrom(place.eye), place.trust);
    }
    std::ranges::stable_sort(views, std::greater(), [](const auto& view) { return view.first.score * view.second; });
    views.resize(std::min(views.size(), effort.views));

    ScoredView best{held, heldScore / nearlyAsGood};
    for (const auto& [view, trust] : views) {
        if (const float score = trust * outlook.scoreOf(view.camera); score > best.score) {
            best = {view.camera, score};
        }
    }
    best.camera.horizontalFov = held.horizontalFov;
    return best.camera;
}

} // namespace

Camera openingCamera(const bsp::Map& map, const std::optional<weather::Weather>& weather) {
    const Camera start = startCamera(map);
    Outlook outlook(map, map.spawnStates, weather);
    const Camera best =
        bestView(outlook, start, [&] { return likelyPlaces(map, start.eye); }, {.places = 28, .views = 8});
    if (!weather || best == start) {
        return best;
    }
    // Weather that shows poorly everywhere is no reason to leave a good start.
    Outlook dry(map, map.spawnStates);
    const auto weatherShare = [&](const Camera& camera) { return outlook.scoreOf(camera) / dry.scoreOf(camera); };
    return dry.scoreOf(start) >= goodScore && weatherShare(start) >= nearlyAsGood * weatherShare(best) ? start : best;
}

Camera cameraInWeather(const weather::Survey& survey, const weather::Weather& weather, const Camera& current) {
    const bsp::Map& map = survey.map();
    const auto findPlaces = [&] {
        const Body body(map, map.spawnStates);
        std::vector<weather::Floor> floors = sampleOf(survey.places(), 512);
        std::ranges::copy(sampleOf(survey.outdoors(), 512), std::back_inserter(floors));
        std::vector<Place> places;
        for (const weather::Floor& floor : floors) {
            if (const std::optional<glm::vec3> eye = eyeOver(body, {survey.grid().centre(floor.cell), floor.z + 1})) {
                places.push_back({*eye, floor.isReached ? 1 : strayTrust});
            }
        }
        dropSkyRoom(map, places);
        return places;
    };
    Outlook outlook(map, map.spawnStates, weather);
    return bestView(outlook, current, findPlaces, {.places = 96, .views = 24});
}

} // namespace squall::viewer
