#pragma once

#include "app/ui/actions/ActionContext.h"
#include "bsp/base/Text.h"
#include "weather/host/EffectEdits.h"
#include "weather/model/Presets.h"
#include "weather/model/RainEntities.h"
#include "weather/model/Weather.h"
#include "weather/story/StoryEdits.h"
#include "weather/story/Timeline.h"

#include <QObject>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace squall::app {

/// Keeps the selected clip of the story, and edits it.
class StoryActions : public QObject {
    Q_OBJECT

public:
    explicit StoryActions(const ActionContext& context);

    /// There is always a row, but not always a firing. The pointers hold until the document changes.
    weather::Timeline::Place selection() const;
    /// Also selects the firing's modifier.
    void select(const weather::Row& row, const weather::Firing* firing);
    /// Whether a clip is selected that can be moved.
    bool canMoveClip() const;

    /// These add a clip to the selected row: at the moment that is held, or else after the row's last clip.
    void addPreset(const weather::Preset& preset);
    void addClear();
    void addClip(const std::string& name);
    /// Fires the effect of this kind that the panel shows, which is named first if need be.
    void addEffectClip(weather::EffectKind kind);

    /// These three merge into one undo step until the document's gesture ends.
    void moveClip(double time);
    void stretchClip(double fadeTime);
    void repeatClip(double period);

    void duplicateClip(double later);
    void deleteClip();

    /// The name that fireBy would fire. Empty if there is none, or the selected modifier has none yet.
    std::string subject() const;
    bool hasSubject() const;
    /// Moves the selected clip to the start of this cue's row, or gives the selected modifier a clip there.
    void fireBy(const weather::Cue& cue);

    /// Shows the triggers, and makes the next entity that is clicked in the view the cue.
    void pickInView();
    /// Returns false if no click was being waited for.
    bool takePick();
    void endPick();

signals:
    void selectionChanged();

private:
    /// A firing, in a form that outlasts an edit. With no target it is the row alone.
    struct Mark {
        weather::Cue cue;
        std::string target;
        float time = 0;
        /// The mark holds only while this modifier is selected.
        weather::ModifierIndex modifier;
    };
    /// Edits the story and the modifiers, and returns what to select.
    using Change = std::function<Mark(weather::StoryEdit&, weather::RainEntities&)>;

    void edit(const Text& name, const Change& change, bool isInGesture = false);
    Mark add(weather::StoryEdit& story, const std::string& name) const;
    void addModifier(const std::string& name, const weather::Weather& weather);

    const ActionContext& context_;
    std::optional<Mark> mark_;
    /// Set while a click is waited for, to whether the triggers were shown before.
    std::optional<bool> showedTriggers_;
};

} // namespace squall::app
