#include "app/ui/dialogs/ChoiceDialog.h"

#include "app/text/QtText.h"
#include "app/ui/dialogs/FormDialog.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"

#include <QLineEdit>
#include <QListWidget>

namespace squall::app {

std::optional<std::size_t> askForChoice(QWidget* parent, const QString& title, const std::vector<Choice>& choices) {
    FormDialog dialog(parent, title);
    dialog.nameAction(Ui::tr("Choose"));
    auto* filter = new QLineEdit;
    filter->setClearButtonEnabled(true);
    dialog.addRow(Ui::tr("Filter"), Ui::tr("List only the lines that have this text"), filter);

    auto* list = new QListWidget;
    describe(list, title, Ui::tr("Double-click a line to choose it"));
    showDetails(*list);
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setMinimumHeight(280);
    for (const Choice& choice : choices) {
        (new QListWidgetItem(choice.text, list))->setData(detailRole, choice.detail);
    }
    list->setCurrentRow(0);
    dialog.addRow(list);

    QObject::connect(filter, &QLineEdit::textChanged, list, [&choices, list](const QString& text) {
        int first = -1;
        for (int row = list->count() - 1; row >= 0; --row) {
            const bool matches = (choices[row].text + ' ' + choices[row].detail).contains(text, Qt::CaseInsensitive);
            list->setRowHidden(row, !matches);
            first = matches ? row : first;
        }
        list->setCurrentRow(first);
    });
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &FormDialog::accept);
    dialog.refuseWhile([list] { return list->currentRow() < 0 ? Ui::tr("Nothing is chosen.") : QString(); });
    return dialog.exec() == QDialog::Accepted ? std::optional<std::size_t>(list->currentRow()) : std::nullopt;
}

} // namespace squall::app
