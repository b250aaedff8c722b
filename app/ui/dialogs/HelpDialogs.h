#pragma once

class QString;
class QWidget;

namespace squall::app {

/// Lists the view's keys, then the shortcuts of all of the window's actions.
void showKeys(QWidget* window);
void showAbout(QWidget* window, const QString& driverName);

} // namespace squall::app
