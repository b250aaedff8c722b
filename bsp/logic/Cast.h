#pragma once

#include "bsp/logic/Actor.h"

#include <memory>

namespace squall::bsp {

/// Gives each entity of the stage's map the actor for its class's behaviour, and starts them.
void castActors(Stage& stage);

// Each of these makes the actors of one file, and returns null for any other behaviour.

std::unique_ptr<Actor> castWiring(const Casting& casting);
std::unique_ptr<Actor> castTrigger(const Casting& casting);
std::unique_ptr<Actor> castSwitch(const Casting& casting);
std::unique_ptr<Actor> castWaypoint(const Casting& casting);

// These need an entity that has a brush.

std::unique_ptr<Actor> castWall(const Casting& casting);
std::unique_ptr<Actor> castDoor(const Casting& casting);
std::unique_ptr<Actor> castButton(const Casting& casting);
std::unique_ptr<Actor> castPlatform(const Casting& casting);
std::unique_ptr<Actor> castTrain(const Casting& casting);
std::unique_ptr<Actor> castRotor(const Casting& casting);

/// Joins the doors that open together in the Quake games.
void linkDoors(Stage& stage);

} // namespace squall::bsp
