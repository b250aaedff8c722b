#include "bsp/game/GameRules.h"
#include "bsp/logic/Cast.h"
#include "bsp/logic/MovingActor.h"
#include "bsp/logic/Stage.h"

namespace squall::bsp {
namespace {

/// The use key also stands in for the shot that presses a button with health.
class Button : public MovingActor {
public:
    explicit Button(const Casting& casting)
        : MovingActor(casting), travel_(travelFor(casting)), speed_(casting.speed()), wait_(casting.wait()),
          toggles_(casting.has(&SpawnFlags::toggles)), isTouchOnly_(casting.has(&SpawnFlags::touchOnly)) {
        const bool isQuakes = rulesOf(stage().map()).hasQuakeDoors && casting.entity.number("health") <= 0;
        setContact(isTouchOnly_ || isQuakes ? Contact::Bump : Contact::None);
        setUsable(isUsable() && !isTouchOnly_);
    }

    void use(const Firing& firing) override {
        if (!isTouchOnly_ && isReady() && (phase_ == Phase::Away || !isLocked())) {
            press(firing.activator);
        }
    }

    void touch(bool enters) override {
        if (isReady() && !isLocked(enters)) {
            report(LogicEvent::Kind::Touched);
            press(byPlayer);
        }
    }

private:
    bool isReady() const { return phase_ == Phase::AtRest || (phase_ == Phase::Away && toggles_ && wait_ >= 0); }

    void press(Activator activator) {
        activator_ = activator;
        if (phase_ == Phase::Away) {
            release();
            return;
        }
        phase_ = Phase::Leaving;
        moveTo(travel_.moved, speed_, [this] {
            phase_ = Phase::Away;
            brush().showsAlternate = true;
            if (!toggles_ && wait_ >= 0) {
                thinkIn(wait_, [this] { release(); });
            }
            useTargets(activator_);
        });
    }

    void release() {
        phase_ = Phase::Returning;
        brush().showsAlternate = false;
        moveTo(travel_.built, speed_, [this] {
            phase_ = Phase::AtRest;
            if (toggles_) {
                useTargets(activator_);
            } else {
                releaseMultiSources();
            }
        });
    }

    /// A button holds its input of a multisource on only while it is in.
    void releaseMultiSources() {
        stage().forEach(target().name, [this](Actor& actor) {
            if (actor.isMaster()) {
                actor.use({UseType::Toggle, activator_, this});
            }
        });
    }

    Travel travel_;
    float speed_;
    float wait_;
    bool toggles_;
    bool isTouchOnly_;
    Phase phase_ = Phase::AtRest;
    Activator activator_;
};

} // namespace

std::unique_ptr<Actor> castButton(const Casting& casting) {
    return casting.entityClass.play.behaviour == Behaviour::Button ? std::make_unique<Button>(casting) : nullptr;
}

} // namespace squall::bsp
