#pragma once

#include "bsp/Entity.h"
#include "bsp/EntityState.h"
#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "bsp/game/EntityClass.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace squall::bsp {

/// The first entity with each targetname.
using EntitiesByName = std::unordered_map<std::string_view, const Entity*>;

EntitiesByName entitiesByName(const Map& map);

/// A pose as the games keep it, with angles that are not wrapped.
struct Placement {
    glm::vec3 origin{0};
    glm::vec3 angles{0};

    Pose pose() const { return {rotationFromAngles(angles), origin}; }

    bool operator==(const Placement&) const = default;
};

/// The two ends of a mover's way: a door shut and open, a button out and in, or a lift at the top and the bottom.
struct Travel {
    Placement built;
    Placement moved;
};

/// A key's number within limits::coordinate. The games take 0 for a missing key.
float numberOr(const Entity& entity, std::string_view key, float ifZero);

/// The change of pitch, yaw and roll for each degree that the entity turns.
glm::vec3 turningAxis(const Entity& entity, const EntityClass& entityClass);

Travel travelOf(const Map& map, const BrushEntity& brushEntity, const EntityClass& entityClass);

/// A train's origin, relative to the point of its path at which it stands.
glm::vec3 trainOffset(const Map& map, const BrushEntity& brushEntity, const EntityClass& entityClass);

/// The angles of a track train that heads this way. It is built facing west.
glm::vec3 trackTrainAngles(glm::vec3 ahead, bool staysLevel);

/// Where a brush entity stands when the map starts: doors may start open, lifts down, and trains at their first stop.
Placement startingPlacement(const Map& map, const BrushEntity& brushEntity, const EntityClass& entityClass,
                            const EntitiesByName& named);

/// Replaces `clusters` with those that the box touches, sorted.
void findClusters(const Map& map, const Box& box, std::vector<std::int32_t>& clusters);

/// Gives one of Map::brushEntities a new pose, and works out its bounds and the clusters that it touches there.
void moveBrushEntity(const Map& map, EntityStates& states, std::uint32_t brushEntity, const Pose& pose);

} // namespace squall::bsp
