// The brush entities that change without moving.

#include "bsp/game/Spawn.h"
#include "bsp/logic/Cast.h"
#include "bsp/logic/Stage.h"

namespace squall::bsp {
namespace {

class TexturedWall : public Actor {
public:
    using Actor::Actor;

    void use(const Firing& firing) override {
        if (switches(firing.type, brush().showsAlternate)) {
            brush().showsAlternate = !brush().showsAlternate;
        }
    }
};

class ButtonTarget : public Actor {
public:
    explicit ButtonTarget(const Casting& casting) : Actor(casting) {
        brush().showsAlternate = casting.has(&SpawnFlags::startsOn);
    }

    void use(const Firing& firing) override {
        if (bool& isOn = brush().showsAlternate; switches(firing.type, isOn)) {
            isOn = !isOn;
            useTargets(firing.activator, isOn ? UseType::On : UseType::Off);
        }
    }
};

class ToggledWall : public Actor {
public:
    /// A wall that cannot toggle can still appear.
    explicit ToggledWall(const Casting& casting)
        : Actor(casting), contents_(contentsOf(stage().map(), casting.entity, casting.entityClass)),
          isOn_(!startsOff(casting.entity, casting.entityClass)), canToggle_(casting.canToggle()) {}

    void use(const Firing& firing) override {
        if (switches(firing.type, isOn_) && (canToggle_ || !isOn_)) {
            isOn_ = !isOn_;
            stage().setPresence(*parts().brush, isOn_, isOn_ ? contents_ : Contents::Empty);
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
    explicit Breakable(const Casting& casting)
        : ToggledWall(casting), canBreak_(casting.entity.integer("material") != unbreakableGlass) {}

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

class Conveyor : public Actor {
public:
    using Actor::Actor;

    void use(const Firing&) override { brush().scrollSpeed = -brush().scrollSpeed; }
};

} // namespace

std::unique_ptr<Actor> castWall(const Casting& casting) {
    switch (casting.entityClass.play.behaviour) {
    case Behaviour::Wall:
        return std::make_unique<TexturedWall>(casting);
    case Behaviour::ButtonTarget:
        return std::make_unique<ButtonTarget>(casting);
    case Behaviour::ToggledWall:
        return std::make_unique<ToggledWall>(casting);
    case Behaviour::Breakable:
        return std::make_unique<Breakable>(casting);
    case Behaviour::Conveyor:
        return std::make_unique<Conveyor>(casting);
    default:
        return nullptr;
    }
}

} // namespace squall::bsp
