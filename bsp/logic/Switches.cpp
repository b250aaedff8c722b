// The lights, sprites, beams and models that are switched, and env_render.

#include "bsp/game/ModelAnimations.h"
#include "bsp/game/Spawn.h"
#include "bsp/logic/Level.h"
#include "bsp/logic/SpawnFunctions.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>

namespace squall::bsp {
namespace {

class LightSwitch : public Edict {
public:
    explicit LightSwitch(const SpawnArgs& args)
        : Edict(args), style_(switchedStyle(args.entity)),
          patterns_{lightPattern(args.entity, false), lightPattern(args.entity, true)},
          isOn_(!args.has(&SpawnFlags::startsDark)) {}

    void use(const Firing& firing) override {
        constexpr std::size_t lettersPerFiring = 256;
        if (style_ && switches(firing.type, isOn_) && level().spend(patterns_[1].size() / lettersPerFiring)) {
            isOn_ = !isOn_;
            level().states().lightStyles[*style_] = patterns_[isOn_ ? 1 : 0];
        }
    }

private:
    std::optional<std::size_t> style_;
    std::array<std::string, 2> patterns_;
    bool isOn_;
};

/// Maps also give an env_sprite a model to show.
class SpriteSwitch : public Edict {
public:
    explicit SpriteSwitch(const SpawnArgs& args) : Edict(args), playsOnce_(args.has(&SpawnFlags::once)) {
        if (parts().sprite && level().states().sprites[*parts().sprite].isOn) {
            awaitLastFrame();
        }
    }

    void use(const Firing& firing) override {
        EntityStates& states = level().states();
        if (parts().model) {
            toggle(states.models[*parts().model], firing.type);
        } else if (parts().sprite && toggle(states.sprites[*parts().sprite], firing.type)) {
            awaitLastFrame();
        }
    }

private:
    template <typename State>
    bool toggle(State& state, UseType type) {
        if (!switches(type, state.isOn)) {
            return false;
        }
        state.isOn = !state.isOn;
        state.startTime = level().time();
        return true;
    }

    void awaitLastFrame() {
        const Map& map = level().map();
        SpriteState& state = level().states().sprites[*parts().sprite];
        if (playsOnce_ && state.framesPerSecond > 0) {
            const auto frames =
                static_cast<double>(map.sprites[map.spriteEntities[*parts().sprite].sprite].frames.size());
            // The game looks ten times a second, and hides the sprite once its last frame has begun.
            const double noticed = (std::floor((frames - 1) * 10 / state.framesPerSecond) + 1) / 10;
            thinkAt(state.startTime + std::min(noticed, frames / state.framesPerSecond),
                    [&state] { state.isOn = false; });
        }
    }

    bool playsOnce_;
};

class BeamSwitch : public Edict {
public:
    explicit BeamSwitch(const SpawnArgs& args) : Edict(args), canToggle_(args.canToggle()) {}

    void use(const Firing& firing) override {
        constexpr double strikeDelay = 0.1;
        if (!parts().beam || isSpent_) {
            return;
        }
        const BeamEntity& beam = level().map().beamEntities[*parts().beam];
        BeamState& state = level().states().beams[*parts().beam];
        // The game counts a beam as on only from its first strike.
        const bool isActive = state.isOn && ticksFor(state.startTime) <= level().schedule().now();
        if (switches(firing.type, isActive)) {
            state.isOn = !isActive;
            state.startTime = level().time() + (beam.strikes() ? strikeDelay : 0);
            isSpent_ = beam.strikes() && !canToggle_ && !beam.brush;
        }
    }

private:
    bool canToggle_;
    bool isSpent_ = false;
};

class AnimationSwitch : public Edict {
public:
    AnimationSwitch(const SpawnArgs& args, const ModelAnimation& other)
        : Edict(args), other_(other), isOn_(!startsInOffSequence(args.entity)) {}

    void use(const Firing& firing) override {
        if (!switches(firing.type, isOn_)) {
            return;
        }
        isOn_ = !isOn_;
        ModelState& state = level().states().models[*parts().model];
        std::swap(state.animation, other_);
        state.startTime = level().time();
    }

private:
    ModelAnimation other_;
    bool isOn_;
};

/// A monster or an item of Quake II that waits to be fired before it appears. What it does then is not played.
class HiddenModel : public Edict {
public:
    using Edict::Edict;

    void use(const Firing&) override {
        if (std::exchange(level().states().models[*parts().model].isOn, true)) {
            report(LogicEvent::Kind::NotPlayed);
        }
    }
};

class RenderSetter : public Edict {
public:
    explicit RenderSetter(const SpawnArgs& args) : Edict(args), masks_(args.entity.integer("spawnflags")) {}

    void use(const Firing&) override {
        constexpr int keepsAmount = 2;
        constexpr int keepsMode = 4;
        constexpr int keepsColour = 8;
        level().forEach(target().name, [this](Edict& edict) {
            const auto keysFor = [&](int mask) { return (masks_ & mask) != 0 ? edict.appearance() : appearance(); };
            Appearance keys{keysFor(keepsMode).mode, keysFor(keepsColour).colour};
            keys.colour.a = keysFor(keepsAmount).colour.a;
            edict.setAppearance(keys);
        });
    }

private:
    int masks_;
};

} // namespace

std::unique_ptr<Edict> spawnSwitch(const SpawnArgs& args) {
    if (const std::optional<std::uint32_t> model = args.parts.model) {
        if (const std::optional<ModelAnimation>& other = args.level.map().modelEntities[*model].switchedAnimation) {
            return std::make_unique<AnimationSwitch>(args, *other);
        }
        if (args.entityClass.play.behaviour == Behaviour::NotPlayed && args.has(&SpawnFlags::startsOff)) {
            return std::make_unique<HiddenModel>(args);
        }
    }
    switch (args.entityClass.play.behaviour) {
    case Behaviour::Light:
        return std::make_unique<LightSwitch>(args);
    case Behaviour::Sprite:
        return std::make_unique<SpriteSwitch>(args);
    case Behaviour::Beam:
        return std::make_unique<BeamSwitch>(args);
    case Behaviour::Render:
        return std::make_unique<RenderSetter>(args);
    default:
        return nullptr;
    }
}

} // namespace squall::bsp
