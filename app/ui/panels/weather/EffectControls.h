#pragma once

#include "weather/host/EffectEdits.h"

#include <QHash>
#include <QList>
#include <QString>

class QGridLayout;
class QWidget;

namespace squall::app {

struct WindowActions;

/// Whether each group of fields is unfolded, by its English caption. It outlives the panel's rows.
using Folds = QHash<QString, bool>;

/// Adds the rows of the effect of this kind that the document shows: a list if there are several, its common fields,
/// its name, and the other fields in groups that fold away.
void addEffectList(QGridLayout& grid, WindowActions& actions, weather::EffectKind kind);
void addCommonFields(QGridLayout& grid, WindowActions& actions, weather::EffectKind kind);
void addFoldedFields(QGridLayout& grid, WindowActions& actions, weather::EffectKind kind, Folds& folds);
/// The buttons for a section's heading that fire the effect and open its menu.
QList<QWidget*> effectButtons(WindowActions& actions, weather::EffectKind kind, QWidget* add);

} // namespace squall::app
