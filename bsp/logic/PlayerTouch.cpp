#include "bsp/logic/PlayerTouch.h"

#include "bsp/Trace.h"
#include "bsp/Validation.h"
#include "bsp/game/Player.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace squall::bsp {
namespace {

/// A part of a move, as shares of its length.
struct Stretch {
    float enter = 0;
    float leave = 1;

    bool isEmpty() const { return enter > leave; }

    /// The part in which a distance that starts at `start`, and changes by `slope` over the move, is not negative.
    Stretch where(float start, float slope) const {
        if (slope == 0) {
            return start >= 0 ? *this : Stretch{1, 0};
        }
        return slope > 0 ? Stretch{std::max(enter, -start / slope), leave}
                         : Stretch{enter, std::min(leave, -start / slope)};
    }
};

/// A box, given by half its size, that moves along a straight line.
struct BoxSweep {
    glm::vec3 start;
    glm::vec3 path;
    glm::vec3 half;

    Stretch through(const Box& box) const {
        Stretch stretch;
        for (int axis = 0; axis < 3; ++axis) {
            stretch = stretch.where(start[axis] + half[axis] - box.min[axis], path[axis])
                          .where(box.max[axis] + half[axis] - start[axis], -path[axis]);
        }
        return stretch;
    }

    /// Moves each plane of a model's tree out by the box's reach, which errs only beside a sharp slanted edge.
    bool hitsBrush(const Map& map, Child child, const Pose& pose, Stretch stretch) const {
        if (stretch.isEmpty() || isLeaf(child)) {
            return !stretch.isEmpty() && map.leaves[leafIndex(child)].contents != Contents::Empty;
        }
        const Node& node = map.nodes[child];
        const glm::vec3 normal = pose.rotation * node.plane.normal;
        const float reach = glm::dot(glm::abs(normal), half);
        const float distance = glm::dot(normal, start - pose.origin) - node.plane.distance;
        const float slope = glm::dot(normal, path);
        return hitsBrush(map, node.children[0], pose, stretch.where(reach + distance, slope)) ||
               hitsBrush(map, node.children[1], pose, stretch.where(reach - distance, -slope));
    }
};

} // namespace

PlayerTouch::PlayerTouch(Level& level) : level_(level) {
    for (const std::unique_ptr<Edict>& edict : level.edicts()) {
        if (edict->contact() != Contact::None) {
            touchables_.push_back({edict.get()});
        }
        if (edict->isUsable()) {
            usables_.push_back(edict.get());
        }
    }
    meetings_.reserve(touchables_.size());
    standsIn_.reserve(touchables_.size());
}

void PlayerTouch::moveTo(glm::vec3 origin, bool jumps) {
    if (!isCoordinate(origin)) {
        return;
    }
    if (jumps || !level_.player) {
        from_ = origin;
    }
    level_.player = origin;
    hasMoved_ = true;
}

void PlayerTouch::step() {
    if (std::exchange(hasMoved_, false)) {
        sweep(std::exchange(from_, *level_.player), *level_.player);
        return;
    }
    std::erase_if(standsIn_, [](const Edict* edict) { return edict->isRemoved(); });
    for (Edict* edict : standsIn_) {
        if (!edict->isRemoved()) {
            edict->touch(false);
        }
    }
}

std::optional<std::uint32_t> PlayerTouch::usableFrom(glm::vec3 eye, glm::vec3 forward) const {
    constexpr float reach = 96;
    // The game's cone, of about 45 degrees to each side.
    float bestAim = 0.7F;
    if (!isCoordinate(eye) || !isCoordinate(forward) || glm::length(forward) == 0) {
        return std::nullopt;
    }
    forward = glm::normalize(forward);
    const EntityStates& states = level_.states();
    std::optional<std::uint32_t> best;
    for (const Edict* edict : usables_) {
        const Box& bounds = states.brushes[*edict->parts().brush].bounds;
        const auto nearestTo = [&](glm::vec3 point) { return glm::min(glm::max(point, bounds.min), bounds.max); };
        const float distance = glm::distance(eye, nearestTo(eye));
        if (!edict->isUsable() || distance > reach) {
            continue;
        }
        const Stretch seen = BoxSweep{eye, forward * reach, glm::vec3(0)}.through(bounds);
        const glm::vec3 point = nearestTo(eye + forward * (seen.isEmpty() ? distance : seen.enter * reach));
        // What lies on the line of sight goes before all else, the nearest first.
        const float aim = seen.isEmpty() ? glm::dot(forward, point - eye) / std::max(glm::distance(point, eye), 1.0F)
                                         : 2 - seen.enter;
        if (aim > bestAim && isInSight(*edict, eye, point)) {
            bestAim = aim;
            best = edict->index();
        }
    }
    return best;
}

bool PlayerTouch::isInSight(const Edict& edict, glm::vec3 eye, glm::vec3 point) const {
    // A button often lies flush with its wall, or a little inside it.
    constexpr float slack = 4;
    const EntityStates& states = level_.states();
    const auto isClear = [&](const Trace& trace) { return glm::distance(trace.end, point) <= slack; };
    for (std::uint32_t brush = 0; brush < states.brushes.size(); ++brush) {
        const BrushState& state = states.brushes[brush];
        if (brush != edict.parts().brush && stopsTrace(state.contents) && !state.bounds.contains(point) &&
            !BoxSweep{eye, point - eye, glm::vec3(0)}.through(state.bounds).isEmpty() &&
            !isClear(traceBrushEntity(level_.map(), states, brush, eye, point))) {
            return false;
        }
    }
    return isClear(traceWorld(level_.map(), eye, point));
}

void PlayerTouch::sweep(glm::vec3 from, glm::vec3 to) {
    meetings_.clear();
    standsIn_.clear();
    for (Touchable& touchable : touchables_) {
        if (const std::optional<float> fraction = meets(*touchable.edict, from, to)) {
            meetings_.push_back({*fraction, &touchable});
        } else {
            touchable.isTouched = false;
        }
    }
    std::ranges::sort(meetings_, {}, [](const Meeting& one) { return std::tuple(one.fraction, one.touchable); });
    for (const Meeting& meeting : meetings_) {
        Edict& edict = *meeting.touchable->edict;
        const bool enters = !std::exchange(meeting.touchable->isTouched, meets(edict, to, to).has_value());
        const bool isBump = edict.contact() == Contact::Bump;
        if (meeting.touchable->isTouched && !isBump) {
            standsIn_.push_back(&edict);
        }
        if (!edict.isRemoved() && (enters || !isBump || from != to)) {
            edict.touch(enters);
        }
    }
}

std::optional<float> PlayerTouch::meets(const Edict& edict, glm::vec3 from, glm::vec3 to) const {
    // A solid stops the player just short of itself.
    const float margin = edict.contact() == Contact::Bump ? 2 : 0;
    const BoxSweep box{from, to - from, glm::vec3(playerRadius, playerRadius, standingHeight) + margin};
    const Map& map = level_.map();
    const std::uint32_t brush = *edict.parts().brush;
    const BrushState& state = level_.states().brushes[brush];
    const bool isField = edict.contact() == Contact::Field;
    const Stretch stretch = box.through(isField ? edict.field() : state.bounds);
    const bool isMet =
        edict.contact() != Contact::None && !stretch.isEmpty() &&
        (isField || box.hitsBrush(map, map.models[map.brushEntities[brush].model].root, state.pose, stretch));
    return isMet ? std::optional(stretch.enter) : std::nullopt;
}

} // namespace squall::bsp
