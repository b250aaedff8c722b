#include "bsp/logic/Rig.h"

#include "bsp/Validation.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <utility>

namespace squall::bsp {

Rig::Rig(Stage& stage) : stage_(stage) {
    const Map& map = stage.map();
    std::vector<const Actor*> parents;
    parents.reserve(map.entities().size());
    for (const Entity& entity : map.entities()) {
        parents.push_back(stage.first(stage.names().find(entity.value("movewith"))));
    }
    for (const std::unique_ptr<Actor>& actor : stage.actors()) {
        const Parts& parts = actor->parts();
        if (!parts.brush && !parts.sprite) {
            continue;
        }
        Piece piece{actor.get(), dynamic_cast<const MovingActor*>(actor.get()), {actor->home().origin}, carriersOf(*actor, parents)};
        const EntityClass entityClass = classOf(map, map.entities()[actor->index()]);
        if (parts.brush) {
            piece.start = startingPlacement(map, map.brushEntities[*parts.brush], entityClass, stage.spawnNames());
        }
        if (piece.mover != nullptr || !piece.carriers.empty() || entityClass.mover != Mover::None) {
            pieces_.push_back(std::move(piece));
        }
    }
}

bool Rig::update() {
    EntityStates& states = stage_.states();
    bool hasMoved = false;
    for (const Piece& piece : pieces_) {
        const Parts& parts = piece.actor->parts();
        const Pose pose = placeOf(piece).pose;
        if (!parts.brush) {
            states.sprites[*parts.sprite].origin = pose.origin;
        } else if (!(pose == states.brushes[*parts.brush].pose)) {
            moveBrushEntity(stage_.map(), states, *parts.brush, pose);
            hasMoved = true;
        }
    }
    return hasMoved;
}

std::vector<MoverPlace> Rig::places() const {
    std::vector<MoverPlace> places;
    for (const Piece& piece : pieces_) {
        if (piece.actor->parts().brush) {
            const Place place = placeOf(piece);
            places.push_back({piece.actor->index(), place.pose.origin, place.angles});
        }
    }
    return places;
}

std::vector<Rig::Carrier> Rig::carriersOf(const Actor& actor, const std::vector<const Actor*>& parents) {
    constexpr std::size_t maxAncestors = 8;
    std::vector<const Actor*> line{&actor};
    std::vector<Carrier> carriers;
    for (const Actor* parent = parents[actor.index()];
         parent != nullptr && line.size() <= maxAncestors && std::ranges::find(line, parent) == line.end();
         parent = parents[parent->index()]) {
        line.push_back(parent);
        if (const auto* mover = dynamic_cast<const MovingActor*>(parent)) {
            carriers.push_back({mover, mover->placement()});
        }
    }
    return carriers;
}

Rig::Place Rig::placeOf(const Piece& piece) {
    const Placement own = piece.mover != nullptr ? piece.mover->placement() : piece.start;
    Place place{own.pose(), own.angles};
    for (const Carrier& carrier : piece.carriers) {
        if (const Placement now = carrier.mover->placement(); now != carrier.start) {
            const Pose from = carrier.start.pose();
            const Pose to = now.pose();
            place.pose = {to.rotation * glm::transpose(from.rotation) * place.pose.rotation,
                          clampedToLimit(to.toWorld(from.toModel(place.pose.origin)))};
            place.angles += now.angles - carrier.start.angles;
        }
    }
    return place;
}

} // namespace squall::bsp
