#pragma once

#include "bsp/Entity.h"
#include "bsp/base/Text.h"
#include "bsp/logic/LogicEvent.h"

#include <span>

namespace squall::app {

/// Names an entity by its class, and by its name or brush model.
Text entityText(const bsp::Entity& entity);

/// A sentence that says what happened among these entities.
Text eventText(std::span<const bsp::Entity> entities, const bsp::LogicEvent& event);

/// Whether the event tells of a fault in the map's wiring, so that the preview has had to step in.
bool isRunaway(const bsp::LogicEvent& event);

} // namespace squall::app
