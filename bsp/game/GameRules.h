#pragma once

#include "bsp/Map.h"

namespace squall::bsp {

/// Where the games differ, whatever an entity's class.
struct GameRules {
    /// Whether mods of this game are known to contain BUzer's rain code.
    bool hasRainMods = false;
    /// Whether the game's engines read fog from the key "fog" of worldspawn, with the density first.
    bool hasFogKey = false;
    /// Whether a drip's trace ends at the surface of any liquid. Half-Life's passes through, and the rain code looks
    /// for water only where it ends.
    bool liquidsStopRain = true;
    /// Whether colour 3 of a liquid texture's palette is the colour that is seen from inside the liquid.
    bool texturesGiveLiquidColour = false;
    /// Whether brush entities follow rendermode, renderamt, rendercolor and effects.
    bool hasRenderModes = false;
    /// Whether a brush entity of a class that Squall does not know is taken to turn by its angles.
    bool turnsUnknownClasses = false;
    /// Whether a door or a train measures its model with the unit that the engine adds on each side. A train then puts
    /// the model's lowest corner on its path, instead of the middle.
    bool moversUseWidenedBounds = true;
    /// An entity with all of these spawnflags is left out at every skill, and so exists only in deathmatch.
    int skillFlags = 0;
    /// Whether entities are wired as in Half-Life: a firing can be "on" or "off", the game fires game_playerspawn, and
    /// firing a touch trigger does nothing.
    bool hasUseTypes = false;
    /// Whether doors and buttons work as in Quake: a door opens for a player who comes near, fires as it starts to
    /// open and can be turned back, and a touch presses any button.
    bool hasQuakeDoors = true;
};

const GameRules& rulesOf(const Map& map);

} // namespace squall::bsp
