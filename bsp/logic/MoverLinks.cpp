#include "bsp/logic/MoverLinks.h"

#include "bsp/Validation.h"
#include "bsp/game/ModelSpawn.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <utility>

namespace squall::bsp {

MoverLinks::MoverLinks(Level& level) : level_(level) {
    const Map& map = level.map();
    std::vector<const Edict*> parents;
    parents.reserve(level.entities().size());
    for (const Entity& entity : level.entities()) {
        parents.push_back(level.first(level.names().find(entity.value("movewith"))));
    }
    for (const std::unique_ptr<Edict>& edict : level.edicts()) {
        const Parts& parts = edict->parts();
        if (!parts.brush && !parts.sprite && !parts.model) {
            continue;
        }
        Piece piece{edict.get(),
                    dynamic_cast<const MovingEdict*>(edict.get()),
                    {edict->home().origin},
                    carriersOf(*edict, parents)};
        const EntityClass entityClass = classOf(map, level.entities()[edict->index()]);
        if (parts.brush) {
            piece.start = startingPlacement(map, map.brushEntities[*parts.brush], entityClass, level.spawnNames());
        }
        if (piece.mover != nullptr || !piece.carriers.empty() || entityClass.mover != Mover::None) {
            pieces_.push_back(std::move(piece));
        }
    }
}

bool MoverLinks::update() {
    EntityStates& states = level_.states();
    bool hasMoved = false;
    for (const Piece& piece : pieces_) {
        const Parts& parts = piece.edict->parts();
        if (parts.model) {
            const Pose pose = carried({level_.map().spawnStates.models[*parts.model].pose}, piece).pose;
            if (!(pose == states.models[*parts.model].pose)) {
                moveModelEntity(level_.map(), states, *parts.model, pose);
            }
        } else if (parts.sprite) {
            states.sprites[*parts.sprite].origin = placeOf(piece).pose.origin;
        } else if (const Pose pose = placeOf(piece).pose; !(pose == states.brushes[*parts.brush].pose)) {
            moveBrushEntity(level_.map(), states, *parts.brush, pose);
            hasMoved = true;
        }
    }
    return hasMoved;
}

std::vector<MoverPlace> MoverLinks::places() const {
    std::vector<MoverPlace> places;
    for (const Piece& piece : pieces_) {
        if (piece.edict->parts().brush) {
            const Place place = placeOf(piece);
            places.push_back({piece.edict->index(), place.pose.origin, place.angles});
        }
    }
    return places;
}

std::vector<MoverLinks::Carrier> MoverLinks::carriersOf(const Edict& edict, const std::vector<const Edict*>& parents) {
    constexpr std::size_t maxAncestors = 8;
    std::vector<const Edict*> line{&edict};
    std::vector<Carrier> carriers;
    for (const Edict* parent = parents[edict.index()];
         parent != nullptr && line.size() <= maxAncestors && std::ranges::find(line, parent) == line.end();
         parent = parents[parent->index()]) {
        line.push_back(parent);
        if (const auto* mover = dynamic_cast<const MovingEdict*>(parent)) {
            carriers.push_back({mover, mover->placement()});
        }
    }
    return carriers;
}

MoverLinks::Place MoverLinks::placeOf(const Piece& piece) {
    const Placement own = piece.mover != nullptr ? piece.mover->placement() : piece.start;
    return carried({own.pose(), own.angles}, piece);
}

MoverLinks::Place MoverLinks::carried(Place place, const Piece& piece) {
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
