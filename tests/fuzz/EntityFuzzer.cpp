// Fuzzes entity text and what is read from it, game descriptions, and the rewriting of a map's entity lump.

#include "bsp/assets/Wad.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/disk/EntityLump.h"
#include "bsp/disk/MapFile.h"
#include "bsp/game/Spawn.h"
#include "bsp/vfs/GameInfo.h"
#include "tests/fuzz/Fuzzing.h"

using namespace squall;
using namespace squall::bsp;
using namespace squall::test;

namespace {

void readEntities(std::string_view bytes) {
    const EntityText parsed = parseEntities(bytes);
    std::size_t end = 0;
    for (const Entity& entity : parsed.entities) {
        require(end <= entity.textBegin && entity.textBegin < entity.textEnd && entity.textEnd <= parsed.text.size());
        end = entity.textEnd;
        wadNames(entity.value("wad"));
        displayText(entity.value("message"));
    }
    for (const Game game : {Game::HalfLife, Game::Quake2}) {
        // Every entity gets the one model, which is a single leaf.
        Map map{.game = game, .entityText = parsed, .leaves = {Leaf()}, .models = {Model()}};
        const EntitiesByName named = entitiesByName(map);
        for (std::uint32_t entity = 0; entity < map.entities().size(); ++entity) {
            spawnSprite(map, map.entities()[entity]);
            spawnBrushEntity(map, {entity, 0}, named);
            require(std::isfinite(glm::length(map.spawnStates.brushes.back().pose.toWorld(glm::vec3(1)))));
        }
    }
}

void rewriteEntities(std::string_view bytes) {
    constexpr std::string_view text = "{\n\"classname\" \"worldspawn\"\n}\n";
    std::string rewritten;
    try {
        rewritten = replaceEntityLump("map", bytes, text);
    } catch (const Error&) {
        return;
    }
    const MapFile before("map", bytes);
    const MapFile after("map", rewritten);
    require(readEntityLump("map", rewritten) == text);
    for (auto lump = static_cast<int>(Lump::Planes); lump <= static_cast<int>(Lump::FaceInfos); ++lump) {
        require(before.lump(static_cast<Lump>(lump)) == after.lump(static_cast<Lump>(lump)));
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    readEntities(bytes);
    readBaseGames(bytes.substr(0, 4096));
    rewriteEntities(bytes);
    return 0;
}
