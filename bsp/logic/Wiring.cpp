// The entities that only pass firings on.

#include "bsp/game/GameRules.h"
#include "bsp/logic/Level.h"
#include "bsp/logic/SpawnFunctions.h"

#include <algorithm>
#include <vector>

namespace squall::bsp {
namespace {

UseType triggerState(const SpawnArgs& args) {
    const int state = args.entity.integer("triggerstate");
    if (state == 2 || !rulesOf(args.level.map()).hasUseTypes) {
        return UseType::Toggle;
    }
    return state == 0 ? UseType::Off : UseType::On;
}

class Relay : public Edict {
public:
    explicit Relay(const SpawnArgs& args)
        : Edict(args), type_(triggerState(args)), firesOnce_(args.has(&SpawnFlags::once)) {}

    void use(const Firing&) override {
        useTargets({this}, type_);
        if (firesOnce_) {
            remove();
        }
    }

private:
    UseType type_;
    bool firesOnce_;
};

class AutoTrigger : public Relay {
public:
    explicit AutoTrigger(const SpawnArgs& args) : Relay(args) {
        thinkAt(args.entityClass.play.startTime, [this, state = level().global(args.entity.value("globalstate"))] {
            if (state == nullptr || *state == GlobalState::On) {
                Relay::use({});
            }
        });
    }

    void use(const Firing&) override {}
};

/// Quake II's delay counts from the map's start, and is never shorter than the class's start time.
class AlwaysTrigger : public Edict {
public:
    explicit AlwaysTrigger(const SpawnArgs& args) : Edict(args) {
        setDelay(std::max(args.entity.number("delay"), args.entityClass.play.startTime));
        thinkAt(0, [this] { useTargets({this}); });
    }
};

class Counter : public Edict {
public:
    explicit Counter(const SpawnArgs& args) : Edict(args), left_(args.entity.integer("count")) {
        left_ = left_ != 0 ? left_ : 2;
    }

    void use(const Firing& firing) override {
        if (left_ > 0 && --left_ == 0 && !isLocked()) {
            useTargets(firing.activator);
        }
    }

private:
    int left_;
};

class Manager : public Edict {
public:
    explicit Manager(const SpawnArgs& args) : Edict(args), isThreaded_(args.has(&SpawnFlags::threaded)) {
        for (const KeyValue& pair : args.entity.pairs) {
            if (targets_.size() == maxManagerTargets || !isManagerKey(pair.key)) {
                continue;
            }
            const Target listed = level().names().target(managerTarget(pair.key));
            // A key can come twice, and each has its own delay.
            const float delay = Entity{.pairs = {pair}}.number(pair.key);
            targets_.insert(std::ranges::upper_bound(targets_, delay, {}, &TimedTarget::delay), {listed, delay});
            if (Name* name = listed.name;
                name != nullptr && (name->managers.empty() || name->managers.back() != index())) {
                name->managers.push_back(index());
            }
        }
    }

    void use(const Firing& firing) override {
        if (!targets_.empty() && (isThreaded_ || !isBusy_)) {
            isBusy_ = true;
            await(0, level().schedule().now(), firing.activator);
        }
    }

private:
    struct TimedTarget {
        Target target;
        float delay = 0;
    };

    Tick ticksUntil(std::size_t next, Tick start) const {
        return std::max<Tick>(0, start + ticksFor(targets_[next].delay) - level().schedule().now());
    }

    void await(std::size_t next, Tick start, Activator activator) {
        level().putOff(*this, ticksUntil(next, start), [this, next, start, activator] { run(next, start, activator); });
    }

    void run(std::size_t next, Tick start, Activator activator) {
        if (isRemoved()) {
            return;
        }
        for (; next < targets_.size() && ticksUntil(next, start) == 0; ++next) {
            fire(targets_[next].target, activator);
        }
        isBusy_ = next < targets_.size();
        if (isBusy_) {
            await(next, start, activator);
        }
    }

