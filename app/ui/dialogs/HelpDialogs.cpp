#include "app/ui/dialogs/HelpDialogs.h"

#include "app/text/QtText.h"
#include "app/ui/dialogs/FormDialog.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"

#include <QAction>
#include <QFormLayout>
#include <QIcon>
#include <QLabel>

namespace squall::app {
namespace {

using KeyRows = std::vector<std::pair<QString, QString>>;

QWidget* keyGroup(const QString& title, const KeyRows& rows) {
    auto* group = new QWidget;
    auto* form = new QFormLayout(group);
    form->setContentsMargins({});
    form->setHorizontalSpacing(2 * gap);
    form->setVerticalSpacing(gap / 2);
    form->addRow(headingLabel(title));
    form->addRow(rule());
    for (const auto& [keys, meaning] : rows) {
        form->addRow(plainLabel(keys), dimLabel(meaning));
    }
    return group;
}

} // namespace

void showKeys(QWidget* window) {
    const KeyRows inView = {{"W A S D", Ui::tr("Move, on any keyboard layout")},
                            {"Q E", Ui::tr("Down and up")},
                            {"E", Ui::tr("Use a button or a door, while the map plays")},
                            {"Shift", Ui::tr("Move fast")},
                            {Ui::tr("Space"), Ui::tr("Jump or swim up")},
                            {Ui::tr("Arrows"), Ui::tr("Move and turn")},
                            {"PgUp PgDn", Ui::tr("Look up and down")},
                            {Ui::tr("Right drag"), Ui::tr("Look around")},
                            {"Z", Ui::tr("Mouse look on or off")},
                            {"Esc", Ui::tr("End mouse look, or deselect")},
                            {Ui::tr("Wheel"), Ui::tr("Forward and back")},
                            {Ui::tr("Click"), Ui::tr("Select an entity or a texture")},
                            {Ui::tr("Right click"), Ui::tr("Menu for what is there")},
                            {Ui::tr("Left drag"), Ui::tr("Move the spawn plane")},
                            {"F", Ui::tr("Flashlight")},
                            {"G", Ui::tr("Walk")},
                            {"T", Ui::tr("Top view")},
                            {"1 … 9", Ui::tr("Go to a bookmark")}};
    KeyRows everywhere;
    for (const QAction* action : window->actions()) {
        if (!action->shortcut().isEmpty() && action->objectName() != "bookmark") {
            everywhere.emplace_back(action->shortcut().toString(QKeySequence::NativeText), action->iconText());
        }
    }
    everywhere.emplace_back("Ctrl+1 … 9", Ui::tr("Keep a bookmark"));
    auto* columns = new QWidget;
    auto* row = new QHBoxLayout(columns);
    row->setContentsMargins({});
    row->setSpacing(4 * gap);
    row->addWidget(keyGroup(Ui::tr("In the view"), inView));
    row->addWidget(keyGroup(Ui::tr("Everywhere"), everywhere));
    FormDialog dialog(window, Ui::tr("Keys"), QDialogButtonBox::Close);
    dialog.addRow(columns);
    dialog.exec();
}

void showAbout(QWidget* window, const QString& driverName) {
    FormDialog dialog(window, Ui::tr("About Squall"), QDialogButtonBox::Close);
    QLabel* picture = plainLabel();
    picture->setPixmap(QIcon(":/icons/squall.png").pixmap(56));
    dialog.addRow(picture);
    dialog.addRow(headingLabel("Squall " SQUALL_VERSION));
    dialog.addRow(wrappingLabel(Ui::tr("Squall previews, checks and writes rain, snow and fog for Half-Life maps.")));
    dialog.addRow(wrappingLabel(Ui::tr("The rain system is BUzer's, from his article «Программирование дождя и снега». "
                                       "Your mod must contain that code: stock Half-Life has none.")));
    dialog.addRow(wrappingLabel(driverName.isEmpty() ? Ui::tr("The software renderer is drawing.")
                                                     : Ui::tr("OpenGL driver: {}", driverName.toStdString())));
    dialog.exec();
}

} // namespace squall::app
