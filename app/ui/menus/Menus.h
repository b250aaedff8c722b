#pragma once

#include <QList>

class QAction;
class QMainWindow;
class QMenu;

namespace squall::app {

class MapView;
class MenuBuilder;
class PanelLayout;
struct WindowActions;

/// What the menus act on.
struct MenuTargets {
    WindowActions& actions;
    MapView& view;
    PanelLayout& layout;
};

/// The menus' actions that the tool bar shows too.
struct ToolActions {
    QAction* open = nullptr;
    QAction* save = nullptr;
    QMenu* exports = nullptr;
    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* entities = nullptr;
    QList<QAction*> modes;
    QAction* play = nullptr;
    QAction* highlight = nullptr;
    QAction* spawnPlane = nullptr;
    QAction* coverage = nullptr;
};

ToolActions addMenus(QMainWindow& window, const MenuTargets& targets);
void fillViewMenu(const MenuBuilder& menu, const MenuTargets& targets, ToolActions& tools);
void addToolBar(QMainWindow& window, WindowActions& actions, const ToolActions& tools);

} // namespace squall::app
