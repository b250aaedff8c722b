#pragma once

#include "bsp/Entity.h"
#include "weather/model/Effect.h"
#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"
#include "weather/story/Timeline.h"

#include <QString>

// Wording that several parts of the window share.
namespace squall::app {

class Workspace;

/// The entity's class, and its name if it has one.
QString entityCaption(const bsp::Entity& entity);
/// A value that tells the entity from others of its class, and finds it in the Entities panel's filter.
QString entityName(const bsp::Entity& entity);
QString modifierCaption(const weather::Modifier& modifier);
/// The profile's game must have code for the effect.
QString effectCaption(const weather::Effect& effect, const weather::Profile& profile);
/// Says what sets a row of the story going.
QString cueCaption(const weather::Timeline& timeline, const weather::Row& row);
/// Lists when the modifier is fired. Empty if it never is.
QString firingsCaption(const weather::Timeline& timeline, const weather::Modifier& modifier);
/// The same as a sentence, for any modifier.
QString firedByCaption(const weather::Timeline& timeline, const weather::Modifier& modifier);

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
