#pragma once

class QMenu;
class QWidget;

namespace squall::app {

struct WindowActions;

/// Lists the maps that the open map leads to, and opens the one that is chosen.
QMenu* levelChangeMenu(WindowActions& actions, QWidget* parent);

} // namespace squall::app
