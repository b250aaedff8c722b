#include "app/ui/actions/WindowActions.h"
#include "app/ui/dialogs/WeatherDialogs.h"
#include "app/ui/panels/weather/Sections.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"
#include "weather/model/Presets.h"

#include <QActionGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QMenu>
#include <QToolButton>

namespace squall::app {
namespace {

/// The mod, and the ready-made weather that is fitted to its limits.
class PresetSection : public QObject {
public:
    PresetSection(QGridLayout& grid, WindowActions& actions)
        : QObject(&grid), window_(actions.context.window), document_(actions.context.document()),
          editing_(actions.editing) {
        for (const weather::Profile& profile : weather::allProfiles()) {
            profiles_->addItem(toQString(profile.name), toQString(profile.id));
            profiles_->setItemData(profiles_->count() - 1, plainToolTip(toQString(profile.description())),
                                   Qt::ToolTipRole);
        }
        QWidget* more =
            menuButton("more", Ui::tr("More for the mod"),
                       Ui::tr("Set the mod's limits, brush classes and sky textures"), [this](QMenu& menu) {
                           menu.addAction(Ui::tr("Limits…"), this, [this] { editLimits(&window_, document_); })
                               ->setEnabled(document_.profile().hasBuzerCode());
                           menu.addAction(Ui::tr("Classes and sky…"), this, [this] { editing_.setClasses(); });
                       });
        addRow(grid, Ui::tr("Mod"), {profiles_, more});
        if (document_.profile().system != weather::System::CounterStrike) {
            addCards(grid);
        }

        connect(profiles_, &QComboBox::activated, this, [this](int index) {
            if (const weather::Profile& profile = weather::allProfiles()[index]; profile.id != document_.profile().id) {
                editing_.chooseMod(profile);
            }
        });
        connect(&document_, &Document::changed, this, &PresetSection::refresh);
        connect(&editing_, &EditActions::presetChanged, this, &PresetSection::refresh);
        refresh();
    }

private:
    void addCards(QGridLayout& grid) {
        auto* row = new QHBoxLayout;
        row->setSpacing(gap / 2);
        for (const weather::Preset& preset : weather::allPresets()) {
            const QString name = toQString(preset.label());
            QToolButton* card = toolButton(
                name, Ui::tr("Ready-made weather, fitted to this map and to the mod's limits"), [this, name, &preset] {
                    editing_.applyPreset(name, preset);
                    refresh();
                });
            card->setIcon(symbol(toQString(preset.id)));
            card->setIconSize({26, 26});
            card->setFont(smallFont());
            card->setCheckable(true);
            card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
            card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
            row->addWidget(card, 1);
            cards_ << card;
        }
        if (document_.profile().hasBuzerCode()) {
            QToolButton* own = menuButton("star", Ui::tr("Your presets"),
                                          Ui::tr("Use a preset of your own, or keep this weather as one"),
                                          [this](QMenu& menu) { addOwnPresets(menu); });
            own->setAutoRaise(false);
            own->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
            row->addWidget(own);
        }
        grid.addLayout(row, grid.rowCount(), 0, 1, 3);
    }

    void addOwnPresets(QMenu& menu) {
        const QMap<QString, weather::Weather> presets = Preferences::presets();
        auto* chosen = new QActionGroup(&menu);
        for (const QString& name : presets.keys()) {
            QAction* action = menu.addAction(plainMenuText(name), this, [this, name, values = presets[name]] {
                editing_.applyPreset(name, {.weather = values});
            });
            chosen->addAction(action)->setCheckable(true);
            action->setChecked(name == editing_.presetName());
        }
        menu.addSeparator();
        menu.addAction(Ui::tr("Keep as a preset…"), this, [this] { keepPreset(); })
            ->setEnabled(document_.rainEntities().settings && document_.selected());
        menu.addAction(Ui::tr("Delete preset…"), this, [this] { forgetPreset(); })
            ->setEnabled(presets.contains(editing_.presetName()));
    }

    void refresh() {
        profiles_->setCurrentIndex(profiles_->findData(toQString(document_.profile().id)));
        const QString chosen = editing_.presetName();
        for (QToolButton* card : cards_) {
            card->setChecked(card->text() == chosen);
        }
    }

    void keepPreset() {
        if (const QString name = askPresetName(&window_); !name.isEmpty()) {
            Preferences::setPreset(name, document_.weather());
            editing_.namePreset(name);
        }
    }

    void forgetPreset() {
        const QString name = editing_.presetName();
        if (ask(&window_, Ui::tr("Delete your preset “{}”?", name.toStdString()), {Ui::tr("Delete")}) == 0) {
            Preferences::setPreset(name, std::nullopt);
        }
    }

    QWidget& window_;
    Document& document_;
    EditActions& editing_;
    QList<QToolButton*> cards_;
    QComboBox* profiles_ =
        comboBox(Ui::tr("Mod"), Ui::tr("The weather code that your mod has. It decides the entity names, "
                                       "the limits, the trace and whether a .pcs is read."));
};

} // namespace

void addPresetSection(QGridLayout& grid, WindowActions& actions) {
    new PresetSection(grid, actions);
}

} // namespace squall::app
