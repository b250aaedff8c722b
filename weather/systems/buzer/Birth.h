#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "bsp/Trace.h"
#include "bsp/Visibility.h"
#include "weather/model/Profile.h"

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

enum class Fate : std::uint8_t {
    /// StartsInSolid, OverWorldWater and StartsUnderWater give no drip.
    StartsInSolid,
    OverWorldWater,
    /// The water's top is above the start.
    StartsUnderWater,
    Lands,
    MakesRing
};

struct Birth {
    Fate fate = Fate::StartsInSolid;
    /// The height at which the drip dies. It is valid only if the drip is born.
    float deathHeight = 0;
    /// The game's trace, which need not follow the drip's path.
    bsp::Trace trace;
    /// The water entity that gives the ring, in Map::brushEntities; else -1.
    std::int32_t water = -1;

    bool isBorn() const { return fate == Fate::Lands || fate == Fate::MakesRing; }
};

/// The game's one decision about a drip. `velocity` is its x and y speed and, as z, minus Weather::fallSpeed.
/// Allocates nothing, and may run on any number of threads.
Birth decideBirth(const Obstacles& obstacles, const Profile& profile, glm::vec3 start, glm::vec3 velocity);

/// Decides as decideBirth does, but with a trace along the drip's true path, for comparison.
Birth decideTrueBirth(const Obstacles& obstacles, const Profile& profile, glm::vec3 start, glm::vec3 velocity);

} // namespace squall::weather
