#include "weather/systems/Obstacles.h"

#include "bsp/game/GameRules.h"
#include "bsp/game/Player.h"

#include <algorithm>

namespace squall::weather {

using bsp::Contents;

Obstacles::Obstacles(const bsp::Map& map, const bsp::EntityStates& states)
    : map_(&map), states_(&states), liquidsStopRain_(bsp::rulesOf(map).liquidsStopRain) {
    collect();
    for (const bsp::Leaf& leaf : map.leaves) {
        if (leaf.contents == Contents::Water) {
            worldWaterTop_ = std::max(worldWaterTop_, leaf.bounds.max.z + 1);
        }
    }
}

void Obstacles::setEntities(const bsp::EntityStates& states) {
    states_ = &states;
    collect();
}

void Obstacles::seeFrom(glm::vec3 playerOrigin) {
    const bsp::EyeClusters eye = bsp::eyeClusters(*map_, playerOrigin + glm::vec3(0, 0, bsp::eyeHeight));
    if (eye != eye_) {
        eye_ = eye;
        pvs_.read(*map_, eye);
        collect();
    }
}

void Obstacles::collect() {
    solids_.clear();
    waters_.clear();
    for (std::uint32_t index = 0; index < map_->brushEntities.size(); ++index) {
        const bsp::BrushState& state = states_->brushes[index];
        const bool isWater = liquidsStopRain_ ? bsp::isLiquid(state.contents) : state.contents == Contents::Water;
        if ((isWater || bsp::stopsTrace(state.contents)) && state.isSentToClient && pvs_.hasAny(state.clusters)) {
            (isWater ? waters_ : solids_).push_back(index);
        }
    }
}

} // namespace squall::weather
