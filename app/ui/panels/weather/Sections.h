#pragma once

class QGridLayout;
class QWidget;

// The Weather panel's sections, from the top. Each updates itself when the document changes.
namespace squall::app {

struct WindowActions;

QWidget* profileSection(WindowActions& actions);
QWidget* intensitySection(WindowActions& actions);
QWidget* settingsSection(WindowActions& actions);
QWidget* modifierSection(WindowActions& actions);
QWidget* gaugeSection(WindowActions& actions);

/// Gives the section a grid that is tight enough for the panel to fit a small laptop's screen.
QGridLayout* sectionGrid(QWidget* section);

} // namespace squall::app
