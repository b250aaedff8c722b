#include "viewer/navigation/Body.h"

#include "bsp/Visibility.h"
#include "bsp/game/Player.h"

#include <algorithm>

namespace squall::viewer {

namespace {

using bsp::stepHeight;
using bsp::stopsPlayer;
using bsp::walkableSlope;

constexpr float headroom = 8;

constexpr float diagonal = 0.70710678F;
constexpr std::array<glm::vec3, 8> compass{{{1, 0, 0},
                                            {0, 1, 0},
                                            {-1, 0, 0},
                                            {0, -1, 0},
                                            {diagonal, diagonal, 0},
                                            {-diagonal, diagonal, 0},
                                            {-diagonal, -diagonal, 0},
                                            {diagonal, -diagonal, 0}}};

constexpr float kneeLevel = stepHeight + 0.5F - Body::eyeLevel;
/// The heights, relative to the eye, at which the body traces for walls.
constexpr std::array feelerLevels{0.0F, -15.0F, -30.0F, kneeLevel};

} // namespace

Body::Body(const bsp::Map& map, const bsp::EntityStates& states) : map_(map), states_(states) {
    for (std::uint32_t index = 0; index < map.brushEntities.size(); ++index) {
        roles_.push_back(bsp::classOf(map, map.entities()[map.brushEntities[index].entity]).role);
        if (roles_.back() == bsp::Role::Ladder) {
            ladders_.push_back(index);
        }
    }
    findSolids();
}

void Body::findSolids() {
    solids_.clear();
    walls_.clear();
    for (std::uint32_t index = 0; index < roles_.size(); ++index) {
        if (states_.brushes[index].contents == bsp::Contents::Solid) {
            solids_.push_back(index);
            if (roles_[index] != bsp::Role::Door) {
                walls_.push_back(index);
            }
        }
    }
}

bsp::Trace Body::traceWalls(glm::vec3 from, glm::vec3 to) const {
    return bsp::trace(map_, states_, walls_, from, to, stopsPlayer);
}

bool Body::isFree(glm::vec3 point) const {
    return !traceWalls(point, point).startsSolid;
}

glm::vec3 Body::reach(glm::vec3 from, glm::vec3 to) const {
    return bsp::trace(map_, states_, solids_, from, to, stopsPlayer).end;
}

bool Body::floats(glm::vec3 eye) const {
    // A swimmer rises until the knees are out.
    const glm::vec3 knees = eye + glm::vec3(0, 0, kneeLevel);
    const bool swims =
        isSubmerged(knees) && (isSubmerged(eye - glm::vec3(0, 0, 16)) || !standingHeight(eye, stepHeight));
    const bsp::Box self =
        bsp::widened({eye - glm::vec3(0, 0, eyeLevel - bsp::playerRadius), eye}, bsp::playerRadius + 1);
    return swims ||
           std::ranges::any_of(ladders_, [&](std::uint32_t i) { return states_.brushes[i].bounds.touches(self); });
}

bool Body::isSubmerged(glm::vec3 point) const {
    return isLiquid(surroundings(map_, states_, point));
}

glm::vec3 Body::slide(glm::vec3 eye, glm::vec2 step) const {
    glm::vec3 moved = traceWalls(eye, eye + glm::vec3(step, 0)).end;
    for (const float level : feelerLevels) {
        for (const glm::vec3 direction : compass) {
            const glm::vec3 from = moved + glm::vec3(0, 0, level);
            const glm::vec3 tip = from + direction * bsp::playerRadius;
            const bsp::Trace touch = traceWalls(from, tip);
            const glm::vec3 away(touch.normal.x, touch.normal.y, 0);
            if (touch.normal.z < walkableSlope && glm::dot(away, away) > 0.01F) {
                const glm::vec3 push = away * (glm::dot(touch.end - tip, away) / glm::dot(away, away));
                moved = traceWalls(moved, moved + push).end;
            }
        }
    }
    return moved;
}

bsp::Trace Body::traceDown(glm::vec3 from, float toHeight) const {
    const glm::vec3 to(from.x, from.y, toHeight);
    const bsp::Trace withDoors = bsp::trace(map_, states_, solids_, from, to, stopsPlayer);
    return withDoors.startsSolid ? traceWalls(from, to) : withDoors;
}

std::optional<float> Body::standingHeight(glm::vec3 eye, float drop) const {
    const float lowest = eye.z - eyeLevel - drop;
    std::optional<float> height;
    const auto standOn = [&](const bsp::Trace& floor) {
        if (floor.hit() && !floor.startsSolid) {
            height = std::max(height.value_or(floor.end.z + eyeLevel), floor.end.z + eyeLevel);
        }
    };
    // This trace starts at the eye, so that a camera that was flown close to the floor stands up.
    standOn(traceWalls(eye, {eye.x, eye.y, lowest}));
    for (const glm::vec3 direction : compass) {
        const bsp::Trace floor =
            traceDown(eye + direction * (bsp::playerRadius - 1) + glm::vec3(0, 0, kneeLevel), lowest);
        if (floor.normal.z >= walkableSlope) {
            standOn(floor);
        }
    }
    return height;
}

std::optional<std::uint32_t> Body::carrier(glm::vec3 eye) const {
    const bsp::Trace floor = traceDown(eye + glm::vec3(0, 0, kneeLevel), eye.z - eyeLevel - 1);
    return floor.brushEntity >= 0 && !floor.startsSolid ? std::optional<std::uint32_t>(floor.brushEntity)
                                                        : std::nullopt;
}

float Body::highest(glm::vec3 eye, float rise) const {
    const glm::vec3 top = eye + glm::vec3(0, 0, rise + headroom);
    return std::max(eye.z, traceWalls(eye, top).end.z - headroom);
}

} // namespace squall::viewer
