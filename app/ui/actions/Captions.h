#pragma once

#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"

#include <QString>

namespace squall::bsp {
struct Map;
}

// Wording that several parts of the window share.
namespace squall::app {

class Workspace;

QString modifierCaption(const weather::Modifier& modifier);
/// Says what in the map fires the modifier.
QString firedByCaption(const bsp::Map& map, const weather::Profile& profile, const weather::Modifier& modifier);
/// Says which weather the view shows.
QString viewCaption(const Workspace& workspace);
/// Lists the active modes that could puzzle a user who has forgotten them, such as a locked PVS.
QString modesCaption(const Workspace& workspace);
QString triggerHelp();

} // namespace squall::app
