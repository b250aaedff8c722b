// The lights, sprites, beams and models that are switched, and env_render.

#include "bsp/game/Spawn.h"
#include "bsp/logic/Cast.h"
#include "bsp/logic/Stage.h"

#include <array>
#include <string>
#include <utility>

namespace squall::bsp {
namespace {

class LightSwitch : public Actor {
public:
    explicit LightSwitch(const Casting& casting)
        : Actor(casting), style_(switchedStyle(casting.entity)),
          patterns_{lightPattern(casting.entity, false), lightPattern(casting.entity, true)},
          isOn_(!casting.has(&SpawnFlags::startsDark)) {}

    void use(const Firing& firing) override {
        constexpr std::size_t lettersPerFiring = 256;
        if (style_ && switches(firing.type, isOn_) && stage().spend(patterns_[1].size() / lettersPerFiring)) {
            isOn_ = !isOn_;
            stage().states().lightStyles[*style_] = patterns_[isOn_ ? 1 : 0];
        }
    }

private:
    std::optional<std::size_t> style_;
    std::array<std::string, 2> patterns_;
    bool isOn_;
};

/// Maps also give an env_sprite a model to show.
class SpriteSwitch : public Actor {
public:
    explicit SpriteSwitch(const Casting& casting) : Actor(casting), playsOnce_(casting.has(&SpawnFlags::once)) {
        if (parts().sprite && stage().states().sprites[*parts().sprite].isOn) {
            awaitLastFrame();
        }
    }

    void use(const Firing& firing) override {
        EntityStates& states = stage().states();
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
        state.startTime = stage().time();
        return true;
    }

    void awaitLastFrame() {
        const Map& map = stage().map();
        SpriteState& state = stage().states().sprites[*parts().sprite];
        if (playsOnce_ && state.framesPerSecond > 0) {
            const auto frames = static_cast<double>(map.sprites[map.spriteEntities[*parts().sprite].sprite].frames.size());
            thinkAt(state.startTime + frames / state.framesPerSecond, [&state] { state.isOn = false; });
        }
    }

    bool playsOnce_;
};

class BeamSwitch : public Actor {
public:
    explicit BeamSwitch(const Casting& casting) : Actor(casting), canToggle_(casting.canToggle()) {}

    void use(const Firing& firing) override {
        constexpr double strikeDelay = 0.1;
        if (!parts().beam || isSpent_) {
            return;
        }
        const BeamEntity& beam = stage().map().beamEntities[*parts().beam];
        if (BeamState& state = stage().states().beams[*parts().beam]; switches(firing.type, state.isOn)) {
            const bool strikes = beam.life > 0 || beam.isRing;
            state.isOn = !state.isOn;
            state.startTime = stage().time() + (strikes ? strikeDelay : 0);
            isSpent_ = strikes && !canToggle_;
        }
    }

private:
    bool canToggle_;
    bool isSpent_ = false;
};

class AnimationSwitch : public Actor {
public:
    AnimationSwitch(const Casting& casting, const ModelAnimation& other) : Actor(casting), other_(other) {}

    void use(const Firing&) override {
        ModelState& state = stage().states().models[*parts().model];
        std::swap(state.animation, other_);
        state.startTime = stage().time();
    }

private:
    ModelAnimation other_;
};

/// A monster or an item of Quake II that waits to be fired before it appears. What it does then is not played.
class HiddenModel : public Actor {
public:
    using Actor::Actor;

    void use(const Firing&) override {
        if (std::exchange(stage().states().models[*parts().model].isOn, true)) {
            report(LogicEvent::Kind::NotPlayed);
        }
    }
};

class RenderSetter : public Actor {
public:
    explicit RenderSetter(const Casting& casting) : Actor(casting), masks_(casting.entity.integer("spawnflags")) {}

    void use(const Firing&) override {
        constexpr int keepsAmount = 2;
        constexpr int keepsMode = 4;
        constexpr int keepsColour = 8;
        stage().forEach(target().name, [this](Actor& actor) {
            const auto keysFor = [&](int mask) { return (masks_ & mask) != 0 ? actor.look() : look(); };
            Appearance keys{keysFor(keepsMode).mode, keysFor(keepsColour).colour};
            keys.colour.a = keysFor(keepsAmount).colour.a;
            actor.setLook(keys);
        });
    }

private:
    int masks_;
};

} // namespace

std::unique_ptr<Actor> castSwitch(const Casting& casting) {
    if (const std::optional<std::uint32_t> model = casting.parts.model) {
        if (const std::optional<ModelAnimation>& other = casting.stage.map().modelEntities[*model].switchedAnimation) {
            return std::make_unique<AnimationSwitch>(casting, *other);
        }
        if (casting.entityClass.play.behaviour == Behaviour::NotPlayed && casting.has(&SpawnFlags::startsOff)) {
            return std::make_unique<HiddenModel>(casting);
        }
    }
    switch (casting.entityClass.play.behaviour) {
    case Behaviour::Light:
        return std::make_unique<LightSwitch>(casting);
    case Behaviour::Sprite:
        return std::make_unique<SpriteSwitch>(casting);
    case Behaviour::Beam:
        return std::make_unique<BeamSwitch>(casting);
    case Behaviour::Render:
        return std::make_unique<RenderSetter>(casting);
    default:
        return nullptr;
    }
}

} // namespace squall::bsp
