#pragma once

#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"

#include <QString>

namespace squall::bsp {
struct Entity;
struct Map;
} // namespace squall::bsp

// Wording that several parts of the window share.
namespace squall::app {

class Workspace;

/// The entity's class, and its name if it has one.
QString entityCaption(const bsp::Entity& entity);
/// A value that tells the entity from others of its class, and finds it in the Entities panel's filter.
QString entityName(const bsp::Entity& entity);
QString modifierCaption(const weather::Modifier& modifier);
/// Says what in the map fires the modifier.
QString firedByCaption(const bsp::Map& map, const weather::Profile& profile, const weather::Modifier& modifier);
/// Says which weather the view shows.
QString viewCaption(const Workspace& workspace);
/// Lists the active modes that could puzzle a user who has forgotten them, such as a locked PVS.
QString modesCaption(const Workspace& workspace);
/// Says which file Save writes. Empty while there is nothing to write.
QString destinationCaption(const Workspace& workspace);
QString fireHelp();
QString triggerHelp();
QString fitHelp();

} // namespace squall::app
