#include "bsp/base/Encoding.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Text.h"
#include "bsp/game/EntityClass.h"
#include "bsp/game/Spawn.h"
#include "bsp/load/LoadContext.h"

#include <charconv>

namespace squall::bsp {
void loadBrushEntities(LoadContext& context) {
    Map& map = context.map;
    const std::vector<Entity>& entities = map.entities();
    const EntitiesByName named = entitiesByName(map);
    std::size_t clusters = 0;
    for (std::uint32_t i = 0; i < entities.size(); ++i) {
        const Entity& entity = entities[i];
        const std::string_view modelName = entity.value("model");
        if (!modelName.starts_with('*') || classOf(map, entity).role == Role::World) {
            continue;
        }
        BrushEntity brushEntity{.entity = i};
        std::from_chars(modelName.data() + 1, modelName.data() + modelName.size(), brushEntity.model);
        if (brushEntity.model == 0 || brushEntity.model >= map.models.size()) {
            context.warn(
                Text::tr("Entity {} uses the brush model {}, which the map does not have.", i, displayText(modelName)));
            continue;
        }
        spawnBrushEntity(map, brushEntity, named);
        if ((clusters += map.spawnStates.brushes.back().clusters.size()) > limits::touchedLeaves) {
            context.refuse(
                Text::tr("The map's brush entities touch more than the limit of {} leaves.", limits::touchedLeaves));
        }

        context.advance(0.75F + 0.1F * static_cast<float>(i) / static_cast<float>(entities.size()));
    }
}

} // namespace squall::bsp
