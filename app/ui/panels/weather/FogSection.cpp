#include "app/text/QtText.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/panels/weather/EffectControls.h"
#include "app/ui/panels/weather/Sections.h"
#include "app/ui/theme/Theme.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"
#include "weather/systems/fog/Fog.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace squall::app {
namespace {

constexpr weather::EffectKind kind = weather::EffectKind::Fog;

weather::Fog shownFog(const Document& document) {
    const weather::EffectClass* own = document.shownClass(kind);
    return own != nullptr ? own->fog(*own, document.rainEntities().effects[*document.shownEffect(kind)])
                          : weather::Fog();
}

QString sightCaption(const Document& document) {
    const weather::Fog fog = shownFog(document);
    if (!fog.isOn()) {
        return Ui::tr("With these values the game draws no fog.");
    }
    const auto rounded = [&fog](float clarity) { return std::round(std::max(*fog.depthOf(clarity), 0.0F) / 10) * 10; };
    const QString sight = Ui::tr("The player sees {:.0f} u far. At {:.0f} u things are half hidden.",
                                 rounded(weather::lostClarity), rounded(0.5F));
    const weather::Effect& effect = document.rainEntities().effects[*document.shownEffect(kind)];
    const weather::EffectClass& own = *document.shownClass(kind);
    QStringList sentences{sight};
    if (fog.law != weather::FogLaw::Linear && own.find("enddist") != nullptr) {
        sentences << Ui::tr("Under this law the start and the end do not shape it.");
    }
    if (!own.startsOn(effect)) {
        sentences << Ui::tr("It is off until it is fired.");
    }
    return sentences.join(' ');
}

void addPresets(QGridLayout& grid, WindowActions& actions) {
    const Document& document = actions.context.document();
    QList<QToolButton*> buttons;
    for (const weather::FogPreset& preset : weather::fogPresets()) {
        QToolButton* button = toolButton(toQString(preset.label()),
                                         Ui::tr("Fog in which the player sees about {} units far", preset.visibility),
                                         [&actions, &preset] { actions.effects.setVisibility(preset.visibility); });
        button->setCheckable(true);
        const auto refresh = [button, &document, &preset] {
            button->setChecked(
                std::abs(shownFog(document).depthOf(weather::lostClarity).value_or(0) / preset.visibility - 1) < 0.15F);
        };
        QObject::connect(&document, &Document::changed, button, refresh);
        QObject::connect(button, &QToolButton::clicked, button, refresh);
        refresh();
        buttons << button;
    }
    addRow(grid, Ui::tr("Preset"), {segments(buttons)});
}

QCheckBox* showSwitch(ViewState& view) {
    QCheckBox* box = checkBox(Ui::tr("Show"), Ui::tr("Hide the fog to see the map while you edit. The map keeps it."),
                              [&view](bool isOn) { view.set(&ViewState::Switches::showsFog, isOn); });
    box->setAccessibleName(Ui::tr("Show the fog"));
    QObject::connect(&view, &ViewState::switched, box, [box, &view] { box->setChecked(view.switches().showsFog); });
    box->setChecked(view.switches().showsFog);
    return box;
}

} // namespace

void addFogSection(QGridLayout& grid, WindowActions& actions, Folds& folds) {
    const Document& document = actions.context.document();
    const weather::EffectClass* own = document.shownClass(kind);
    QPushButton* add = nullptr;
    if (own == nullptr || own->isSwitched()) {
        add = pushButton(Ui::tr("Add"), Ui::tr("Add fog of the kind that this mod draws"),
                         [&actions] { actions.effects.addFog(); });
        add->setAccessibleName(Ui::tr("Add fog"));
    }
    QList<QWidget*> buttons = effectButtons(actions, kind, add);
    if (own == nullptr) {
        addHeading(grid, Ui::tr("Fog"), buttons)->setText(Ui::tr("none"));
        return;
    }
    buttons.prepend(showSwitch(actions.context.workspace.view));
    QLabel* game = addHeading(grid, Ui::tr("Fog"), buttons);
    game->setText(toQString(own->owner));
    game->setToolTip(plainToolTip(
        Ui::tr("Squall takes this {} for the fog of {}, by the mod and by its keys.", own->className, own->owner)));
    addEffectList(grid, actions, kind);
    addPresets(grid, actions);
    QLabel* sight = addRemark(grid, sightCaption(document));
    QObject::connect(&document, &Document::changed, sight,
                     [sight, &document] { sight->setText(sightCaption(document)); });
    addCommonFields(grid, actions, kind);
    addFoldedFields(grid, actions, kind, folds);
}

} // namespace squall::app
