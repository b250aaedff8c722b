#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "bsp/Trace.h"
#include "bsp/game/EntityClass.h"
#include "bsp/game/Player.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace squall::viewer {

/// A standing player, approximated with point traces and positioned by the eye. The map and the states must outlive it.
class Body {
public:
    /// The eye's height above the floor.
    static constexpr float eyeLevel = bsp::standingHeight + bsp::eyeHeight;

    Body(const bsp::Map& map, const bsp::EntityStates& states);

    /// Call after an entity has become solid or passable. A change of pose needs no call.
    void findSolids();

    /// Whether a point is inside the map and outside everything solid but doors.
    bool isFree(glm::vec3 point) const;
    /// Where a line from a free point first meets something solid, else its end.
    glm::vec3 reach(glm::vec3 from, glm::vec3 to) const;
    /// Whether the player is swimming or on a ladder, and so does not fall.
    bool floats(glm::vec3 eye) const;
    bool isSubmerged(glm::vec3 point) const;

    /// Moves by up to half the player's radius, sliding along walls. Doors give way, since in the game they would open.
    glm::vec3 slide(glm::vec3 eye, glm::vec2 step) const;
    /// The eye's height when standing on the floor below, if that is at most `drop` under the feet.
    std::optional<float> standingHeight(glm::vec3 eye, float drop) const;
    /// The brush entity that the player stands on, in Map::brushEntities.
    std::optional<std::uint32_t> carrier(glm::vec3 eye) const;
    /// The greatest height that the eye can rise to under the ceiling, looking no further than `rise`.
    float highest(glm::vec3 eye, float rise) const;

private:
    bsp::Trace traceWalls(glm::vec3 from, glm::vec3 to) const;
    bsp::Trace traceDown(glm::vec3 from, float toHeight) const;

    const bsp::Map& map_;
    const bsp::EntityStates& states_;
    /// The role of each of Map::brushEntities.
    std::vector<bsp::Role> roles_;
    /// Indices in Map::brushEntities. The walls are the solids other than doors.
    std::vector<std::uint32_t> solids_;
    std::vector<std::uint32_t> walls_;
    std::vector<std::uint32_t> ladders_;
};

} // namespace squall::viewer
