// Fuzzes entity text, what is read from it and how it plays, game descriptions, and the rewriting of a map's entity
// lump.

#include "bsp/assets/Wad.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/disk/EntityLump.h"
#include "bsp/disk/MapFile.h"
#include "bsp/game/BeamSpawn.h"
#include "bsp/game/Spawn.h"
#include "bsp/logic/Logic.h"
#include "bsp/vfs/GameInfo.h"
#include "tests/fuzz/Fuzzing.h"

using namespace squall;
using namespace squall::bsp;
using namespace squall::test;

namespace {

void play(const Map& map) {
    EntityStates states = map.spawnStates;
    Logic logic(map, states, {.syntax = {"+-<>&", true}, .isDeathmatch = true, .listeners = {"rain"}});
    constexpr std::uint32_t turns = 30;
    for (std::uint32_t turn = 0; turn < turns && !map.entities().empty(); ++turn) {
        const auto index = static_cast<std::uint32_t>(turn % map.entities().size());
        const Entity& entity = map.entities()[index];
        logic.movePlayer(entityOrigin(entity), turn % 4 == 0);
        logic.fire(entity.value("targetname"));
        logic.use(logic.usableFrom(entityOrigin(entity), {1, 0, 0}).value_or(index));
        logic.advanceTo(turn * 0.1);
        logic.takeEvents();
    }
    for (const BrushState& brush : states.brushes) {
        require(std::isfinite(glm::length(brush.pose.toWorld(glm::vec3(1)))));
    }
}

void readEntities(std::string_view bytes) {
    const EntityText parsed = parseEntities(bytes);
    std::size_t end = 0;
    for (const Entity& entity : parsed.entities) {
        require(end <= entity.textBegin && entity.textBegin < entity.textEnd && entity.textEnd <= parsed.text.size());
        end = entity.textEnd;
        wadNames(entity.value("wad"));
        displayText(entity.value("message"));
    }
    for (const Game game : {Game::HalfLife, Game::Quake, Game::Quake2}) {
        // Every entity gets the one model, which is a single leaf.
        Map map{.game = game, .entityText = parsed, .leaves = {Leaf()}, .models = {Model()}, .sprites = {Sprite()}};
        map.spawnStates.lightStyles.resize(lightStyleCount);
        const EntitiesByName named = entitiesByName(map);
        for (std::uint32_t entity = 0; entity < map.entities().size(); ++entity) {
            if (const std::optional<SpriteState> sprite = spawnSprite(map, map.entities()[entity])) {
                map.spriteEntities.push_back({entity});
                map.spawnStates.sprites.push_back(*sprite);
            }
            spawnBrushEntity(map, {entity, 0}, named);
            require(std::isfinite(glm::length(map.spawnStates.brushes.back().pose.toWorld(glm::vec3(1)))));
        }
        for (const SpawnedBeam& beam : spawnBeams(map)) {
            map.beamEntities.push_back(beam.entity);
            map.spawnStates.beams.push_back(beam.state);
        }
        play(map);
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
