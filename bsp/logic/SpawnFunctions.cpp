#include "bsp/logic/SpawnFunctions.h"

#include "bsp/game/Spawn.h"
#include "bsp/logic/Level.h"

#include <vector>

namespace squall::bsp {
namespace {

class Unplayed : public Edict {
public:
    explicit Unplayed(const SpawnArgs& args) : Edict(args) {
        const EntityClass& entityClass = args.entityClass;
        const bool isSent = parts().brush && brush().isSentToClient;
        const bool isModsVolume = entityClass.drawing == Drawing::Guessed && !isSent;
        if (entityClass.play.behaviour == Behaviour::NotPlayedTrigger || isModsVolume) {
            setContact(isSent ? Contact::Bump : Contact::Volume);
        }
    }

    void use(const Firing&) override { report(LogicEvent::Kind::NotPlayed); }

    void touch(bool enters) override {
        if (enters) {
            report(LogicEvent::Kind::NotPlayed);
        }
    }
};

std::vector<Parts> partsOfEntities(const Level& level) {
    const Map& map = level.map();
    std::vector<Parts> parts(level.entities().size());
    const auto note = [&](const auto& list, std::optional<std::uint32_t> Parts::* part) {
        for (std::uint32_t index = 0; index < list.size(); ++index) {
            parts[list[index].entity].*part = index;
        }
    };
    note(map.brushEntities, &Parts::brush);
    note(map.spriteEntities, &Parts::sprite);
    note(map.modelEntities, &Parts::model);
    note(map.beamEntities, &Parts::beam);
    return parts;
}

std::unique_ptr<Edict> spawnEdict(const SpawnArgs& args) {
    if (args.entityClass.play.behaviour == Behaviour::Weather || isLeftOut(args.level.map(), args.entity)) {
        return std::make_unique<Edict>(args);
    }
    for (const auto spawn : {spawnSwitch, spawnWiring, spawnTrigger, spawnWaypoint}) {
        if (std::unique_ptr<Edict> edict = spawn(args)) {
            return edict;
        }
    }
    for (const auto spawn : {spawnWall, spawnDoor, spawnButton, spawnPlatform, spawnTrain, spawnRotor}) {
        if (std::unique_ptr<Edict> edict = args.parts.brush ? spawn(args) : nullptr) {
            return edict;
        }
    }
    return std::make_unique<Unplayed>(args);
}

} // namespace

void spawnEdicts(Level& level) {
    const Map& map = level.map();
    const std::vector<Parts> parts = partsOfEntities(level);
    for (std::uint32_t index = 0; index < parts.size(); ++index) {
        const Entity& entity = level.entities()[index];
        level.add(spawnEdict({level, index, entity, classOf(map, entity), parts[index]}));
    }
    linkDoors(level);
    for (const std::unique_ptr<Edict>& edict : level.edicts()) {
        edict->start();
    }
}

} // namespace squall::bsp
