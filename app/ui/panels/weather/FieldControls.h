#pragma once

#include "weather/model/Fields.h"

#include <QList>
#include <QString>

#include <functional>

class QGridLayout;
class QToolButton;

namespace squall::app {

class Document;

/// How a row reads and changes its field. Changes merge into one undo step until the document's gesture ends.
struct FieldAccess {
    std::function<double()> value;
    std::function<void(double)> drag;
};

/// What the field does in the game, and its keys in the files.
QString fieldHelp(const weather::FieldInfo& info);
/// Adds a row for a number of any system: buttons if it has choices, which are returned, and else a slider.
QList<QToolButton*> addFieldRow(QGridLayout& grid, Document& document, const weather::FieldInfo& info,
                                const FieldAccess& access);
/// Adds a row for every field of BUzer's settings or modifier. Returns the buttons.
QList<QToolButton*> addFieldControls(QGridLayout& grid, Document& document, weather::Owner owner);

} // namespace squall::app
