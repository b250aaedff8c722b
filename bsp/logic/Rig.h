#pragma once

#include "bsp/Geometry.h"
#include "bsp/game/Movers.h"
#include "bsp/logic/Actor.h"
#include "bsp/logic/Logic.h"
#include "bsp/logic/MovingActor.h"
#include "bsp/logic/Stage.h"

#include <glm/vec3.hpp>

#include <vector>

namespace squall::bsp {

/// Writes the movers' places into the entity states, with the brushes and sprites that Spirit's key "movewith" ties
/// to them.
class Rig {
public:
    explicit Rig(Stage& stage);

    /// Returns whether a brush entity has moved.
    bool update();
    std::vector<MoverPlace> places() const;

private:
    /// A mover that carries others, and where it stood when the map started.
    struct Carrier {
        const MovingActor* mover = nullptr;
        Placement start;
    };

    struct Piece {
        const Actor* actor = nullptr;
        /// Null for a piece that does not move by itself.
        const MovingActor* mover = nullptr;
        Placement start;
        /// The nearest first.
        std::vector<Carrier> carriers;
    };

    struct Place {
        Pose pose;
        glm::vec3 angles{0};
    };

    static std::vector<Carrier> carriersOf(const Actor& actor, const std::vector<const Actor*>& parents);
    static Place placeOf(const Piece& piece);

    Stage& stage_;
    std::vector<Piece> pieces_;
};

} // namespace squall::bsp
