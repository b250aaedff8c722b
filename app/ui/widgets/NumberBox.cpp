#include "app/ui/widgets/NumberBox.h"

#include "app/text/QtText.h"
#include "app/ui/widgets/Controls.h"
#include "bsp/base/Encoding.h"

#include <QLineEdit>
#include <QPainter>

namespace squall::app {

NumberBox::NumberBox(Reader read, double step, QString unit)
    : read_(std::move(read)), step_(step), unit_(std::move(unit)) {
    // Every unit gets the room of the longest, so that the numbers of a column line up.
    lineEdit()->setTextMargins(0, 0, QFontMetrics(smallFont()).horizontalAdvance(Ui::tr("u/s")) + 3, 0);
    setAlignment(Qt::AlignRight);
    setAccelerated(true);
    ignoreWheelUntilFocused(this);
    guardField(
        this, [this] { return isTyped_; },
        [this] {
            isTyped_ = false;
            showValue(value_);
        });
    showValue(0);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this] { isTyped_ = true; });
    connect(this, &NumberBox::editingFinished, this, [this] {
        if (isTyped_) {
            commit(text());
        }
    });
}

void NumberBox::showValue(double value) {
    if (value != std::exchange(value_, value) || !isTyped_) {
        isTyped_ = false;
        lineEdit()->setText(toQString(weather::formatNumber(value)));
    }
}

void NumberBox::commit(const QString& text) {
    const weather::NumberReading reading = read_(text.toStdString());
    isTyped_ = false;
    showValue(value_);
    if (reading.value) {
        emit edited(*reading.value);
    } else {
        emit refused(toQString(reading.problem));
    }
}

void NumberBox::stepBy(int steps) {
    commit(toQString(weather::formatNumber(read_(text().toStdString()).value.value_or(value_) + steps * step_)));
}

QSize NumberBox::sizeHint() const {
    return {fontMetrics().horizontalAdvance("-8888.8") + lineEdit()->textMargins().right() + margin,
            QAbstractSpinBox::sizeHint().height()};
}

void NumberBox::paintEvent(QPaintEvent* event) {
    QAbstractSpinBox::paintEvent(event);
    QPainter painter(this);
    painter.setFont(smallFont());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const int baseline = (height() - fontMetrics().height() + 1) / 2 + fontMetrics().ascent();
    painter.drawText(lineEdit()->geometry().right() - lineEdit()->textMargins().right() + 2, baseline, unit_);
}

NumberBox::Reader rangeReader(double lowest, double highest) {
    return [=](std::string_view text) {
        weather::NumberReading reading = weather::readNumber(text);
        if (reading.value && (*reading.value < lowest || *reading.value > highest)) {
            reading = {std::nullopt, Text::tr("{} is not between {} and {}", displayText(text), lowest, highest)};
        }
        return reading;
    };
}

} // namespace squall::app
