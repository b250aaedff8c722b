#include "bsp/assets/Placeholders.h"
#include "bsp/assets/SpriteFile.h"
#include "bsp/game/BeamSpawn.h"
#include "bsp/game/Spawn.h"
#include "bsp/load/LoadContext.h"
#include "bsp/vfs/Mount.h"

#include <unordered_map>

namespace squall::bsp {
namespace {

Sprite findSprite(LoadContext& context, std::string_view name) {
    const std::optional<Palette>& palette = context.map.lightingModel.palette;
    const std::optional<File> file = context.files.find(name);
    Sprite sprite;
    AssetLookup lookup;
    const bool isFound = lookup.read(file, [&](std::string_view bytes) {
        context.spend(file->where(), bytes.size() * sizeof(Rgba));
        sprite = readSprite(file->where(), bytes, palette ? &*palette : nullptr);
    });
    lookup.report(context, AssetKind::Sprite, name);
    return isFound ? sprite : placeholderSprite();
}

} // namespace

void loadSprites(LoadContext& context) {
    Map& map = context.map;
    std::unordered_map<std::string, std::uint32_t> spriteByName;
    const auto spriteNamed = [&](std::string_view name) {
        const auto [known, isNew] = spriteByName.try_emplace(searchKey(name), map.sprites.size());
        if (isNew) {
            map.sprites.push_back(findSprite(context, name));
        }
        return known->second;
    };
    for (std::uint32_t i = 0; i < map.entities().size(); ++i) {
        const Entity& entity = map.entities()[i];
        if (const std::optional<SpriteState> state = spawnSprite(map, entity)) {
            constexpr int noDissipation = 14;
            map.spriteEntities.push_back(
                {i, spriteNamed(entity.value("model")), entity.integer("renderfx") == noDissipation});
            map.spawnStates.sprites.push_back(*state);
        }
    }
    for (SpawnedBeam& beam : spawnBeams(map)) {
        beam.entity.sprite = spriteNamed(map.entities()[beam.entity.entity].value("texture"));
        map.beamEntities.push_back(std::move(beam.entity));
        map.spawnStates.beams.push_back(beam.state);
    }
}

} // namespace squall::bsp
