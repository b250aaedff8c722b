#pragma once

#include <functional>

class QAbstractItemView;
class QMenu;
class QPoint;
class QWidget;

namespace squall::viewer {
struct Pick;
}

namespace squall::app {

struct WindowActions;

/// Each adds the commands for what is selected, and nothing if nothing is.
void addEntityCommands(QMenu& menu, WindowActions& actions);
void addModifierCommands(QMenu& menu, WindowActions& actions);
/// Adds the commands for the entity, the texture and the place that were clicked in the view.
void addPickCommands(QMenu& menu, WindowActions& actions, const viewer::Pick& pick);

/// Shows a menu that `fill` fills, unless it stays empty.
void popUpMenu(QWidget& parent, const QPoint& globalPosition, const std::function<void(QMenu&)>& fill);
void setContextMenu(QAbstractItemView& list, const std::function<void(QMenu&)>& fill);

} // namespace squall::app
