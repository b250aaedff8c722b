#include "app/ui/widgets/NumberBox.h"

#include "app/text/QtText.h"
#include "app/ui/widgets/Controls.h"
#include "bsp/base/Encoding.h"

#include <QLineEdit>

namespace squall::app {

NumberBox::NumberBox(Reader read, double step) : read_(std::move(read)), step_(step) {
    setAlignment(Qt::AlignRight);
    setAccelerated(true);
    ignoreWheelUntilFocused(this);
    leaveShortcutsToWindow(this, [this] { return isTyped_; });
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
    return {fontMetrics().horizontalAdvance("-8888.8") + 26, QAbstractSpinBox::sizeHint().height()};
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
