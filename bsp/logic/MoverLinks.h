#pragma once

#include "bsp/Geometry.h"
#include "bsp/game/Movers.h"
#include "bsp/logic/Edict.h"
#include "bsp/logic/Level.h"
#include "bsp/logic/Logic.h"
#include "bsp/logic/MovingEdict.h"

#include <glm/vec3.hpp>

#include <vector>

namespace squall::bsp {

/// Writes the movers' places into the entity states, with the brushes, sprites and models that Spirit's key "movewith"
/// ties to them.
class MoverLinks {
public:
    explicit MoverLinks(Level& level);

    /// Returns whether a brush entity has moved.
    bool update();
    std::vector<MoverPlace> places() const;

private:
    /// A mover that carries others, and where it stood when the map started.
    struct Carrier {
        const MovingEdict* mover = nullptr;
        Placement start;
    };

    struct Piece {
        const Edict* edict = nullptr;
        /// Null for a piece that does not move by itself.
        const MovingEdict* mover = nullptr;
        Placement start;
        /// The nearest first.
        std::vector<Carrier> carriers;
    };

    struct Place {
        Pose pose;
        glm::vec3 angles{0};
    };

    static std::vector<Carrier> carriersOf(const Edict& edict, const std::vector<const Edict*>& parents);
    static Place placeOf(const Piece& piece);
    /// Where the piece's carriers have taken something that started at `place`.
    static Place carried(Place place, const Piece& piece);

    Level& level_;
    std::vector<Piece> pieces_;
};

} // namespace squall::bsp
