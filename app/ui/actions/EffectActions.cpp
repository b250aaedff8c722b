#include "app/ui/actions/EffectActions.h"

#include "app/ui/actions/ActionContext.h"
#include "app/ui/actions/StoryActions.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Strings.h"
#include "bsp/game/SpawnPoints.h"
#include "viewer/Fogging.h"
#include "weather/story/StoryEdits.h"
#include "weather/systems/featureful/FeaturefulClasses.h"
#include "weather/systems/fog/FogClasses.h"

namespace squall::app {

using weather::Effect;
using weather::EffectClass;
using weather::EffectKind;

void EffectActions::add(const EffectClass& own) {
    Document& document = context_.document();
    const EffectKind kind = own.fog != nullptr ? EffectKind::Fog : EffectKind::Precipitation;
    document.edit(kind == EffectKind::Fog ? Text::tr("Add fog") : Text::tr("Add weather"), [&](Document::State& state) {
        const bool isAnother = document.shownEffect(kind).has_value();
        const std::size_t index = weather::addEffect(state.rainEntities, own, document.map());
        state.picked(kind) = index;
        if (kind == EffectKind::Fog) {
            setColour(state.rainEntities.effects[index], *own.find("rendercolor"),
                      viewer::horizonColour(document.map()));
            // A second fog that starts on would only replace the first.
            if (isAnother && own.isSwitched()) {
                weather::makeTriggered(state.rainEntities, index, own, document.map());
            }
        }
    });
    context_.workspace.view.set(&ViewState::Switches::showsFog, true);
}

void EffectActions::addFog() {
    const Document& document = context_.document();
    const EffectClass* shown = document.shownClass(EffectKind::Fog);
    // Sven Co-op has no profile, so only the game's folder tells that new fog should have its keys.
    const bool isSven = equalsIgnoringCase(toUtf8(context_.opened().files.gameFolder().filename()), "svencoop") &&
                        document.profile().fog == weather::FogCode::Spirit;
    add(shown != nullptr ? *shown
        : isSven         ? weather::fogClass(weather::FogCode::Sven)
                         : weather::usualFogClass(document.profile(), document.map()));
}

void EffectActions::remove(EffectKind kind) {
    Document& document = context_.document();
    document.edit(kind == EffectKind::Fog ? Text::tr("Delete fog") : Text::tr("Delete weather"),
                  [&](Document::State& state) {
                      weather::removeEffect(state.rainEntities, document.shownEffect(kind).value());
                      state.picks = {};
                  });
}

void EffectActions::rename(EffectKind kind, const std::string& name) {
    Document& document = context_.document();
    document.edit(Text::tr("Rename"), [&](Document::State& state) {
        const std::size_t index = document.shownEffect(kind).value();
        weather::rewireName(state.rainEntities, document.timeline(), state.rainEntities.effects[index].name, name);
        weather::renameEffect(state.rainEntities, index, name);
        state.picked(kind) = index;
    });
}

void EffectActions::change(const Text& name, EffectKind kind,
                           const std::function<void(Effect&, const EffectClass&)>& change) {
    Document& document = context_.document();
    const EffectClass* own = document.shownClass(kind);
    document.endGesture();
    document.dragEffect(name, kind, [&](Effect& effect) { change(effect, *own); });
    document.endGesture();
}

void EffectActions::convertFog(const EffectClass& to) {
    change(Text::tr("Kind of fog"), EffectKind::Fog,
           [&](Effect& fog, const EffectClass& own) { fog = convertedFog(fog, own, to); });
}

void EffectActions::takeSkyColour() {
    change(Text::tr("Colour"), EffectKind::Fog, [this](Effect& fog, const EffectClass& own) {
        setColour(fog, *own.find("rendercolor"), viewer::horizonColour(context_.document().map()));
    });
}

void EffectActions::setVisibility(float depth) {
    change(Text::tr("Preset"), EffectKind::Fog,
           [depth](Effect& fog, const EffectClass& own) { weather::setVisibility(fog, own, depth); });
}

void EffectActions::moveHere() {
    const glm::vec3 here = glm::round(context_.workspace.view.camera().playerOrigin());
    change(Text::tr("Move"), EffectKind::Precipitation, [&](Effect& effect, const EffectClass&) {
        effect.origin = bsp::leakFreePointNear(context_.document().map(), here).value_or(effect.origin);
        effect.spawnflags |= weather::localizedFlag;
    });
}

void EffectActions::trigger(EffectKind kind) {
    const Document& document = context_.document();
    context_.workspace.playback.triggerEffect(document.rainEntities().effects[document.shownEffect(kind).value()].name);
}

void EffectActions::fireFromStory(EffectKind kind) {
    if (!context_.document().shownEffect(kind)) {
        addFog();
    }
    story_.addEffectClip(kind);
}

} // namespace squall::app
