// The volumes that the player walks into.

#include "bsp/game/GameRules.h"
#include "bsp/game/Spawn.h"
#include "bsp/logic/Cast.h"
#include "bsp/logic/Stage.h"

#include <string>

namespace squall::bsp {
namespace {

class Trigger : public Actor {
public:
    /// A negative wait makes a trigger fire only once.
    Trigger(const Casting& casting, float wait)
        : Actor(casting), wait_(wait), isOn_(!startsOff(casting.entity, casting.entityClass)) {
        // In the Quake games a trigger that has health waits to be shot.
        const bool isShot = !rulesOf(stage().map()).hasUseTypes && casting.entity.number("health") > 0;
        setContact(casting.has(&SpawnFlags::ignoresTouch) || isShot ? Contact::None : Contact::Volume);
    }

    void use(const Firing& firing) override {
        if (!isOn_) {
            isOn_ = true;
        } else if (!rulesOf(stage().map()).hasUseTypes) {
            activate(firing.activator, true);
        }
    }

    void touch(bool enters) override {
        if (isOn_ && enters) {
            report(LogicEvent::Kind::Touched);
        }
        if (isOn_) {
            activate(byPlayer, enters);
        }
    }

private:
    void activate(Activator activator, bool reportsLock) {
        if (isWaiting_ || isLocked(reportsLock)) {
            return;
        }
        isWaiting_ = true;
        useTargets(activator);
        if (wait_ > 0) {
            thinkIn(wait_, [this] { isWaiting_ = false; });
        } else {
            remove();
        }
    }

    float wait_;
    bool isOn_;
    bool isWaiting_ = false;
};

class LevelExit : public Actor {
public:
    explicit LevelExit(const Casting& casting) : Actor(casting), nextMap_(nextMapName(casting.entity)) {
        setContact(casting.has(&SpawnFlags::ignoresTouch) ? Contact::None : Contact::Volume);
    }

    void use(const Firing&) override { report(LogicEvent::Kind::LevelChange, nextMap_); }

    void touch(bool enters) override {
        if (enters) {
            use({});
        }
    }

private:
    std::string nextMap_;
};

class HurtTrigger : public Actor {
public:
    explicit HurtTrigger(const Casting& casting)
        : Actor(casting), isOn_(!startsOff(casting.entity, casting.entityClass)), canToggle_(casting.canToggle()),
          doesDamage_(doesDamage(casting.entity)), firesOnce_(casting.has(&SpawnFlags::once)) {
        const bool fires = rulesOf(stage().map()).hasUseTypes && target().name != nullptr;
        setContact(fires && !casting.has(&SpawnFlags::ignoresTouch) ? Contact::Volume : Contact::None);
    }

    void use(const Firing&) override {
        if (canToggle_ && parts().brush) {
            isOn_ = !isOn_;
            brush().hurts = isOn_ && doesDamage_;
        }
    }

    void touch(bool enters) override {
        constexpr double secondsBetweenHurts = 0.5;
        if (isOn_ && enters) {
            report(LogicEvent::Kind::Touched);
        }
        if (!isOn_ || isWaiting_) {
            return;
        }
        isWaiting_ = true;
        useTargets(byPlayer);
        if (!firesOnce_) {
            thinkIn(secondsBetweenHurts, [this] { isWaiting_ = false; });
        }
    }

private:
    bool isOn_;
    bool canToggle_;
    bool doesDamage_;
    bool firesOnce_;
    bool isWaiting_ = false;
};

} // namespace

std::unique_ptr<Actor> castTrigger(const Casting& casting) {
    switch (casting.entityClass.play.behaviour) {
    case Behaviour::TriggerOnce:
        return std::make_unique<Trigger>(casting, -1.0F);
    case Behaviour::TriggerMultiple:
        return std::make_unique<Trigger>(casting, casting.wait());
    case Behaviour::LevelChange:
        return std::make_unique<LevelExit>(casting);
    case Behaviour::Hurt:
        return std::make_unique<HurtTrigger>(casting);
    default:
        return nullptr;
    }
}

} // namespace squall::bsp
