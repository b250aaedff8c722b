#pragma once

class QWidget;

namespace squall::app {

struct WindowActions;

QWidget* storyPanel(WindowActions& actions);

} // namespace squall::app
