#pragma once

#include "weather/model/Number.h"

#include <QAbstractSpinBox>
#include <QSize>
#include <QString>

#include <functional>
#include <string_view>

class QPaintEvent;

namespace squall::app {

/// Takes numbers as people type them in any locale, and says why when it cannot. It holds no value of its own: its
/// owner answers `edited` with showValue.
class NumberBox : public QAbstractSpinBox {
    Q_OBJECT

public:
    using Reader = std::function<weather::NumberReading(std::string_view text)>;

    /// The unit stands inside the box, after the number.
    NumberBox(Reader read, double step, QString unit = {});

    /// Text that is being typed is kept, unless `value` differs from the value last shown.
    void showValue(double value);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
    void stepBy(int steps) override;

signals:
    void edited(double value);
    void refused(const QString& reason);

protected:
    void paintEvent(QPaintEvent* event) override;
    StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }

private:
    void commit(const QString& text);

    Reader read_;
    double step_;
    QString unit_;
    double value_ = 0;
    /// QLineEdit::isModified cannot replace this flag: Return clears it before editingFinished.
    bool isTyped_ = false;
};

/// A reader that accepts the numbers from `lowest` to `highest` inclusive.
NumberBox::Reader rangeReader(double lowest, double highest);

} // namespace squall::app
