#include "app/ui/actions/WindowActions.h"
#include "app/ui/dialogs/WeatherDialogs.h"
#include "app/ui/panels/weather/Sections.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"
#include "weather/model/Presets.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace squall::app {
namespace {

class ProfileSection : public QWidget {
public:
    explicit ProfileSection(WindowActions& actions) : document_(actions.context.document()), editing_(actions.editing) {
        for (const weather::Profile& profile : weather::allProfiles()) {
            profiles_->addItem(toQString(profile.id));
            profiles_->setItemData(profiles_->count() - 1, plainToolTip(toQString(profile.description())),
                                   Qt::ToolTipRole);
        }
        presets_->setPlaceholderText(Ui::tr("Choose…"));
        listPresets();

        QGridLayout* grid = sectionGrid(this);
        grid->setColumnStretch(1, 1);
        grid->addWidget(plainLabel(Ui::tr("Profile")), 0, 0);
        grid->addWidget(profiles_, 0, 1);
        QAbstractButton* limits = toolButton(Ui::tr("Limits…"), Ui::tr("Limits"),
                                             Ui::tr("Change the most drips and rings that your mod's code holds"),
                                             [this] { editLimits(this, document_); });
        limits->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        grid->addWidget(limits, 0, 2, 1, 2);
        grid->addWidget(plainLabel(Ui::tr("Preset")), 1, 0);
        grid->addWidget(presets_, 1, 1);
        grid->addWidget(keep_, 1, 2);
        grid->addWidget(forget_, 1, 3);

        connect(profiles_, &QComboBox::activated, this, [this](int index) {
            if (const weather::Profile& profile = weather::allProfiles()[index]; profile.id != document_.profile().id) {
                document_.setProfile(profile);
            }
        });
        connect(presets_, &QComboBox::activated, this,
                [this](int index) { editing_.applyPreset(presets_->itemText(index), presetValues_[index]); });
        connect(&document_, &Document::changed, this, &ProfileSection::refresh);
        connect(&editing_, &EditActions::presetChanged, this, &ProfileSection::refresh);
        refresh();
    }

private:
    void listPresets() {
        presets_->clear();
        presetValues_.clear();
        for (const weather::Preset& preset : weather::allPresets()) {
            presets_->addItem(toQString(preset.label()));
            presetValues_.push_back(preset);
        }
        for (const auto& [name, values] : Preferences::presets().asKeyValueRange()) {
            presets_->addItem(name);
            presetValues_.push_back({.weather = values});
        }
    }

    void refresh() {
        profiles_->setCurrentText(toQString(document_.profile().id));
        presets_->setCurrentIndex(presets_->findText(editing_.presetName()));
        keep_->setEnabled(document_.rainEntities().settings && document_.selected());
        forget_->setEnabled(presets_->currentIndex() >= std::ssize(weather::allPresets()));
    }

    void keepPreset() {
        if (const QString name = askPresetName(this); !name.isEmpty()) {
            Preferences::setPreset(name, document_.weather());
            listPresets();
            editing_.namePreset(name);
        }
    }

    void forgetPreset() {
        const QString name = presets_->currentText();
        if (ask(this, Ui::tr("Delete your preset “{}”?", name.toStdString()), {Ui::tr("Delete")}) == 0) {
            Preferences::setPreset(name, std::nullopt);
            listPresets();
            refresh();
        }
    }

    Document& document_;
    EditActions& editing_;
    std::vector<weather::Preset> presetValues_;
    QComboBox* profiles_ =
        comboBox(Ui::tr("Profile"), Ui::tr("The copy of the rain code that your mod has. It decides the entity names, "
                                           "the limits, the trace and whether a .pcs is read."));
    QComboBox* presets_ =
        comboBox(Ui::tr("Preset"), Ui::tr("Ready-made weather, fitted to this map and to the profile's limits"));
    QAbstractButton* keep_ = toolButton("+", Ui::tr("Keep as a preset"),
                                        Ui::tr("Keep this weather as a preset of your own"), [this] { keepPreset(); });
    QAbstractButton* forget_ =
        toolButton("−", Ui::tr("Delete preset"), Ui::tr("Delete this preset of your own"), [this] { forgetPreset(); });
};

} // namespace

QWidget* profileSection(WindowActions& actions) {
    return new ProfileSection(actions);
}

} // namespace squall::app
