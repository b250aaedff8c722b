#pragma once

#include "bsp/logic/Edict.h"

#include <memory>

namespace squall::bsp {

/// Gives each entity of the level's map the edict for its class's behaviour, and starts them.
void spawnEdicts(Level& level);

// Each of these makes the edicts of one file, and returns null for any other behaviour.

std::unique_ptr<Edict> spawnWiring(const SpawnArgs& args);
std::unique_ptr<Edict> spawnTrigger(const SpawnArgs& args);
std::unique_ptr<Edict> spawnSwitch(const SpawnArgs& args);
std::unique_ptr<Edict> spawnWaypoint(const SpawnArgs& args);

// These need an entity that has a brush.

std::unique_ptr<Edict> spawnWall(const SpawnArgs& args);
std::unique_ptr<Edict> spawnDoor(const SpawnArgs& args);
std::unique_ptr<Edict> spawnButton(const SpawnArgs& args);
std::unique_ptr<Edict> spawnPlatform(const SpawnArgs& args);
std::unique_ptr<Edict> spawnTrain(const SpawnArgs& args);
std::unique_ptr<Edict> spawnRotor(const SpawnArgs& args);

/// Joins the doors that open together in the Quake games.
void linkDoors(Level& level);

} // namespace squall::bsp
