#pragma once

#include "weather/model/Effect.h"
#include "weather/model/Fields.h"

#include <QString>

class QWidget;

namespace squall::app {

class Document;

/// Edits the mod's drip and ring limits.
void editLimits(QWidget* parent, Document& document);

/// Edits, as raw text, the keys of the settings or of the selected modifier that have no control in the panel.
/// With Owner::Effect it edits the keys of `effect`, also those that have a control.
void editOtherKeys(QWidget* parent, Document& document, weather::Owner owner, weather::EffectIndex effect = {});

/// Empty if the user cancels.
QString askPresetName(QWidget* parent);

} // namespace squall::app
