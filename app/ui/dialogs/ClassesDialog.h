#pragma once

#include "bsp/Map.h"
#include "bsp/ModOverrides.h"

#include <optional>

class QWidget;

namespace squall::app {

/// Lists the map's brush classes and textures, and returns Map::overrides with the user's changes. What they say of
/// classes and textures that this map lacks is kept. Nothing if the user cancels.
std::optional<bsp::ModOverrides> askAboutClasses(QWidget* parent, const bsp::Map& map);

} // namespace squall::app
