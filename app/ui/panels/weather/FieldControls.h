#pragma once

#include "weather/model/Fields.h"

#include <QList>

class QGridLayout;
class QToolButton;

namespace squall::app {

class Document;

/// Adds a row for every field of this owner in the field table: buttons for a field that has choices, and a slider for
/// any other. Returns the buttons.
QList<QToolButton*> addFieldControls(QGridLayout& grid, Document& document, weather::Owner owner);

} // namespace squall::app
