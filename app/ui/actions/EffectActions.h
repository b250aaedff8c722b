#pragma once

#include "bsp/base/Text.h"
#include "weather/host/EffectEdits.h"
#include "weather/model/Effect.h"
#include "weather/systems/EffectClass.h"

#include <functional>
#include <string>

namespace squall::app {

struct ActionContext;
class StoryActions;

/// The actions on fog, and on the rain and snow of the systems other than BUzer's. Each acts on the effect of its kind
/// that the panel shows.
class EffectActions {
public:
    EffectActions(const ActionContext& context, StoryActions& story) : context_(context), story_(story) {}

    void add(const weather::EffectClass& own);
    void addFog();
    void remove(weather::EffectKind kind);
    void rename(weather::EffectKind kind, const std::string& name);
    void convertFog(const weather::EffectClass& to);
    void takeSkyColour();
    void setVisibility(float depth);
    /// Puts the rain or snow's entity where the player stands.
    void moveHere();
    /// Plays the map's weather from its start, and fires the effect.
    void trigger(weather::EffectKind kind);
    /// Gives the effect a clip in the story. Fog is added if there is none.
    void fireFromStory(weather::EffectKind kind);

private:
    void change(const Text& name, weather::EffectKind kind,
                const std::function<void(weather::Effect&, const weather::EffectClass&)>& change);

    const ActionContext& context_;
    StoryActions& story_;
};

} // namespace squall::app
