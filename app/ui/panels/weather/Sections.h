#pragma once

#include "app/ui/panels/weather/EffectControls.h"

#include <QList>
#include <QString>

class QGridLayout;
class QLabel;
class QWidget;

// The Weather panel's sections, from the top. They share one grid of three columns (label, slider and number), so that
// their controls line up. Each adds its rows and updates them when the document changes.
namespace squall::app {

struct WindowActions;

void addPresetSection(QGridLayout& grid, WindowActions& actions);
void addIntensitySection(QGridLayout& grid, WindowActions& actions);
void addSettingsSection(QGridLayout& grid, WindowActions& actions);
void addModifierSection(QGridLayout& grid, WindowActions& actions);
/// This takes the place of the three above in the other systems.
void addParticleSection(QGridLayout& grid, WindowActions& actions, Folds& folds);
void addFogSection(QGridLayout& grid, WindowActions& actions, Folds& folds);

/// Has the panel that holds this grid make its rows anew. It does so by itself when the system or a class changes.
void relayPanel(QGridLayout& grid);
/// Adds a few dim sentences across the panel.
QLabel* addRemark(QGridLayout& grid, const QString& text);

/// Adds a row with a label in the first column and these widgets across the others. The first takes the spare width.
void addRow(QGridLayout& grid, const QString& label, const QList<QWidget*>& widgets);
/// Adds a rule, and a title with buttons. Returns the label beside the title, which is for the game's class name.
QLabel* addHeading(QGridLayout& grid, const QString& title, const QList<QWidget*>& buttons);

} // namespace squall::app
