#pragma once

#include "bsp/EntityState.h"
#include "bsp/Geometry.h"
#include "bsp/Map.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace squall::bsp {

/// An entity that shows a studio or alias model, from the start or once it is fired.
struct ModelUse {
    /// An index in Map::entities().
    std::uint32_t entity = 0;
    std::string_view file;
    std::int32_t body = 0;
    /// The size of the stand-in, should the file be missing.
    Box placeholder;
};

/// In the order of Map::entities().
std::vector<ModelUse> findModelUses(const Map& map);

/// Adds the entity to Map::modelEntities, and its state to Map::spawnStates. `modelIndex` is in Map::meshModels, and
/// that model has the keys of the entity's animations. The brush entities must have spawned.
void spawnModelEntity(Map& map, const ModelUse& use, std::uint32_t modelIndex);

/// Gives one of Map::modelEntities a new pose, and works out its bounds and the clusters that it touches there.
void moveModelEntity(const Map& map, EntityStates& states, std::uint32_t modelEntity, const Pose& pose);

} // namespace squall::bsp
