// The brush entities that change without moving.

#include "bsp/game/Spawn.h"
#include "bsp/logic/Level.h"
#include "bsp/logic/SpawnFunctions.h"

namespace squall::bsp {
namespace {

class TexturedWall : public Edict {
public:
    using Edict::Edict;

    void use(const Firing& firing) override {
        if (switches(firing.type, brush().showsAlternate)) {
            brush().showsAlternate = !brush().showsAlternate;
        }
    }
};

class ButtonTarget : public Edict {
public:
    explicit ButtonTarget(const SpawnArgs& args) : Edict(args) {
        brush().showsAlternate = args.has(&SpawnFlags::startsOn);
    }

    void use(const Firing& firing) override {
        if (bool& isOn = brush().showsAlternate; switches(firing.type, isOn)) {
            isOn = !isOn;
            useTargets(firing.activator, isOn ? UseType::On : UseType::Off);
        }
    }
};

class ToggledWall : public Edict {
public:
    /// A wall that cannot toggle can still appear.
    explicit ToggledWall(const SpawnArgs& args)
        : Edict(args), contents_(contentsOf(level().map(), args.entity, args.entityClass)),
          isOn_(!startsOff(args.entity, args.entityClass)), canToggle_(args.canToggle()) {}

    void use(const Firing& firing) override {
        if (switches(firing.type, isOn_) && (canToggle_ || !isOn_)) {
            isOn_ = !isOn_;
            level().setPresence(*parts().brush, isOn_, isOn_ ? contents_ : Contents::Empty);
        }
    }

protected:
    bool isOn() const { return isOn_; }

private:
    Contents contents_;
    bool isOn_;
    bool canToggle_;
};

/// Quake II's can start hidden, and then appears when it is first fired.
class Breakable : public ToggledWall {
public:
    explicit Breakable(const SpawnArgs& args)
        : ToggledWall(args), canBreak_(args.entity.integer("material") != unbreakableGlass) {}

    void use(const Firing&) override {
        if (!isOn()) {
            ToggledWall::use({});
        } else if (canBreak_) {
            remove();
            useTargets({});
        }
    }

private:
    static constexpr int unbreakableGlass = 7;

    bool canBreak_;
};

class Conveyor : public Edict {
public:
    using Edict::Edict;

    void use(const Firing&) override { brush().scrollSpeed = -brush().scrollSpeed; }
};

} // namespace

std::unique_ptr<Edict> spawnWall(const SpawnArgs& args) {
    switch (args.entityClass.play.behaviour) {
    case Behaviour::Wall:
        return std::make_unique<TexturedWall>(args);
    case Behaviour::ButtonTarget:
        return std::make_unique<ButtonTarget>(args);
    case Behaviour::ToggledWall:
        return std::make_unique<ToggledWall>(args);
    case Behaviour::Breakable:
        return std::make_unique<Breakable>(args);
    case Behaviour::Conveyor:
        return std::make_unique<Conveyor>(args);
    default:
        return nullptr;
    }
}

} // namespace squall::bsp
