#pragma once

#include "weather/model/Fields.h"

class QGridLayout;
class QWidget;

namespace squall::app {

class Document;

/// Adds a row for every field of this owner in the field table: buttons for a field that has choices, and a slider for
/// any other. `besideChoices`, if given, ends the first row of buttons.
void addFieldControls(QGridLayout& grid, Document& document, weather::Owner owner, QWidget* besideChoices = nullptr);

} // namespace squall::app
