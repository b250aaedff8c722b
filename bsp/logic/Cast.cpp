#include "bsp/logic/Cast.h"

#include "bsp/game/Spawn.h"
#include "bsp/logic/Stage.h"

#include <vector>

namespace squall::bsp {
namespace {

class Unplayed : public Actor {
public:
    explicit Unplayed(const Casting& casting) : Actor(casting) {
        const EntityClass& entityClass = casting.entityClass;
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

std::vector<Parts> partsOfEntities(const Map& map) {
    std::vector<Parts> parts(map.entities().size());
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

std::unique_ptr<Actor> castActor(const Casting& casting) {
    if (casting.entityClass.play.behaviour == Behaviour::Weather || isLeftOut(casting.stage.map(), casting.entity)) {
        return std::make_unique<Actor>(casting);
    }
    for (const auto cast : {castSwitch, castWiring, castTrigger, castWaypoint}) {
        if (std::unique_ptr<Actor> actor = cast(casting)) {
            return actor;
        }
    }
    for (const auto cast : {castWall, castDoor, castButton, castPlatform, castTrain, castRotor}) {
        if (std::unique_ptr<Actor> actor = casting.parts.brush ? cast(casting) : nullptr) {
            return actor;
        }
    }
    return std::make_unique<Unplayed>(casting);
}

} // namespace

void castActors(Stage& stage) {
    const Map& map = stage.map();
    const std::vector<Parts> parts = partsOfEntities(map);
    for (std::uint32_t index = 0; index < parts.size(); ++index) {
        const Entity& entity = map.entities()[index];
        stage.add(castActor({stage, index, entity, classOf(map, entity), parts[index]}));
    }
    linkDoors(stage);
    for (const std::unique_ptr<Actor>& actor : stage.actors()) {
        actor->start();
    }
}

} // namespace squall::bsp
