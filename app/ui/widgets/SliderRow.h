#pragma once

#include "app/ui/widgets/NumberBox.h"

#include <QObject>
#include <QString>

class QGridLayout;
class QLabel;
class QSlider;

namespace squall::app {

/// A value as a label, a slider and a number box in three columns of a grid, with a line below for what is wrong with
/// it. The row holds no value of its own: its owner answers `edited` with showValue.
class SliderRow : public QObject {
    Q_OBJECT

public:
    struct Setup {
        QString label;
        QString help;
        QString unit;
        NumberBox::Reader read;
        /// By how much an arrow key or the wheel changes the value.
        double step = 1;
        /// The slider's positions for each unit of the value.
        double resolution = 1;
    };

    /// Takes the grid's next two rows.
    SliderRow(QGridLayout& grid, const Setup& setup);

    /// The value may lie outside the slider's range.
    void showValue(double value, double lowest, double highest);
    void showProblem(const QString& text);
    void setEnabled(bool isEnabled);

signals:
    void edited(double value);
    /// The edits that follow belong to another drag or another typed number.
    void gestureEnded();

private:
    double resolution_;
    QLabel* label_;
    QSlider* slider_;
    NumberBox* box_;
    QLabel* hint_;
};

} // namespace squall::app
