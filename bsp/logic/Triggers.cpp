// The volumes that the player walks into.

#include "bsp/game/GameRules.h"
#include "bsp/game/Spawn.h"
#include "bsp/logic/Level.h"
#include "bsp/logic/SpawnFunctions.h"

#include <string>

namespace squall::bsp {
namespace {

class Trigger : public Edict {
public:
    /// A negative wait makes a trigger fire only once.
    Trigger(const SpawnArgs& args, float wait)
        : Edict(args), wait_(wait), isOn_(!startsOff(args.entity, args.entityClass)) {
        // In the Quake games a trigger that has health waits to be shot.
        const bool isShot = !rulesOf(level().map()).hasUseTypes && args.entity.number("health") > 0;
        setContact(args.has(&SpawnFlags::ignoresTouch) || isShot ? Contact::None : Contact::Volume);
    }

    void use(const Firing& firing) override {
        if (!isOn_) {
            isOn_ = true;
        } else if (!rulesOf(level().map()).hasUseTypes) {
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

class LevelExit : public Edict {
public:
    explicit LevelExit(const SpawnArgs& args) : Edict(args), nextMap_(nextMapName(args.entity)) {
        setContact(args.has(&SpawnFlags::ignoresTouch) ? Contact::None : Contact::Volume);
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

class HurtTrigger : public Edict {
public:
    explicit HurtTrigger(const SpawnArgs& args)
        : Edict(args), isOn_(!startsOff(args.entity, args.entityClass)), canToggle_(args.canToggle()),
          doesDamage_(doesDamage(args.entity)), firesOnce_(args.has(&SpawnFlags::once)) {
        const bool fires = rulesOf(level().map()).hasUseTypes && target().name != nullptr;
        setContact(fires && !args.has(&SpawnFlags::ignoresTouch) ? Contact::Volume : Contact::None);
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

std::unique_ptr<Edict> spawnTrigger(const SpawnArgs& args) {
    switch (args.entityClass.play.behaviour) {
    case Behaviour::TriggerOnce:
        return std::make_unique<Trigger>(args, -1.0F);
    case Behaviour::TriggerMultiple:
        return std::make_unique<Trigger>(args, args.wait());
    case Behaviour::LevelChange:
        return std::make_unique<LevelExit>(args);
    case Behaviour::Hurt:
        return std::make_unique<HurtTrigger>(args);
    default:
        return nullptr;
    }
}

} // namespace squall::bsp
