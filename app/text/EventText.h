#pragma once

#include "bsp/Map.h"
#include "bsp/base/Text.h"
#include "bsp/logic/LogicEvent.h"

namespace squall::app {

/// A sentence that says what happened. An entity is named by its class, and by its name or brush model.
Text eventText(const bsp::Map& map, const bsp::LogicEvent& event);

/// Whether the event tells of a fault in the map's wiring, so that the preview has had to step in.
bool isRunaway(const bsp::LogicEvent& event);

} // namespace squall::app
