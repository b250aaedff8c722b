#pragma once

#include "bsp/logic/Edict.h"
#include "bsp/logic/Level.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace squall::bsp {

/// The player, as far as the logic knows one: a standing box that touches and uses things.
class PlayerTouch {
public:
    explicit PlayerTouch(Level& level);

    void moveTo(glm::vec3 origin, bool jumps);
    /// Whether a move waits for the next step, which then needs the movers where they are.
    bool hasMoved() const { return hasMoved_; }
    /// Whether a step would touch nothing.
    bool isIdle() const { return !hasMoved_ && standsIn_.empty(); }
    /// Touches what lies on the way since the last step, and what the player stands in.
    void step();

    std::optional<std::uint32_t> usableFrom(glm::vec3 eye, glm::vec3 forward) const;

private:
    struct Touchable {
        Edict* edict = nullptr;
        bool isTouched = false;
    };

    struct Meeting {
        /// The share of the move after which it begins.
        float fraction = 0;
        Touchable* touchable = nullptr;
    };

    bool isInSight(const Edict& edict, glm::vec3 eye, glm::vec3 point) const;
    void sweep(glm::vec3 from, glm::vec3 to);
    std::optional<float> meets(const Edict& edict, glm::vec3 from, glm::vec3 to) const;

    Level& level_;
    std::vector<Touchable> touchables_;
    std::vector<const Edict*> usables_;
    std::vector<Meeting> meetings_;
    std::vector<Edict*> standsIn_;
    glm::vec3 from_{0};
    bool hasMoved_ = false;
};

} // namespace squall::bsp
