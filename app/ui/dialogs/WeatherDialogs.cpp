#include "app/ui/dialogs/WeatherDialogs.h"

#include "app/model/Document.h"
#include "app/model/Preferences.h"
#include "app/text/QtText.h"
#include "app/ui/dialogs/FormDialog.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"
#include "weather/entities/EntitySyntax.h"

#include <QFontDatabase>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace squall::app {
namespace {

/// Returns null if the entity does not exist: a reload can remove it while the dialog is open.
weather::RainEntity* entityOf(weather::RainEntities& rainEntities, std::optional<std::size_t> selected,
                              weather::Owner owner) {
    if (owner == weather::Owner::Settings) {
        return rainEntities.settings ? &*rainEntities.settings : nullptr;
    }
    if (owner == weather::Owner::Effect) {
        return selected && *selected < rainEntities.effects.size() ? &rainEntities.effects[*selected] : nullptr;
    }
    return selected ? &rainEntities.modifiers[*selected] : nullptr;
}

} // namespace

void editLimits(QWidget* parent, Document& document) {
    weather::Profile profile = document.profile();
    FormDialog dialog(parent, Ui::tr("Limits"));
    dialog.addRow(wrappingLabel(Ui::tr("Many mods raise these two numbers in their rain code. Enter your mod's own; "
                                       "they are remembered for its folder.")));
    const auto addLimit = [&](const QString& label, const QString& help, int value) {
        auto* box = new QSpinBox;
        box->setRange(1, weather::highestParticleLimit);
        box->setAlignment(Qt::AlignRight);
        box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        box->setSingleStep(500);
        box->setValue(value);
        dialog.addRow(label, help, box);
        return box;
    };
    QSpinBox* drips =
        addLimit(Ui::tr("Live drips"),
                 Ui::tr("The most drips that the game holds at once: MAXDRIPS in the mod's code."), profile.maxDrips);
    QSpinBox* rings = addLimit(Ui::tr("Live rings"),
                               Ui::tr("The most water rings that the game holds at once: MAXFX in the mod's code."),
                               profile.maxRings);
    dialog.addBelowFields(
        pushButton(Ui::tr("Use the usual limits"), Ui::tr("Go back to the limits of the unchanged code"), [&] {
            drips->setValue(weather::findProfile(profile.id)->maxDrips);
            rings->setValue(weather::findProfile(profile.id)->maxRings);
        }));
    if (dialog.exec() == QDialog::Accepted) {
        profile.maxDrips = drips->value();
        profile.maxRings = rings->value();
        document.setProfile(profile);
    }
}

void editOtherKeys(QWidget* parent, Document& document, weather::Owner owner, weather::EffectIndex effect) {
    weather::RainEntities rainEntities = document.rainEntities();
    const std::vector<bsp::KeyValue> previous =
        entityOf(rainEntities, effect ? effect : document.selected(), owner)->otherKeys;
    FormDialog dialog(parent, Ui::tr("Other keys"));
    dialog.addRow(wrappingLabel(
        effect ? Ui::tr("The entity's keys, one \"key\" \"value\" to a line.")
               : Ui::tr("The entity's keys that have no control in the panel, one \"key\" \"value\" to a line.")));
    auto* text = new QPlainTextEdit(toQString(weather::keysAsText(previous)));
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text->viewport()->setBackgroundRole(QPalette::Button);
    text->setTabChangesFocus(true);
    describe(text, Ui::tr("Other keys"), Ui::tr("They are written into the entity as they stand here."));
    dialog.addRow(text);
    text->setFocus();
    weather::KeysReading reading;
    dialog.refuseWhile([&] {
        reading = weather::keysFromText(text->toPlainText().toStdString(), owner, previous);
        return toQString(reading.problem);
    });
    if (dialog.exec() == QDialog::Accepted) {
        document.edit(Text::tr("Other keys"), [&](Document::State& state) {
            if (weather::RainEntity* entity = entityOf(state.rainEntities, effect ? effect : state.selected, owner)) {
                entity->otherKeys = reading.keys;
            }
        });
    }
}

QString askPresetName(QWidget* parent) {
    FormDialog dialog(parent, Ui::tr("Keep as a preset"));
    dialog.nameAction(Ui::tr("Save"));
    auto* name = new QLineEdit;
    name->setMaxLength(60);
    dialog.addRow(Ui::tr("Name"), Ui::tr("The preset keeps every value but the height, for use on any map."), name);
    name->setFocus();
    dialog.refuseWhile(
        [&] { return name->text().trimmed().isEmpty() ? Ui::tr("The preset needs a name.") : QString(); });
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    const QString chosen = name->text().trimmed();
    const bool isFree = !Preferences::presets().contains(chosen);
    return isFree || ask(parent, Ui::tr("You already have a preset “{}”.", chosen.toStdString()),
                         {Ui::tr("Replace")}) == 0
               ? chosen
               : QString();
}

} // namespace squall::app
