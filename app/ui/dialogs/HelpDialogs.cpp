#include "app/ui/dialogs/HelpDialogs.h"

#include "app/text/QtText.h"
#include "app/ui/dialogs/FormDialog.h"
#include "app/ui/widgets/PlainText.h"

#include <QAction>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>

namespace squall::app {
namespace {

using KeyRows = std::vector<std::pair<QString, QString>>;

QWidget* keyGroup(const QString& title, const KeyRows& rows) {
    auto* group = new QGroupBox(title);
    auto* form = new QFormLayout(group);
    form->setHorizontalSpacing(16);
    for (const auto& [keys, meaning] : rows) {
        QLabel* label = plainLabel(keys);
        label->setStyleSheet("font-weight: bold");
        form->addRow(label, plainLabel(meaning));
    }
    return group;
}

} // namespace

void showKeys(QWidget* window) {
    const KeyRows inView = {{"W A S D", Ui::tr("Move, on any keyboard layout")},
                            {"Q E", Ui::tr("Down and up")},
                            {"Shift", Ui::tr("Move fast")},
                            {Ui::tr("Space"), Ui::tr("Jump or swim up")},
                            {Ui::tr("Arrows"), Ui::tr("Move and turn")},
                            {"PgUp PgDn", Ui::tr("Look up and down")},
                            {Ui::tr("Right drag"), Ui::tr("Look around")},
                            {"Z", Ui::tr("Mouse look on or off")},
                            {"Esc", Ui::tr("End mouse look, or deselect")},
                            {Ui::tr("Wheel"), Ui::tr("Forward and back")},
                            {Ui::tr("Click"), Ui::tr("Select an entity")},
                            {Ui::tr("Left drag"), Ui::tr("Move the spawn plane")},
                            {"F", Ui::tr("Flashlight")},
                            {"G", Ui::tr("Walk")}};
    KeyRows everywhere;
    for (const QAction* action : window->findChildren<QAction*>()) {
        if (!action->shortcut().isEmpty()) {
            everywhere.emplace_back(action->shortcut().toString(QKeySequence::NativeText), action->iconText());
        }
    }
    auto* columns = new QWidget;
    auto* row = new QHBoxLayout(columns);
    row->setContentsMargins({});
    row->addWidget(keyGroup(Ui::tr("In the view"), inView));
    row->addWidget(keyGroup(Ui::tr("Everywhere"), everywhere));
    FormDialog dialog(window, Ui::tr("Keys"), QDialogButtonBox::Close);
    dialog.addRow(columns);
    dialog.exec();
}

void showAbout(QWidget* window) {
    FormDialog dialog(window, Ui::tr("About Squall"), QDialogButtonBox::Close);
    QLabel* title = plainLabel("Squall " SQUALL_VERSION);
    title->setStyleSheet("font-weight: bold");
    dialog.addRow(title);
    dialog.addRow(wrappingLabel(Ui::tr("Squall previews, checks and writes rain and snow for Half-Life maps.")));
    dialog.addRow(wrappingLabel(Ui::tr("The rain system is BUzer's, from his article «Программирование дождя и снега». "
                                       "Your mod must contain that code: stock Half-Life has none.")));
    dialog.exec();
}

} // namespace squall::app
