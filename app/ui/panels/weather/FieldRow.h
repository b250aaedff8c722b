#pragma once

#include "weather/model/Fields.h"

#include <QObject>
#include <QString>

class QGridLayout;
class QLabel;
class QSlider;
class QWidget;

namespace squall::app {

class Document;
class NumberBox;

/// One weather field as a label, a slider and a number box, with a line below for what is wrong with the value.
class FieldRow : public QObject {
public:
    /// Takes the grid's next two rows. `button` goes after the slider.
    FieldRow(QGridLayout& grid, Document& document, weather::Field field, QWidget* button = nullptr);

private:
    void refresh();
    void fitRange();

    Document& document_;
    const weather::FieldInfo& info_;
    QLabel* label_;
    QSlider* slider_;
    NumberBox* box_;
    QLabel* hint_;
};

/// What the field does in the game, its unit, and its keys in the files.
QString fieldHelp(const weather::FieldInfo& info);

} // namespace squall::app
