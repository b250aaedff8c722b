#include "app/ui/dialogs/SettingsDialog.h"

#include "app/model/Preferences.h"
#include "app/model/Workspace.h"
#include "app/text/QtText.h"
#include "app/ui/dialogs/FormDialog.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/FileDialogs.h"
#include "app/ui/widgets/NumberBox.h"
#include "bsp/base/Encoding.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QPushButton>

#include <map>

namespace squall::app {
namespace {

using Values = Preferences::Values;

QWidget* settingBox(FormDialog& dialog, Preferences& preferences, double Values::* value, Preferences::Range range,
                    double step, const QString& unit) {
    auto* box = new NumberBox(rangeReader(range.lowest, range.highest), step, unit);
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    box->showValue(preferences.values().*value);
    QObject::connect(box, &NumberBox::refused, &dialog, &FormDialog::showProblem);
    QObject::connect(box, &NumberBox::edited, &dialog, [&dialog, &preferences, box, value](double number) {
        preferences.change([&](Values& values) { values.*value = number; });
        box->showValue(number);
        dialog.showProblem({});
    });
    return box;
}

/// Each of `choices` is a caption and the code that the settings store for it.
QComboBox* settingChoice(const QString& current, const std::vector<std::pair<QString, QString>>& choices) {
    auto* box = comboBox({}, {});
    box->addItem(Ui::tr("As the system"), QString());
    for (const auto& [caption, code] : choices) {
        box->addItem(caption, code);
    }
    box->setCurrentIndex(std::max(0, box->findData(current)));
    return box;
}

QComboBox* codePageChoice(int current) {
    const std::map<int, QString> scripts{{1250, Ui::tr("Central European")},
                                         {1251, Ui::tr("Cyrillic")},
                                         {1252, Ui::tr("Western European")},
                                         {1253, Ui::tr("Greek")},
                                         {1254, Ui::tr("Turkish")},
                                         {1255, Ui::tr("Hebrew")},
                                         {1256, Ui::tr("Arabic")},
                                         {1257, Ui::tr("Baltic")},
                                         {1258, Ui::tr("Vietnamese")},
                                         {874, Ui::tr("Thai")},
                                         {932, Ui::tr("Japanese")},
                                         {936, Ui::tr("Simplified Chinese")},
                                         {949, Ui::tr("Korean")},
                                         {950, Ui::tr("Traditional Chinese")}};
    auto* box = comboBox({}, {});
    for (const int page : legacyCodePages) {
        box->addItem(QString("%1 (cp%2)").arg(scripts.at(page)).arg(page), page);
    }
    box->setCurrentIndex(box->findData(current));
    return box;
}

QListWidget* addFolderList(FormDialog& dialog, const QStringList& folders) {
    auto* list = new QListWidget;
    list->addItems(folders);
    list->setFixedHeight(80);
    dialog.addRow(Ui::tr("Search folders"),
                  Ui::tr("More places to look for WAD files, skies and sprites, such as Half-Life's “valve” folder."),
                  list);
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->addWidget(pushButton(Ui::tr("Add folder…"), Ui::tr("Search one more folder for every map"), [&dialog, list] {
        if (const auto folder = chooseFolder(&dialog, Ui::tr("Add a search folder")); !folder.empty()) {
            list->addItem(pathText(folder));
        }
    }));
    row->addWidget(pushButton(Ui::tr("Remove"), Ui::tr("Stop searching the selected folder"),
                              [list] { delete list->currentItem(); }));
    row->addStretch();
    dialog.addBelowFields(buttons);
    return list;
}

} // namespace

void editSettings(QWidget* parent, Workspace& workspace) {
    Preferences& preferences = workspace.preferences;
    FormDialog dialog(parent, Ui::tr("Settings"), QDialogButtonBox::Close);
    dialog.addRow(Ui::tr("Field of view"), Ui::tr("Horizontal, in degrees. The game's is 90."),
                  settingBox(dialog, preferences, &Values::fieldOfView, Preferences::fieldOfViewRange, 5, "°"));
    dialog.addRow(Ui::tr("Camera speed"), Ui::tr("In units a second. A player runs at 320."),
                  settingBox(dialog, preferences, &Values::speed, Preferences::speedRange, 40, Ui::tr("u/s")));
    dialog.addRow(Ui::tr("Mouse speed"), Ui::tr("How fast the mouse turns the camera"),
                  settingBox(dialog, preferences, &Values::mouseSpeed, Preferences::mouseSpeedRange, 0.1, "×"));
    QCheckBox* invert =
        checkBox(Ui::tr("Invert the mouse"), Ui::tr("Push the mouse forward to look down"),
                 [&](bool isOn) { preferences.change([&](Values& values) { values.invertsMouse = isOn; }); });
    invert->setChecked(preferences.values().invertsMouse);
    dialog.addBelowFields(invert);
    dialog.addRow(rule());

    QComboBox* language = settingChoice(preferences.values().language, {{"English", "en"}, {"Русский", "ru"}});
    dialog.addRow(Ui::tr("Language"), Ui::tr("The language of the window"), language);
    QComboBox* theme =
        settingChoice(preferences.values().theme, {{Ui::tr("Light"), "light"}, {Ui::tr("Dark"), "dark"}});
    dialog.addRow(Ui::tr("Colours"), Ui::tr("A light or a dark window"), theme);
    QObject::connect(theme, &QComboBox::currentIndexChanged, &dialog, [&] {
        preferences.change([&](Values& values) { values.theme = theme->currentData().toString(); });
    });
    QComboBox* quality =
        settingChoice(preferences.values().quality, {{Ui::tr("Fast"), "fast"}, {Ui::tr("Smooth"), "smooth"}});
    quality->setItemText(0, Ui::tr("To suit the driver"));
    dialog.addRow(Ui::tr("Picture"),
                  Ui::tr("Smooth softens edges and keeps distant textures sharp. It is slow without a graphics card."),
                  quality);
    QObject::connect(quality, &QComboBox::currentIndexChanged, &dialog, [&] {
        preferences.change([&](Values& values) { values.quality = quality->currentData().toString(); });
    });
    QComboBox* codePage = codePageChoice(workspace.codePage());
    dialog.addRow(
        Ui::tr("Code page"),
        Ui::tr("How to read names and other text in a map or a mod that is not in UTF-8. No file is changed."),
        codePage);
    const QListWidget* folders = addFolderList(dialog, preferences.values().extraFolders);

    dialog.exec();
    if (const int chosen = codePage->currentData().toInt(); chosen != workspace.codePage()) {
        workspace.chooseCodePage(chosen);
    }
    preferences.change([&](Values& values) {
        values.language = language->currentData().toString();
        values.extraFolders.clear();
        for (int i = 0; i < folders->count(); ++i) {
            values.extraFolders << folders->item(i)->text();
        }
        values.extraFolders.removeDuplicates();
    });
}

} // namespace squall::app
