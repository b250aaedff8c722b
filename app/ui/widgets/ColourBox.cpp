#include "app/ui/widgets/ColourBox.h"

#include "app/text/QtText.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/theme/Theme.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"

#include <QColorDialog>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace squall::app {

ColourBox::ColourBox(const QString& name, const QString& help)
    : swatch_(toolButton({}, help, [this] { pick(); })), numbers_(new QLineEdit) {
    swatch_->setAccessibleName(Ui::tr("Pick a colour"));
    describe(numbers_, name, help);
    numbers_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    guardField(numbers_, [this] { return numbers_->isModified(); }, [this] { showColour(colour_); });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(gap / 2);
    row->addWidget(swatch_);
    row->addWidget(numbers_, 1);
    connect(numbers_, &QLineEdit::editingFinished, this, [this] {
        if (numbers_->isModified()) {
            const QString text = numbers_->text();
            showColour(colour_);
            emit typed(text);
        }
    });
}

void ColourBox::showColour(const QColor& colour) {
    colour_ = colour;
    swatch_->setIcon(swatch(colour.rgb()));
    numbers_->setText(QString("%1 %2 %3").arg(colour.red()).arg(colour.green()).arg(colour.blue()));
}

void ColourBox::pick() {
    // The dialog is not run in a loop of its own, since a reload may replace this box while it is open.
    auto* dialog = new QColorDialog(colour_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(numbers_->accessibleName());
    emit gestureEnded();
    connect(dialog, &QColorDialog::currentColorChanged, this, &ColourBox::picked);
    connect(dialog, &QDialog::finished, this, [this, old = colour_](int result) {
        if (result == QDialog::Rejected && old != colour_) {
            emit picked(old);
        }
        emit gestureEnded();
    });
    dialog->open();
}

} // namespace squall::app
