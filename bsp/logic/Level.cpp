#include "bsp/logic/Level.h"

namespace squall::bsp {
namespace {

/// A longer chain of firings goes on later in the step, from an empty stack.
constexpr int maxFiringDepth = 64;

std::optional<std::uint32_t> entityOf(const Edict* edict) {
    return edict != nullptr ? std::optional(edict->index()) : std::nullopt;
}

} // namespace

Level::Level(const Map& map, EntityStates& states, const LogicSetup& setup)
    : map_(map), rewired_(setup.entities), states_(states), spawnNames_(entitiesByName(map)), log_(schedule_),
      names_(map, entities(), setup.syntax, setup.listeners), loopGuard_(schedule_, log_, names_.firstNamesakes()) {}

Edict* Level::first(const Name* name) {
    if (name == nullptr) {
        return nullptr;
    }
    for (const std::uint32_t entity : name->entities) {
        if (!edicts_[entity]->isRemoved()) {
            return edicts_[entity].get();
        }
        if (!loopGuard_.spend(1)) {
            break;
        }
    }
    return nullptr;
}

void Level::fire(const Target& target, const Firing& firing, const Edict* source) {
    if (target.name == nullptr) {
        return;
    }
    if (depth_ == maxFiringDepth && source != nullptr) {
        putOff(*source, 0, [this, target, firing, source] { fire(target, firing, source); });
        return;
    }
    if (const auto chain = source != nullptr ? loopGuard_.extend(chain_, source->index()) : chain_) {
        const LoopGuard::Chain cause = std::exchange(chain_, *chain);
        ++depth_;
        deliver(*target.name, {target.type.value_or(firing.type), firing.activator, firing.caller}, source);
        --depth_;
        chain_ = cause;
    }
}

void Level::kill(Name* name, const Edict& source) {
    forEach(name, [&](Edict& edict) {
        log_.add(LogicEvent::Kind::Killed, source.index(), edict.index());
        edict.remove();
    });
    for (; name != nullptr && name->listeners > 0; --name->listeners) {
        log_.add(LogicEvent::Kind::Killed, source.index(), std::nullopt, name->text);
    }
}

void Level::putOff(const Edict& source, Tick delay, Schedule::Job job) {
    if (!loopGuard_.hold(source.index())) {
        return;
    }
    const LoopGuard::Chain chain = delay > 0 ? 0 : chain_;
    schedule_.add(schedule_.now() + delay, [this, entity = source.index(), chain, due = std::move(job)] {
        if (loopGuard_.release(entity)) {
            chain_ = chain;
            due();
            chain_ = 0;
        }
    });
}

void Level::setPresence(std::uint32_t brush, bool isSentToClient, Contents contents) {
    BrushState& state = states_.brushes[brush];
    hasPresenceChanged_ = hasPresenceChanged_ || state.contents != contents;
    state.isSentToClient = isSentToClient;
    state.contents = contents;
}

void Level::deliver(Name& name, const Firing& firing, const Edict* source) {
    if (name.listeners == 0 && first(&name) == nullptr) {
        log_.add(LogicEvent::Kind::NoTarget, entityOf(source), std::nullopt, name.text);
    }
    for (std::size_t i = 0; i < name.listeners && loopGuard_.spend(1); ++i) {
        log_.add(LogicEvent::Kind::Heard, entityOf(source), std::nullopt, name.text, firing.type);
    }
    forEach(&name, [&](Edict& edict) {
        log_.add(LogicEvent::Kind::Fired, entityOf(source), edict.index());
        edict.use(firing);
    });
}

} // namespace squall::bsp
