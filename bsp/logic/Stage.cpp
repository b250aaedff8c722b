#include "bsp/logic/Stage.h"

namespace squall::bsp {
namespace {

/// A longer chain of firings goes on later in the step, from an empty stack.
constexpr int maxFiringDepth = 64;

std::optional<std::uint32_t> entityOf(const Actor* actor) {
    return actor != nullptr ? std::optional(actor->index()) : std::nullopt;
}

} // namespace

Stage::Stage(const Map& map, EntityStates& states, const LogicSetup& setup)
    : map_(map), states_(states), spawnNames_(entitiesByName(map)), log_(schedule_),
      names_(map, setup.syntax, setup.listeners), guard_(schedule_, log_, names_.firstNamesakes()) {}

Actor* Stage::first(const Name* name) {
    if (name == nullptr) {
        return nullptr;
    }
    for (const std::uint32_t entity : name->entities) {
        if (!actors_[entity]->isRemoved()) {
            return actors_[entity].get();
        }
        if (!guard_.spend(1)) {
            break;
        }
    }
    return nullptr;
}

void Stage::fire(const Target& target, const Firing& firing, const Actor* source) {
    if (target.name == nullptr) {
        return;
    }
    if (depth_ == maxFiringDepth && source != nullptr) {
        putOff(*source, 0, [this, target, firing, source] { fire(target, firing, source); });
        return;
    }
    if (const auto chain = source != nullptr ? guard_.extend(chain_, source->index()) : chain_) {
        const Guard::Chain cause = std::exchange(chain_, *chain);
        ++depth_;
        deliver(*target.name, {target.type.value_or(firing.type), firing.activator, firing.caller}, source);
        --depth_;
        chain_ = cause;
    }
}

void Stage::kill(Name* name, const Actor& source) {
    forEach(name, [&](Actor& actor) {
        log_.add(LogicEvent::Kind::Killed, source.index(), actor.index());
        actor.remove();
    });
    for (; name != nullptr && name->listeners > 0; --name->listeners) {
        log_.add(LogicEvent::Kind::Killed, source.index(), std::nullopt, name->text);
    }
}

void Stage::putOff(const Actor& source, Tick delay, Schedule::Job job) {
    if (!guard_.hold(source.index())) {
        return;
    }
    const Guard::Chain chain = delay > 0 ? 0 : chain_;
    schedule_.add(schedule_.now() + delay, [this, entity = source.index(), chain, due = std::move(job)] {
        if (guard_.release(entity)) {
            chain_ = chain;
            due();
            chain_ = 0;
        }
    });
}

void Stage::setPresence(std::uint32_t brush, bool isSentToClient, Contents contents) {
    BrushState& state = states_.brushes[brush];
    hasPresenceChanged_ = hasPresenceChanged_ || state.contents != contents;
    state.isSentToClient = isSentToClient;
    state.contents = contents;
}

void Stage::deliver(Name& name, const Firing& firing, const Actor* source) {
    if (name.listeners == 0 && first(&name) == nullptr) {
        log_.add(LogicEvent::Kind::NoTarget, entityOf(source), std::nullopt, name.text);
    }
    for (std::size_t i = 0; i < name.listeners && guard_.spend(1); ++i) {
        log_.add(LogicEvent::Kind::Heard, entityOf(source), std::nullopt, name.text);
    }
    forEach(&name, [&](Actor& actor) {
        log_.add(LogicEvent::Kind::Fired, entityOf(source), actor.index());
        actor.use(firing);
    });
}

} // namespace squall::bsp
