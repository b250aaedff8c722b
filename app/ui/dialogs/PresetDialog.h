#pragma once

#include "app/files/ModOptions.h"
#include "app/files/PresetPlan.h"

#include <filesystem>
#include <vector>

class QWidget;

namespace squall::app {

/// Lets the user choose a preset and see what it would write for each map. Returns the plans that can be carried out,
/// or none if the user cancels.
std::vector<PresetPlan> askAboutPreset(QWidget* parent, const std::vector<std::filesystem::path>& maps,
                                       const ModOptions& options);

} // namespace squall::app
