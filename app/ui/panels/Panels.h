#pragma once

class QWidget;

// The contents of the docks, except the Weather and Story panels. Each panel updates itself when the workspace changes.
namespace squall::app {

struct WindowActions;

QWidget* entitiesPanel(WindowActions& actions);
QWidget* problemsPanel(WindowActions& actions);
QWidget* mapsPanel(WindowActions& actions);
QWidget* logPanel(WindowActions& actions);
QWidget* filesPanel(WindowActions& actions);

} // namespace squall::app
