#pragma once

#include "bsp/EntityState.h"
#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "viewer/Camera.h"

#include <glm/vec3.hpp>

namespace squall::viewer {

/// A camera at the player start, or failing that at any spawn point, or failing that in open space.
Camera startCamera(const bsp::Map& map);

/// A camera in the open with a clear view of the box, turned as little from `current` as the map allows. For an
/// entity pass its entityBox; for a point, {point, point}.
Camera cameraLookingAt(const bsp::Map& map, const bsp::EntityStates& states, const bsp::Box& target,
                       const Camera& current);

/// The yaw at which an eye has the best view: open, lit and towards the outdoors.
float openestYaw(const bsp::Map& map, const bsp::EntityStates& states, glm::vec3 eye);

} // namespace squall::viewer
