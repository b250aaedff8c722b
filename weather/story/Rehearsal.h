#pragma once

#include "bsp/game/Targets.h"
#include "weather/host/Host.h"
#include "weather/model/RainEntities.h"
#include "weather/story/Timeline.h"
#include "weather/systems/buzer/Server.h"

#include <vector>

// Playing one row of a timeline. Nobody knows when a player reaches a trigger, so it is set off once all that the map's
// start fires has played out.
namespace squall::weather {

/// The seconds that a firing's modifier fades for, or its fog fades in for. 0 if it fires something else.
float fadeOf(const Firing& firing, const RainEntities& rainEntities);
/// The seconds from a row's cue to the end of its last fade, or of its first round if it repeats.
double lengthOf(const Row& row, const RainEntities& rainEntities);

/// The time on the game's clock at which the cue comes.
double cueTime(const Timeline& timeline, const Cue& cue, const RainEntities& rainEntities);

/// What the cue would fire in the map's logic, on the game's clock.
std::vector<Trigger> triggersOf(const Timeline& timeline, const Cue& cue, double cueTime,
                                const bsp::TargetSyntax& syntax);

/// What a fresh `server` sends in the first `seconds` of a row, timed from its cue. The first message is at 0.
std::vector<Message> messagesOf(const Timeline& timeline, const Row& row, const RainEntities& rainEntities,
                                Server server, double seconds);

} // namespace squall::weather
