#pragma once

class QWidget;

namespace squall::app {

struct WindowActions;

inline constexpr const char* modifierListName = "modifiers";

/// The modifiers with their rates and what fires them. It is as high as its rows, up to a few.
QWidget* modifierList(WindowActions& actions);

} // namespace squall::app
