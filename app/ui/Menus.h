#pragma once

class QMainWindow;
class QToolBar;

namespace squall::app {

class MapView;
struct WindowActions;

/// Fills the menu bar, and puts the most used actions on the tool bar. The docks must already exist.
void addMenus(QMainWindow& window, QToolBar& tools, WindowActions& actions, MapView& view);

} // namespace squall::app
