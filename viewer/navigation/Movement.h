#pragma once

#include "bsp/EntityState.h"
#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "viewer/Camera.h"
#include "viewer/navigation/Body.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>

namespace squall::viewer {

enum class MoveMode : std::uint8_t { Fly, Walk };

/// The movement keys that the user holds down.
struct MoveInput {
    /// Forward, right and up each run from -1 to 1. When walking, up jumps or swims.
    float forward = 0;
    float right = 0;
    float up = 0;
    bool isFast = false;
    /// The speed in units a second, before isFast multiplies it.
    float speed = 320;
};

/// Turns by degrees to the right and down, stopping short of straight up and down.
void turn(Camera& camera, float right, float down);

/// Moves a camera through a map, among the entities in their current states. The map and the states must outlive it.
class Movement {
public:
    Movement(const bsp::Map& map, const bsp::EntityStates& states);

    /// Returns false once the camera is at rest. A walker who is inside a wall or outside the map flies until free.
    bool advance(Camera& camera, MoveMode mode, const MoveInput& input, float seconds);

private:
    bool walk(Camera& camera, const MoveInput& input, float seconds);

    void ride(Camera& camera);

    const bsp::EntityStates& states_;
    Body body_;
    /// The brush entity that the walker stood on after the last move, and where it was then.
    std::optional<std::uint32_t> carrier_;
    bsp::Pose carrierPose_;
    float upwardSpeed_ = 0;
    /// How far the eye lags below its true height, which smooths stairs.
    float stepLag_ = 0;
    /// Where the last move left the eye, to detect that something else has moved the camera.
    glm::vec3 lastEye_{0};
};

} // namespace squall::viewer
