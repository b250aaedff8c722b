// The entities that only pass firings on.

#include "bsp/game/GameRules.h"
#include "bsp/logic/Cast.h"
#include "bsp/logic/Stage.h"

#include <algorithm>
#include <array>
#include <vector>

namespace squall::bsp {
namespace {

UseType triggerState(const Casting& casting) {
    const int state = casting.entity.integer("triggerstate");
    if (state == 2 || !rulesOf(casting.stage.map()).hasUseTypes) {
        return UseType::Toggle;
    }
    return state == 0 ? UseType::Off : UseType::On;
}

class Relay : public Actor {
public:
    explicit Relay(const Casting& casting)
        : Actor(casting), type_(triggerState(casting)), firesOnce_(casting.has(&SpawnFlags::once)) {}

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
    explicit AutoTrigger(const Casting& casting) : Relay(casting) {
        thinkAt(casting.entityClass.play.startTime,
                [this, state = stage().global(casting.entity.value("globalstate"))] {
                    if (state == nullptr || *state == GlobalState::On) {
                        Relay::use({});
                    }
                });
    }

    void use(const Firing&) override {}
};

class Counter : public Actor {
public:
    explicit Counter(const Casting& casting) : Actor(casting), left_(casting.entity.integer("count")) {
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

/// The engine keeps these keys for itself, so a multi_manager never sees them.
bool isEngineKey(std::string_view key) {
    static constexpr auto keys = std::to_array<std::string_view>(
        {"classname", "targetname", "globalname", "target", "origin", "angle", "angles", "spawnflags", "wait", "model",
         "message", "netname", "health", "speed", "scale", "rendermode", "renderamt", "rendercolor", "renderfx"});
    return key.starts_with('_') || std::ranges::find(keys, key) != keys.end();
}

class Manager : public Actor {
public:
    explicit Manager(const Casting& casting) : Actor(casting), isThreaded_(casting.has(&SpawnFlags::threaded)) {
        constexpr std::size_t maxCues = 16;
        for (const KeyValue& pair : casting.entity.pairs) {
            if (cues_.size() == maxCues || isEngineKey(pair.key)) {
                continue;
            }
            const Target cued = stage().names().target(managerTarget(pair.key));
            // A key can come twice, and each has its own delay.
            const float delay = Entity{.pairs = {pair}}.number(pair.key);
            cues_.insert(std::ranges::upper_bound(cues_, delay, {}, &Cue::delay), {cued, delay});
            if (Name* name = cued.name;
                name != nullptr && (name->managers.empty() || name->managers.back() != index())) {
                name->managers.push_back(index());
            }
        }
    }

    void use(const Firing& firing) override {
        if (!cues_.empty() && (isThreaded_ || !isBusy_)) {
            isBusy_ = true;
            await(0, stage().schedule().now(), firing.activator);
        }
    }

private:
    struct Cue {
        Target target;
        float delay = 0;
    };

    Tick ticksUntil(std::size_t cue, Tick start) const {
        return std::max<Tick>(0, start + ticksFor(cues_[cue].delay) - stage().schedule().now());
    }

    void await(std::size_t cue, Tick start, Activator activator) {
        stage().putOff(*this, ticksUntil(cue, start), [this, cue, start, activator] { run(cue, start, activator); });
    }

    void run(std::size_t cue, Tick start, Activator activator) {
        if (isRemoved()) {
            return;
        }
        for (; cue < cues_.size() && ticksUntil(cue, start) == 0; ++cue) {
            fire(cues_[cue].target, activator);
        }
        isBusy_ = cue < cues_.size();
        if (isBusy_) {
            await(cue, start, activator);
        }
    }

    std::vector<Cue> cues_;
    bool isThreaded_;
    bool isBusy_ = false;
};

class MultiSource : public Actor {
public:
    explicit MultiSource(const Casting& casting)
        : Actor(casting), name_(stage().names().plain(casting.entity.value("targetname"))),
          state_(stage().global(casting.entity.value("globalstate"))) {}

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
            useTargets({}, state_ != nullptr ? UseType::On : UseType::Toggle);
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

class TargetChanger : public Actor {
public:
    explicit TargetChanger(const Casting& casting) : Actor(casting), newTarget_(casting.target("m_iszNewTarget")) {}

    void use(const Firing&) override {
        if (Actor* changed = stage().first(target().name)) {
            changed->setTarget(newTarget_);
        }
    }

private:
    Target newTarget_;
};

class GlobalSetter : public Actor {
public:
    explicit GlobalSetter(const Casting& casting)
        : Actor(casting), state_(stage().global(casting.entity.value("globalstate"))),
          mode_(casting.entity.integer("triggermode")) {
        if (casting.has(&SpawnFlags::startsOn)) {
            set(casting.entity.integer("initialstate"));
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

std::unique_ptr<Actor> castWiring(const Casting& casting) {
    switch (casting.entityClass.play.behaviour) {
    case Behaviour::Auto:
        return std::make_unique<AutoTrigger>(casting);
    case Behaviour::Relay:
        return std::make_unique<Relay>(casting);
    case Behaviour::Counter:
        return std::make_unique<Counter>(casting);
    case Behaviour::Manager:
        return std::make_unique<Manager>(casting);
    case Behaviour::MultiSource:
        return std::make_unique<MultiSource>(casting);
    case Behaviour::ChangeTarget:
        return std::make_unique<TargetChanger>(casting);
    case Behaviour::Global:
        return std::make_unique<GlobalSetter>(casting);
    default:
        return nullptr;
    }
}

} // namespace squall::bsp
