#include "bsp/logic/Actor.h"

#include "bsp/game/Movers.h"
#include "bsp/game/Spawn.h"
#include "bsp/logic/Stage.h"

#include <algorithm>
#include <utility>

namespace squall::bsp {

float Casting::speed() const {
    return numberOr(entity, "speed", entityClass.play.defaultSpeed);
}

float Casting::wait() const {
    return numberOr(entity, "wait", entityClass.play.defaultWait);
}

Target Casting::target(std::string_view key) const {
    return stage.names().target(entity.value(key));
}

Actor::Actor(const Casting& casting)
    : stage_(casting.stage), index_(casting.index), parts_(casting.parts),
      home_(Placement{entityOrigin(casting.entity), entityAngles(casting.entity)}.pose()),
      look_(renderKeys(casting.entity)), target_(casting.target("target")),
      killTarget_(casting.target("killtarget").name), master_(stage_.names().plain(casting.entity.value("master"))),
      delay_(casting.entity.number("delay")),
      isUsable_(parts_.brush && (casting.entityClass.play.isUsable || casting.has(&SpawnFlags::usable))) {
    if (target_.name != nullptr) {
        target_.name->sources.push_back(index_);
    }
}

void Actor::remove() {
    isRemoved_ = true;
    stopThinking();
    EntityStates& states = stage_.states();
    if (parts_.brush) {
        stage_.setPresence(*parts_.brush, false, Contents::Empty);
        brush().hurts = false;
    }
    if (parts_.sprite) {
        states.sprites[*parts_.sprite].isOn = false;
    }
    if (parts_.model) {
        states.models[*parts_.model].isOn = false;
    }
    if (parts_.beam) {
        states.beams[*parts_.beam].isOn = false;
    }
}

void Actor::setLook(const Appearance& keys) {
    look_ = keys;
    EntityStates& states = stage_.states();
    if (parts_.brush) {
        brush().appearance = brushAppearance(keys);
    }
    if (parts_.sprite) {
        states.sprites[*parts_.sprite].appearance = spriteAppearance(keys);
    }
    if (parts_.model) {
        states.models[*parts_.model].appearance = modelAppearance(keys);
    }
    if (parts_.beam) {
        states.beams[*parts_.beam].colour = keys.colour;
    }
}

BrushState& Actor::brush() const {
    return stage_.states().brushes[*parts_.brush];
}

void Actor::report(LogicEvent::Kind kind, std::string_view name) const {
    stage_.log().add(kind, std::nullopt, index_, name);
}

void Actor::setContact(Contact contact, const Box& field) {
    contact_ = parts_.brush ? contact : Contact::None;
    field_ = field;
}

bool Actor::isLocked(bool reports) const {
    const Actor* master = stage_.first(master_);
    const bool isHeld = master != nullptr && master->locks();
    if (isHeld && reports) {
        report(LogicEvent::Kind::Locked, master_->text);
    }
    return isHeld;
}

void Actor::useTargets(Activator activator, UseType type) {
    if (target_.name == nullptr && killTarget_ == nullptr) {
        return;
    }
    const auto act = [this, target = target_](const Firing& firing) {
        stage_.kill(killTarget_, *this);
        stage_.fire(target, firing, this);
    };
    if (delay_ == 0) {
        act({type, activator, this});
        return;
    }
    // The game hands a delayed firing to a new entity, which remembers only whether a player began it.
    const Firing firing{type, {.isPlayer = activator.isPlayer}};
    stage_.putOff(*this, std::max<Tick>(1, ticksFor(delay_)), [act, firing] { act(firing); });
}

void Actor::fire(const Target& target, Activator activator) {
    stage_.fire(target, {UseType::Toggle, activator, this}, this);
}

void Actor::thinkIn(double seconds, Schedule::Job job) {
    stopThinking();
    if (!isRemoved_) {
        Schedule& schedule = stage_.schedule();
        thought_ = schedule.add(schedule.now() + std::max<Tick>(1, ticksFor(seconds)), std::move(job));
    }
}

void Actor::thinkAt(double time, Schedule::Job job) {
    thinkIn(time - stage_.time(), std::move(job));
}

void Actor::stopThinking() {
    stage_.schedule().cancel(thought_);
}

} // namespace squall::bsp
