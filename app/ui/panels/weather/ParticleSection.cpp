#include "app/text/QtText.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/panels/weather/EffectControls.h"
#include "app/ui/panels/weather/Sections.h"
#include "app/ui/theme/StyleParts.h"
#include "app/ui/widgets/Controls.h"
#include "weather/host/EffectClasses.h"
#include "weather/host/EffectServer.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace squall::app {
namespace {

constexpr weather::EffectKind kind = weather::EffectKind::Precipitation;

/// One choice among several, which is checked while `isChosen`. The playback changes whenever the document does.
QToolButton* choiceButton(const Playback& playback, const QString& label, const QString& help,
                          const std::function<bool()>& isChosen, const std::function<void()>& choose) {
    QToolButton* button = toolButton(label, help, choose);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    QObject::connect(&playback, &Playback::changed, button, [button, isChosen] { button->setChecked(isChosen()); });
    button->setChecked(isChosen());
    return button;
}

void addModeRow(QGridLayout& grid, WindowActions& actions, bool offersNone) {
    Document& document = actions.context.document();
    const Playback& playback = actions.context.workspace.playback;
    QList<QToolButton*> buttons;
    if (offersNone) {
        buttons << choiceButton(
            playback, Ui::tr("None"), Ui::tr("Take out the map's env_rain and env_snow"),
            [&document] { return !document.shownEffect(kind); },
            [&document] {
                document.edit(Text::tr("Delete weather"), [](Document::State& state) {
                    weather::removePrecipitation(state.rainEntities, state.profile);
                    state.picks = {};
                });
            });
    }
    for (const bool isSnow : {false, true}) {
        const auto isChosen = [&document, isSnow] {
            const weather::EffectIndex index = document.shownEffect(kind);
            return index && document.rainEntities().effects[*index].isSnow() == isSnow;
        };
        const auto choose = [&actions, &document, isSnow, offersNone] {
            if (offersNone) {
                actions.editing.applyPreset({}, isSnow ? *weather::findPreset("light-snow") : weather::defaultPreset());
            } else {
                document.dragEffect(Text::tr("Mode"), kind,
                                    [&](weather::Effect& effect) { setSnow(effect, document.profile(), isSnow); });
                document.endGesture();
            }
        };
        buttons << choiceButton(playback, isSnow ? Ui::tr("Snow") : Ui::tr("Rain"),
                                Ui::tr("Entity class: {}", isSnow ? "env_snow" : "env_rain"), isChosen, choose);
    }
    addRow(grid, Ui::tr("Mode"), {segments(buttons)});
}

void addLevelRow(QGridLayout& grid, Playback& playback) {
    QList<QToolButton*> buttons;
    for (int level = 0; level <= weather::highestWeatherLevel; ++level) {
        buttons << choiceButton(
            playback, level == 0 ? Ui::tr("Off") : QString("×%1").arg(level),
            Ui::tr("Preview the player's own setting cl_weather {}, which is not part of the map. The game's default "
                   "is 1.",
                   level),
            [&playback, level] { return playback.weatherLevel() == level; },
            [&playback, level] { playback.setWeatherLevel(level); });
    }
    addRow(grid, Ui::tr("Preview"), {segments(buttons), dimLabel("cl_weather")});
}

QWidget* addButton(WindowActions& actions) {
    if (!actions.context.document().shownEffect(kind)) {
        QPushButton* add =
            pushButton(Ui::tr("Add weather"), Ui::tr("Add a shower"), [&actions] { actions.editing.fit(); });
        setLook(add, ButtonLook::Primary);
        return add;
    }
    QPushButton* add = pushButton(
        Ui::tr("Add"),
        Ui::tr("Add more rain or snow. For a volume, make a func_rainvolume or a func_snowvolume in your editor."),
        [&actions] { actions.effects.add(precipitationClasses(actions.context.document().profile()).front()); });
    add->setAccessibleName(Ui::tr("Add rain or snow"));
    return add;
}

} // namespace

void addParticleSection(QGridLayout& grid, WindowActions& actions, Folds& folds) {
    const Document& document = actions.context.document();
    const weather::EffectClass* own = document.shownClass(kind);
    // A system whose classes have no fields has one weather for the whole map.
    const bool isFixed = precipitationClasses(document.profile()).front().fields.empty();
    addHeading(grid, Ui::tr("Rain and snow"),
               isFixed ? QList<QWidget*>() : effectButtons(actions, kind, addButton(actions)))
        ->setText(own != nullptr ? toQString(own->className) : QString());
    if (isFixed) {
        addModeRow(grid, actions, true);
        addLevelRow(grid, actions.context.workspace.playback);
        addRemark(
            grid,
            Ui::tr(
                "Counter-Strike's rain and snow have no settings. Valve's client is closed, so this preview follows a "
                "re-creation of it, and the real game may differ."));
    } else if (own != nullptr) {
        addEffectList(grid, actions, kind);
        addModeRow(grid, actions, false);
        addCommonFields(grid, actions, kind);
        addLevelRow(grid, actions.context.workspace.playback);
        addFoldedFields(grid, actions, kind, folds);
    }
}

} // namespace squall::app
