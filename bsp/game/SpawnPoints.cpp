#include "bsp/game/SpawnPoints.h"

#include "bsp/Trace.h"
#include "bsp/Validation.h"
#include "bsp/Visibility.h"
#include "bsp/game/EntityClass.h"
#include "bsp/game/Player.h"

#include <algorithm>
#include <limits>

namespace squall::bsp {
namespace {

/// Ranks the places where a player appears, the best lowest. Nothing for any other entity.
std::optional<int> spawnRank(const Map& map, const Entity& entity) {
    const PlayerSpawn kind = entity.has("origin") ? classOf(map, entity).playerSpawn : PlayerSpawn::None;
    if (kind == PlayerSpawn::None) {
        return std::nullopt;
    }
    // In Quake II a named start is for those who come from another level.
    return kind == PlayerSpawn::Start && entity.value("targetname").empty() ? 0 : static_cast<int>(kind);
}

/// Calls visit(leaf) for each leaf of the world that has these contents.
template <typename Visit>
void visitLeaves(const Map& map, Child child, ContentsSet contents, const Visit& visit) {
    while (!isLeaf(child)) {
        visitLeaves(map, map.nodes[child].children[0], contents, visit);
        child = map.nodes[child].children[1];
    }
    if (const Leaf& leaf = map.leaves[leafIndex(child)]; contents.has(leaf.contents)) {
        visit(leaf);
    }
}

/// The origin of a player on the floor below the middle of the largest empty leaf.
glm::vec3 openPlace(const Map& map) {
    glm::vec3 best = map.world().bounds.centre();
    float bestRoom = -1;
    visitLeaves(map, map.world().root, {Contents::Empty}, [&](const Leaf& leaf) {
        const glm::vec3 size = leaf.bounds.max - leaf.bounds.min;
        const float room = size.x * size.y * size.z;
        if (room > bestRoom && contentsAt(map, leaf.bounds.centre()) == Contents::Empty) {
            best = leaf.bounds.centre();
            bestRoom = room;
        }
    });
    const Trace down = traceWorld(map, best, {best.x, best.y, map.world().bounds.min.z - 1}, allButEmpty);
    if (down.hit() && !down.startsSolid) {
        best.z = std::min(best.z, down.end.z + standingHeight);
    }
    return best;
}

std::optional<glm::vec3> nearestPointIn(const Map& map, ContentsSet contents, glm::vec3 point) {
    if (contents.has(contentsAt(map, point))) {
        return point;
    }
    std::optional<glm::vec3> nearest;
    const auto consider = [&](glm::vec2 place) {
        const glm::vec3 candidate(glm::round(place), point.z);
        if ((!nearest || glm::distance(candidate, point) < glm::distance(*nearest, point)) &&
            contents.has(contentsAt(map, candidate))) {
            nearest = candidate;
        }
    };
    visitLeaves(map, map.world().root, contents, [&](const Leaf& leaf) {
        if (point.z < leaf.bounds.min.z || point.z > leaf.bounds.max.z) {
            return;
        }
        // The margin keeps clear of walls. A slanted leaf fills only part of its box, so a grid is tried too.
        const glm::vec2 size = glm::vec2(leaf.bounds.max - leaf.bounds.min);
        const glm::vec2 margin = glm::min(size * 0.5F, 8.0F);
        const glm::vec2 low = glm::vec2(leaf.bounds.min) + margin;
        const glm::vec2 high = glm::vec2(leaf.bounds.max) - margin;
        consider(glm::clamp(glm::vec2(point), low, high));
        constexpr int steps = 4;
        for (int y = 0; y <= steps; ++y) {
            for (int x = 0; x <= steps; ++x) {
                consider(glm::mix(low, high, glm::vec2(x, y) / float{steps}));
            }
        }
    });
    return nearest;
}

} // namespace

SpawnPoint findStart(const Map& map) {
    const Entity* best = nullptr;
    int bestRank = std::numeric_limits<int>::max();
    for (const Entity& entity : map.entities()) {
        const std::optional<int> rank = spawnRank(map, entity);
        // Mappers leave unused starts in the void. One that rests on the floor is still good.
        if (rank && *rank < bestRank && isCoordinate(entity.vector("origin")) &&
            !stopsTrace(contentsAt(map, entity.vector("origin") + glm::vec3(0, 0, 1)))) {
            best = &entity;
            bestRank = *rank;
        }
    }
    return best != nullptr ? SpawnPoint{best->vector("origin"), entityAngles(*best).y} : SpawnPoint{openPlace(map)};
}

bool looksLikeDeathmatch(const Map& map) {
    const auto count = [&map](PlayerSpawn kind) {
        return std::ranges::count_if(map.entities(),
                                     [&](const Entity& one) { return classOf(map, one).playerSpawn == kind; });
    };
    const auto spawns = count(PlayerSpawn::Deathmatch);
    return (spawns > 1 || (spawns == 1 && count(PlayerSpawn::Start) == 0)) && !hasRole(map, Role::LevelChange);
}

std::optional<glm::vec3> leakFreePointNear(const Map& map, glm::vec3 point) {
    const std::optional<glm::vec3> empty = nearestPointIn(map, {Contents::Empty}, point);
    return empty ? empty
                 : nearestPointIn(map,
                                  {Contents::Sky, Contents::SolidSky, Contents::Water, Contents::Slime, Contents::Lava},
                                  point);
}

} // namespace squall::bsp
