#include "bsp/logic/Edict.h"

#include "bsp/game/Movers.h"
#include "bsp/game/Spawn.h"
#include "bsp/logic/Level.h"

#include <algorithm>
#include <utility>

namespace squall::bsp {

float SpawnArgs::speed() const {
    return numberOr(entity, "speed", entityClass.play.defaultSpeed);
}

float SpawnArgs::wait() const {
    return numberOr(entity, "wait", entityClass.play.defaultWait);
}

Target SpawnArgs::target(std::string_view key) const {
    return level.names().target(entity.value(key));
}

Edict::Edict(const SpawnArgs& args)
    : level_(args.level), index_(args.index), parts_(args.parts),
      home_(Placement{entityOrigin(args.entity), entityAngles(args.entity)}.pose()),
      appearance_(renderKeys(args.entity)), target_(args.target("target")), killTarget_(args.target("killtarget").name),
      master_(level_.names().plain(args.entity.value("master"))), delay_(args.entity.number("delay")),
      isUsable_(parts_.brush && (args.entityClass.play.isUsable || args.has(&SpawnFlags::usable))) {
    if (target_.name != nullptr) {
        target_.name->sources.push_back(index_);
    }
}

void Edict::remove() {
    isRemoved_ = true;
    stopThinking();
    EntityStates& states = level_.states();
    if (parts_.brush) {
        level_.setPresence(*parts_.brush, false, Contents::Empty);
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

void Edict::setAppearance(const Appearance& keys) {
    appearance_ = keys;
    EntityStates& states = level_.states();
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

BrushState& Edict::brush() const {
    return level_.states().brushes[*parts_.brush];
}

void Edict::report(LogicEvent::Kind kind, std::string_view name) const {
    level_.log().add(kind, std::nullopt, index_, name);
}

void Edict::setContact(Contact contact, const Box& field) {
    contact_ = parts_.brush ? contact : Contact::None;
    field_ = field;
}

bool Edict::isLocked(bool reports) const {
    const Edict* master = level_.first(master_);
    const bool isHeld = master != nullptr && master->locks();
    if (isHeld && reports) {
        report(LogicEvent::Kind::Locked, master_->text);
    }
    return isHeld;
}

void Edict::useTargets(Activator activator, UseType type) {
    if (target_.name == nullptr && killTarget_ == nullptr) {
        return;
    }
    const auto act = [this, target = target_](const Firing& firing) {
        level_.kill(killTarget_, *this);
        level_.fire(target, firing, this);
    };
    if (delay_ == 0) {
        act({type, activator, this});
        return;
    }
    // The game hands a delayed firing to a new entity, which remembers only whether a player began it.
    const Firing firing{type, {.isPlayer = activator.isPlayer}};
    level_.putOff(*this, std::max<Tick>(1, ticksFor(delay_)), [act, firing] { act(firing); });
}

void Edict::fire(const Target& target, Activator activator, UseType type) {
    level_.fire(target, {type, activator, this}, this);
}

void Edict::thinkIn(double seconds, Schedule::Job job) {
    stopThinking();
    if (!isRemoved_) {
        Schedule& schedule = level_.schedule();
        thought_ = schedule.add(schedule.now() + std::max<Tick>(1, ticksFor(seconds)), std::move(job));
    }
}

void Edict::thinkAt(double time, Schedule::Job job) {
    thinkIn(time - level_.time(), std::move(job));
}

void Edict::stopThinking() {
    level_.schedule().cancel(thought_);
}

} // namespace squall::bsp