    std::vector<TimedTarget> targets_;
    bool isThreaded_;
    bool isBusy_ = false;
};

class MultiSource : public Edict {
public:
    explicit MultiSource(const SpawnArgs& args)
        : Edict(args), name_(level().names().plain(args.entity.value("targetname"))),
          state_(level().global(args.entity.value("globalstate"))) {}

    void start() override {
        constexpr std::size_t maxInputs = 32;
        if (name_ == nullptr) {
            return;
        }
        for (const std::vector<std::uint32_t>* list : {&name_->sources, &name_->managers}) {
            for (std::size_t i = 0; i < list->size() && inputs_.size() < maxInputs; ++i) {
                inputs_.push_back({(*list)[i]});
            }
        }
    }

    void use(const Firing& firing) override {
        if (!inputs_.empty()) {
            // The game takes a caller that it does not know for the last input.
            const auto input = std::find_if(inputs_.begin(), inputs_.end() - 1, [&](const Input& one) {
                return firing.caller != nullptr && one.entity == firing.caller->index();
            });
            input->isOn = !input->isOn;
        }
        if (!locks()) {
            // A multisource reads neither "delay" nor "killtarget".
            fire(target(), {}, state_ != nullptr ? UseType::On : UseType::Toggle);
        }
    }

    bool isMaster() const override { return true; }

    bool locks() const override {
        return !std::ranges::all_of(inputs_, &Input::isOn) || (state_ != nullptr && *state_ != GlobalState::On);
    }

private:
    struct Input {
        std::uint32_t entity = 0;
        bool isOn = false;
    };

    const Name* name_;
    const GlobalState* state_;
    std::vector<Input> inputs_;
};

class TargetChanger : public Edict {
public:
    explicit TargetChanger(const SpawnArgs& args) : Edict(args), newTarget_(args.target("m_iszNewTarget")) {}

    void use(const Firing&) override {
        if (Edict* changed = level().first(target().name)) {
            changed->setTarget(newTarget_);
        }
    }

private:
    Target newTarget_;
};

class GlobalSetter : public Edict {
public:
    explicit GlobalSetter(const SpawnArgs& args)
        : Edict(args), state_(level().global(args.entity.value("globalstate"))),
          mode_(args.entity.integer("triggermode")) {
        if (args.has(&SpawnFlags::startsOn)) {
            set(args.entity.integer("initialstate"));
        }
    }

    void use(const Firing&) override { set(mode_); }

private:
    /// A mode is a GlobalState, or else toggles.
    void set(int mode) {
        if (state_ == nullptr) {
            return;
        }
        if (mode >= 0 && mode <= static_cast<int>(GlobalState::Dead)) {
            *state_ = static_cast<GlobalState>(mode);
        } else if (*state_ != GlobalState::Dead) {
            *state_ = *state_ == GlobalState::On ? GlobalState::Off : GlobalState::On;
        }
    }

    GlobalState* state_;
    int mode_;
};

} // namespace

std::unique_ptr<Edict> spawnWiring(const SpawnArgs& args) {
    switch (args.entityClass.play.behaviour) {
    case Behaviour::Auto:
        if (args.level.map().game == Game::Quake2) {
            return std::make_unique<AlwaysTrigger>(args);
        }
        return std::make_unique<AutoTrigger>(args);
    case Behaviour::Relay:
        return std::make_unique<Relay>(args);
    case Behaviour::Counter:
        return std::make_unique<Counter>(args);
    case Behaviour::Manager:
        return std::make_unique<Manager>(args);
    case Behaviour::MultiSource:
        return std::make_unique<MultiSource>(args);
    case Behaviour::ChangeTarget:
        return std::make_unique<TargetChanger>(args);
    case Behaviour::Global:
        return std::make_unique<GlobalSetter>(args);
    default:
        return nullptr;
    }
}

} // namespace squall::bsp
