#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "bsp/Visibility.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace squall::weather {

/// What a client's rain can hit: the world, and the solid and water entities that the server sends it.
class Obstacles {
public:
    /// Starts with every such entity, as if there were no PVS. The map and the states must outlive this.
    Obstacles(const bsp::Map& map, const bsp::EntityStates& states);

    /// Takes the entities as they are now: call it again after they change. The states must outlive this.
    void setEntities(const bsp::EntityStates& states);

    /// Keeps only the entities in the PVS of a player with this origin. Allocates nothing after the first call, and
    /// is quick while the cluster stays the same.
    void seeFrom(glm::vec3 playerOrigin);

    const bsp::Map& map() const { return *map_; }
    const bsp::EntityStates& entities() const { return *states_; }
    const bsp::Pvs& pvs() const { return pvs_; }
    bool liquidsStopRain() const { return liquidsStopRain_; }
    /// solids() and waters() are indices in Map::brushEntities.
    std::span<const std::uint32_t> solids() const { return solids_; }
    std::span<const std::uint32_t> waters() const { return waters_; }
    /// A quick test that rules out most points, which saves a walk down the tree.
    bool mayBeInWorldWater(glm::vec3 point) const { return point.z <= worldWaterTop_; }

private:
    void collect();

    const bsp::Map* map_;
    const bsp::EntityStates* states_;
    bool liquidsStopRain_;
    float worldWaterTop_ = std::numeric_limits<float>::lowest();
    bsp::EyeClusters eye_;
    bsp::Pvs pvs_;
    std::vector<std::uint32_t> solids_;
    std::vector<std::uint32_t> waters_;
};

} // namespace squall::weather
