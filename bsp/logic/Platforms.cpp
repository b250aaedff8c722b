#include "bsp/logic/Level.h"
#include "bsp/logic/MovingEdict.h"
#include "bsp/logic/SpawnFunctions.h"

#include <algorithm>

namespace squall::bsp {
namespace {

/// A lift rests at the bottom. One that has a name starts at the top, and stays there until it is fired.
class Platform : public MovingEdict {
public:
    explicit Platform(const SpawnArgs& args)
        : MovingEdict(args), travel_(travelFor(args)), speed_(args.speed()), toggles_(args.has(&SpawnFlags::toggles)),
          isHeld_(args.isNamed()), phase_(isHeld_ ? Phase::Away : Phase::AtRest) {
        if (!toggles_) {
            setContact(Contact::Field, shaft());
        }
    }

    void use(const Firing& firing) override {
        if (toggles_ ? !switches(firing.type, phase_ == Phase::AtRest) : !isHeld_) {
            return;
        }
        isHeld_ = false;
        if (phase_ == Phase::Away) {
            descend();
        } else if (phase_ == Phase::AtRest) {
            rise();
        }
    }

    void touch(bool) override {
        constexpr double secondsAfterTouch = 1;
        if (phase_ == Phase::AtRest) {
            report(LogicEvent::Kind::Touched);
            rise();
        } else if (phase_ == Phase::Away && !isHeld_) {
            thinkIn(secondsAfterTouch, [this] { descend(); });
        }
    }

private:
    /// The space through which the lift's top passes, less a margin at the sides.
    Box shaft() const {
        constexpr float margin = 24;
        constexpr float headroom = 9;
        const Map& map = level().map();
        const Box& model = map.models[map.brushEntities[*parts().brush].model].bounds;
        const glm::vec3 half = glm::max((model.max - model.min) * 0.5F - margin, 0.5F);
        const glm::vec3 middle = model.centre() + travel_.built.origin;
        const auto [bottom, top] = std::minmax(travel_.moved.origin.z, travel_.built.origin.z);
        return {{middle.x - half.x, middle.y - half.y, model.max.z + bottom},
                {middle.x + half.x, middle.y + half.y, model.max.z + top + headroom}};
    }

    void rise() {
        constexpr double secondsAtTop = 3;
        phase_ = Phase::Leaving;
        moveTo(travel_.built, speed_, [this] {
            phase_ = Phase::Away;
            if (!toggles_) {
                thinkIn(secondsAtTop, [this] { descend(); });
            }
        });
    }

    void descend() {
        phase_ = Phase::Returning;
        moveTo(travel_.moved, speed_, [this] { phase_ = Phase::AtRest; });
    }

    Travel travel_;
    float speed_;
    bool toggles_;
    bool isHeld_;
    Phase phase_;
};

} // namespace

std::unique_ptr<Edict> spawnPlatform(const SpawnArgs& args) {
    return args.entityClass.play.behaviour == Behaviour::Platform ? std::make_unique<Platform>(args) : nullptr;
}

} // namespace squall::bsp
