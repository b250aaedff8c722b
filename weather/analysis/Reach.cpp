#include "weather/analysis/Reach.h"

#include "bsp/Trace.h"
#include "bsp/game/EntityClass.h"
#include "bsp/game/Player.h"

#include <algorithm>
#include <set>

namespace squall::weather {
namespace {

/// The height of a crouching jump.
constexpr float jumpHeight = 63;

/// The longest leap, in cells. A leap also carries the walk through a door, whose own cells have no floor.
constexpr int longestLeap = 4;
static_assert(longestLeap <= Grid::gap, "A leap must not cross the cells that a grid leaves out");
constexpr float narrowestLift = 40;
/// Bounds the work for a hostile map's ladders and lifts.
constexpr std::size_t maxLiftCells = 1 << 22;

constexpr std::array<glm::ivec2, 9> around{
    {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

/// Points at which a player is meant to be.
std::vector<glm::vec3> findEntries(const bsp::Map& map) {
    std::set<std::string_view> teleportExits;
    for (const bsp::Entity& entity : map.entities()) {
        if (!entity.value("target").empty() && bsp::classOf(map, entity).teleports) {
            teleportExits.insert(entity.value("target"));
        }
    }

    std::vector<glm::vec3> entries;
    for (const bsp::Entity& entity : map.entities()) {
        if (entity.has("origin") &&
            (teleportExits.contains(entity.value("targetname")) || bsp::classOf(map, entity).marksPlayerPlace)) {
            entries.push_back(entity.vector("origin"));
        }
    }
    return entries;
}

/// The height to which an entity can take a player, if it is a ladder or a lift.
std::optional<float> liftTop(const bsp::Entity& entity, bsp::Lift lift, const bsp::Box& box) {
    constexpr float longestRise = 512;
    const glm::vec3 size = box.max - box.min;
    const bool isWide = std::min(size.x, size.y) >= narrowestLift;
    if (lift == bsp::Lift::ToHeight) {
        return box.max.z + std::max(0.0F, entity.number("height"));
    }
    if (lift == bsp::Lift::Slides && isWide) {
        return box.max.z + size.z - std::min(0.0F, entity.number("lip"));
    }
    if (lift == bsp::Lift::Pushes || (lift == bsp::Lift::Carries && isWide)) {
        return box.max.z + longestRise;
    }
    return std::nullopt;
}

class Walk {
public:
    Walk(const bsp::Map& map, Floors& floors) : map_(map), floors_(floors), grid_(floors.grid) {
        for (const Floor& floor : floors.all) {
            climbs_.push_back(floor.surface + (floor.isSteep ? bsp::stepHeight : jumpHeight));
        }
        for (std::uint32_t index = 0; index < map.brushEntities.size(); ++index) {
            const bsp::BrushState& state = map.spawnStates.brushes[index];
            const bsp::Entity& entity = map.entities()[map.brushEntities[index].entity];
            const bsp::EntityClass entityClass = bsp::classOf(map, entity);
            isFixed_.push_back(entityClass.role == bsp::Role::Wall && !entity.has("targetname"));
            if (isFixed_.back() && bsp::stopsTrace(state.contents)) {
                walls_.push_back(index);
            } else if (const std::optional<float> top = liftTop(entity, entityClass.lift, state.bounds)) {
                addLift(state.bounds, *top);
            }
        }
    }

    /// The point's own cell may have its centre in a wall, so its neighbours are tried too.
    void enterAt(glm::vec3 point) {
        const std::optional<std::size_t> home = grid_.indexAt(point);
        if (!home) {
            return;
        }
        point.z += 8; // Pickups and teleport exits lie right on the floor.
        for (const glm::ivec2 offset : around) {
            for (const Floor& floor : floors_.at(grid_.cellOf(*home) + offset)) {
                if (floor.z <= point.z && point.z < floor.ceiling &&
                    !bsp::traceWorld(map_, point, {grid_.centre(floor.cell), point.z}).hit()) {
                    reach(floor);
                    return;
                }
            }
        }
    }

    /// Spreads from the entry points to every floor that can be reached. Returns false if there was nowhere to start.
    bool spread(const std::stop_token& stop) {
        for (std::size_t next = 0; next < reached_.size() && !stop.stop_requested(); ++next) {
            const Floor& from = *reached_[next];
            passHatches(from);
            for (const glm::ivec2 direction : std::span(around).subspan(1)) {
                const int steps = direction.x == 0 || direction.y == 0 ? longestLeap : 1;
                for (int step = 1; step <= steps; ++step) {
                    if (moveTo(from, grid_.cellOf(from.cell) + direction * step)) {
                        break;
                    }
                }
            }
        }
        return !reached_.empty();
    }

private:
    std::size_t indexOf(const Floor& floor) const { return static_cast<std::size_t>(&floor - floors_.all.data()); }

    void reach(const Floor& floor) {
        if (!floor.isReached) {
            floors_.all[indexOf(floor)].isReached = true;
            reached_.push_back(&floor);
        }
    }

    void addLift(const bsp::Box& box, float top) {
        const glm::vec2 last(grid_.width - 1, grid_.height - 1);
        const auto cellNear = [&](glm::vec2 point) {
            return glm::ivec2(glm::clamp(grid_.positionOf(point), glm::vec2(0), last));
        };
        const glm::ivec2 from = cellNear(glm::vec2(box.min) - grid_.cellSize);
        const glm::ivec2 to = cellNear(glm::vec2(box.max) + grid_.cellSize);
        for (int y = from.y; y <= to.y; ++y) {
            for (int x = from.x; x <= to.x && liftCells_ < maxLiftCells; ++x, ++liftCells_) {
                for (const Floor& floor : floors_.at({x, y})) {
                    if (floor.ceiling > box.min.z && floor.z <= top) {
                        float& climb = climbs_[indexOf(floor)];
                        climb = std::max(climb, top + jumpHeight);
                    }
                }
            }
        }
    }

    /// Reaches the floors beyond a floor or a ceiling that can open or break.
    void passHatches(const Floor& from) {
        for (const Floor& to : floors_.in(from.cell)) {
            const bool isDown = to.z < from.z;
            const std::int32_t hatch = isDown ? from.brushEntity : from.roof;
            if (hatch >= 0 && !isFixed_[hatch] && hatch == (isDown ? to.roof : to.brushEntity) &&
                to.z <= climbs_[indexOf(from)]) {
                reach(to);
            }
        }
    }

    /// True if the cell has a floor on much the same level, so that there is nothing to leap over.
    bool moveTo(const Floor& from, glm::ivec2 cell) {
        bool hasLevelFloor = false;
        for (const Floor& to : floors_.at(cell)) {
            const float level = std::max(from.z, to.z);
            const float ceiling = std::min(from.ceiling, to.ceiling);
            if (to.z > climbs_[indexOf(from)] || ceiling - level < leastHeadroom) {
                continue;
            }
            hasLevelFloor = hasLevelFloor || to.z >= from.z - jumpHeight;
            const float highest = std::min(ceiling - leastHeadroom / 2, std::max(level, climbs_[indexOf(from)]) + 8);
            if (!to.isReached && (isClear(from, to, level + leastHeadroom / 2) || isClear(from, to, highest))) {
                reach(to);
            }
        }
        return hasLevelFloor;
    }

    bool isClear(const Floor& from, const Floor& to, float z) const {
        return !bsp::trace(map_, map_.spawnStates, walls_, {grid_.centre(from.cell), z}, {grid_.centre(to.cell), z},
                           bsp::stopsPlayer)
                    .hit();
    }

    const bsp::Map& map_;
    Floors& floors_;
    const Grid& grid_;
    /// For each floor, the highest floor beside it that a player can get onto.
    std::vector<float> climbs_;
    /// For each brush entity, whether it is a wall that nothing can open or remove.
    std::vector<bool> isFixed_;
    std::vector<std::uint32_t> walls_;
    std::vector<const Floor*> reached_;
    std::size_t liftCells_ = 0;
};

} // namespace

void markReachedFloors(const bsp::Map& map, Floors& floors, const std::stop_token& stop) {
    Walk walk(map, floors);
    for (const glm::vec3 entry : findEntries(map)) {
        walk.enterAt(entry);
    }
    if (!walk.spread(stop)) {
        for (Floor& floor : floors.all) {
            floor.isReached = true;
        }
    }
}

} // namespace squall::weather
