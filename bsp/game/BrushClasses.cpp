#include "bsp/game/BrushClasses.h"

#include "bsp/base/Encoding.h"
#include "bsp/game/EntityClass.h"

#include <map>

namespace squall::bsp {

std::vector<BrushClass> brushClassesOf(const Map& map) {
    std::map<std::string_view, BrushClass> byName;
    for (std::uint32_t index = 0; index < map.brushEntities.size(); ++index) {
        const Entity& entity = map.entities()[map.brushEntities[index].entity];
        const auto [at, isNew] = byName.try_emplace(entity.className());
        if (isNew) {
            at->second = {displayText(at->first), classOf(map, entity).drawing == Drawing::Guessed, {}, index};
        }
        const BrushState& state = map.spawnStates.brushes[index];
        const Treatment ifSent = stopsTrace(state.contents) ? Treatment::Solid : Treatment::Passable;
        ++at->second.counts[static_cast<std::size_t>(state.isSentToClient ? ifSent : Treatment::Hidden)];
    }
    std::vector<BrushClass> classes;
    classes.reserve(byName.size());
    for (auto& [name, brushClass] : byName) {
        classes.push_back(std::move(brushClass));
    }
    return classes;
}

} // namespace squall::bsp
