#pragma once

class QWidget;

namespace squall::app {

struct WindowActions;

QWidget* weatherPanel(WindowActions& actions);

} // namespace squall::app
