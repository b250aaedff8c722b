#pragma once

#include "app/ui/actions/ActionContext.h"
#include "bsp/base/Text.h"
#include "weather/analysis/Fit.h"
#include "weather/checks/Finding.h"
#include "weather/model/Presets.h"
#include "weather/model/Profile.h"
#include "weather/model/Weather.h"

#include <QObject>
#include <QString>

namespace squall::app {

class SaveActions;

/// The actions that change the weather as a whole. The class also offers to add weather to a map that has none.
class EditActions : public QObject {
    Q_OBJECT

public:
    EditActions(const ActionContext& context, SaveActions& saving);

    /// Fits the preset last chosen. With no preset it fits the current weather, or a shower if the weather is dry.
    void fit();
    /// A preset keeps the current height. On a map with no weather yet, the height is fitted.
    void applyPreset(const QString& name, const weather::Preset& preset);
    /// Marks the current weather as the preset `name`, which the user has just saved from it.
    void namePreset(const QString& name);
    /// The name of the preset last chosen. Empty once any weather value but the height has been edited.
    QString presetName() const;

    void chooseMod(const weather::Profile& profile);
    void addModifier();
    void duplicateModifier();
    void deleteModifier();
    void clearWeather();
    void clearStory();
    void trigger();
    /// Lets the user say what the mod's brush classes are, and which textures are sky.
    void setClasses();

    void applyFix(const weather::Finding& finding);

signals:
    void presetChanged();
    /// The user wants to choose what fires the selected modifier.
    void cueWanted();

private:
    void fitPreset(const QString& name, const weather::Preset& preset, const weather::FitOptions& options = {});
    /// Returns a remark if that changed settings which several modifiers share, else nothing.
    QString take(const Text& editName, const QString& name, const weather::Preset& preset,
                 const weather::Weather& result);
    /// A preset in a system other than BUzer's, which needs no fitting.
    void applyToEffect(const weather::Preset& preset);
    void offerWeather();

    struct ChosenPreset {
        QString name;
        weather::Preset preset;
        /// The preset after it was fitted to this map.
        weather::Weather result;
    };

    const ActionContext& context_;
    SaveActions& saving_;
    ChosenPreset chosen_;
    bool hasOffered_ = false;
};

} // namespace squall::app
