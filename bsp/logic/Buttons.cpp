#include "bsp/game/GameRules.h"
#include "bsp/logic/Level.h"
#include "bsp/logic/MovingEdict.h"
#include "bsp/logic/SpawnFunctions.h"

namespace squall::bsp {
namespace {

/// The use key also stands in for the shot that presses a button with health.
class Button : public MovingEdict {
public:
    explicit Button(const SpawnArgs& args)
        : MovingEdict(args), travel_(travelFor(args)), speed_(args.speed()), wait_(args.wait()),
          toggles_(args.has(&SpawnFlags::toggles)), isTouchOnly_(args.has(&SpawnFlags::touchOnly)) {
        const bool isQuakes = rulesOf(level().map()).hasQuakeDoors && args.entity.number("health") <= 0;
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
            const bool releases = phase_ == Phase::Away;
            press(byPlayer);
            // A touch that lets a toggled button out fires at once, as well as when the button is back.
            if (releases) {
                useTargets(byPlayer);
            }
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
            }
            releaseMultiSources();
        });
    }

    /// A button that is back flips its input of a multisource. A toggled one has just fired it too, so it flips twice.
    void releaseMultiSources() {
        level().forEach(target().name, [this](Edict& edict) {
            if (edict.isMaster()) {
                edict.use({UseType::Toggle, activator_, this});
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

std::unique_ptr<Edict> spawnButton(const SpawnArgs& args) {
    return args.entityClass.play.behaviour == Behaviour::Button ? std::make_unique<Button>(args) : nullptr;
}

} // namespace squall::bsp
