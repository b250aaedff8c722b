#include "app/ui/dialogs/FgdDialog.h"

#include "app/model/Document.h"
#include "app/text/QtText.h"
#include "app/ui/dialogs/FormDialog.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/FileDialogs.h"
#include "app/ui/widgets/PlainText.h"
#include "weather/fgd/RainClasses.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace squall::app {

std::optional<FgdChoice> askAboutFgd(QWidget* parent, const Document& document) {
    FormDialog dialog(parent, Ui::tr("Export FGD"));
    dialog.nameAction(Ui::tr("Export"));
    QStringList classes;
    for (const weather::RainClass& own :
         weather::rainClasses(document.profile(), {.effects = document.rainEntities().effects})) {
        classes << toQString(own.name);
    }
    classes.removeAll("worldspawn");
    dialog.addRow(wrappingLabel(Ui::tr(
        "An FGD tells your level editor about these entities, so that you can place them in the map's source: {}.",
        classes.join(", ").toStdString())));

    auto* language = comboBox({}, {});
    language->addItems({Ui::tr("English"), Ui::tr("Russian")});
    dialog.addRow(Ui::tr("Captions"),
                  Ui::tr("The language in which the editor names the keys. English works in every editor."), language);
    auto* encoding = comboBox({}, {});
    encoding->addItems(
        {Ui::tr("Automatic"), Ui::tr("cp1251, for Hammer and J.A.C.K."), Ui::tr("UTF-8, for TrenchBroom and Sledge")});
    encoding->setEnabled(false);
    dialog.addRow(
        Ui::tr("Encoding"),
        Ui::tr(
            "For Russian captions. Automatic is cp1251, or UTF-8 when the game's FGD is in that or is TrenchBroom's."),
        encoding);
    QObject::connect(language, &QComboBox::currentIndexChanged, encoding,
                     [=](int index) { encoding->setEnabled(index == 1); });

    auto* gameFgd = new QLineEdit;
    gameFgd->setPlaceholderText(Ui::tr("Leave empty for a separate file"));
    gameFgd->setClearButtonEnabled(true);
    dialog.addRow(Ui::tr("Merge into"),
                  Ui::tr("Your game's FGD. These classes are updated or added, and all else stays as it is. "
                         "TrenchBroom loads only one FGD, so it needs this."),
                  gameFgd);
    dialog.addBelowFields(pushButton(Ui::tr("Choose the game's FGD…"), Ui::tr("Find the file to merge into"), [&] {
        const auto path = chooseFileToOpen(&dialog, Ui::tr("Merge into"), document.opened()->files.gameFolder(),
                                           Ui::tr("Entity definitions (*.fgd)"));
        if (!path.empty()) {
            gameFgd->setText(pathText(path));
        }
    }));
    QCheckBox* usesCurrent =
        checkBox(Ui::tr("Make the current values the defaults"),
                 Ui::tr("New entities in the editor then start with the weather that you see here."), [](bool) {});
    usesCurrent->setEnabled(!document.rainEntities().isEmpty());
    dialog.addBelowFields(usesCurrent);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }

    FgdChoice choice{.gameFgd = toPath(gameFgd->text().trimmed())};
    if (language->currentIndex() == 1) {
        choice.options.language = weather::FgdLanguage::Russian;
        if (encoding->currentIndex() > 0) {
            choice.options.encoding =
                encoding->currentIndex() == 1 ? weather::FgdEncoding::Cp1251 : weather::FgdEncoding::Utf8;
        }
    }
    choice.options.effects = document.rainEntities().effects;
    choice.options.hasEffectDefaults = usesCurrent->isChecked();
    if (usesCurrent->isChecked() && document.rainEntities().settings) {
        choice.options.defaults = document.weather();
        choice.options.defaultFadeTime = document.selected() ? document.selectedModifier()->fadeTime : 0;
    }
    return choice;
}

} // namespace squall::app
