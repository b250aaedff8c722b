#include "app/ui/dialogs/FormDialog.h"

#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace squall::app {

FormDialog::FormDialog(QWidget* parent, const QString& title, QDialogButtonBox::StandardButtons buttons)
    : QDialog(parent), form_(new QFormLayout), hint_(hintLabel()) {
    setWindowTitle(title);
    auto* box = new QDialogButtonBox(buttons);
    connect(box, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(box, &QDialogButtonBox::rejected, this, &FormDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2 * gap, 2 * gap, 2 * gap, 2 * gap);
    column->setSpacing(2 * gap);
    form_->setHorizontalSpacing(2 * gap);
    form_->setVerticalSpacing(gap);
    column->addLayout(form_);
    column->addWidget(hint_);
    column->addWidget(box);
    column->addStrut(440);
    column->setSizeConstraint(QLayout::SetFixedSize);
}

void FormDialog::addRow(const QString& label, const QString& help, QWidget* control) {
    describe(control, label, help);
    QLabel* caption = dimLabel(label);
    caption->setMinimumHeight(controlHeight);
    form_->addRow(caption, control);
}

void FormDialog::addRow(QWidget* widget) {
    form_->addRow(widget);
}

void FormDialog::addBelowFields(QWidget* widget) {
    form_->addRow(QString(), widget);
}

void FormDialog::nameAction(const QString& verb) {
    findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->setText(verb);
}

void FormDialog::showProblem(const QString& reason) {
    showHint(hint_, reason);
}

void FormDialog::accept() {
    const QString problem = findProblem_ ? findProblem_() : QString();
    showProblem(problem);
    if (problem.isEmpty()) {
        QDialog::accept();
    }
}

} // namespace squall::app
