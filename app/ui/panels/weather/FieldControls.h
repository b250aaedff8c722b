#pragma once

#include "weather/model/Fields.h"

class QGridLayout;
class QWidget;

namespace squall::app {

struct WindowActions;

/// Adds controls for every field of this owner in the field table: a row of buttons for each field that has choices,
/// then a FieldRow for each of the others. `besideChoices`, if given, ends the first row of buttons.
void addFieldControls(QGridLayout& grid, WindowActions& actions, weather::Owner owner,
                      QWidget* besideChoices = nullptr);

} // namespace squall::app
