#include "viewer/navigation/Movement.h"

#include "bsp/game/Player.h"

#include <algorithm>
#include <cmath>

namespace squall::viewer {

namespace {

constexpr float fastFactor = 3;
constexpr float gravity = 800;
/// A jump at this speed lifts the player by 45 units.
constexpr float jumpSpeed = 268.3F;
constexpr float fastestFall = 2000;
constexpr float swimFactor = 0.6F;
/// How fast the eye catches up after a stair.
constexpr float stairSpeed = 200;
/// A move is clamped to this many seconds, so that a stalled program does not fling the camera.
constexpr float longestAdvance = 0.25F;

glm::vec3 wishedVelocity(const Camera& camera, const MoveInput& input) {
    const glm::mat3 axes = camera.axes();
    const glm::vec3 wish = axes[0] * input.forward - axes[1] * input.right + glm::vec3(0, 0, input.up);
    return wish * (input.speed * (input.isFast ? fastFactor : 1) / std::max(1.0F, glm::length(wish)));
}

} // namespace

void turn(Camera& camera, float right, float down) {
    camera.yaw = glm::mod(camera.yaw - right, 360.0F);
    camera.pitch = std::clamp(camera.pitch + down, -89.0F, 89.0F);
}

Movement::Movement(const bsp::Map& map, const bsp::EntityStates& states) : states_(states), body_(map, states) {}

bool Movement::advance(Camera& camera, MoveMode mode, const MoveInput& input, float seconds) {
    seconds = std::clamp(seconds, 0.0F, longestAdvance);
    body_.findSolids();
    if (mode == MoveMode::Walk && camera.eye == lastEye_) {
        ride(camera);
    }
    const bool walks = mode == MoveMode::Walk && body_.isFree(camera.eye);
    if (!walks || camera.eye != lastEye_) {
        upwardSpeed_ = 0;
        stepLag_ = 0;
    }

    bool isMoving = input.forward != 0 || input.right != 0 || input.up != 0;
    if (walks) {
        const float speed = glm::length(wishedVelocity(camera, input));
        const float count =
            std::clamp(std::ceil(seconds * std::max(100.0F, speed / (bsp::playerRadius / 2))), 1.0F, 500.0F);
        bool isSettling = false;
        for (int i = 0; i < static_cast<int>(count); ++i) {
            isSettling = walk(camera, input, seconds / count);
        }
        isMoving = isMoving || isSettling;
    } else {
        camera.eye += wishedVelocity(camera, input) * seconds;
    }
    lastEye_ = camera.eye;
    carrier_ = walks ? body_.carrier(camera.eye + glm::vec3(0, 0, stepLag_)) : std::nullopt;
    carrierPose_ = carrier_ ? states_.brushes[*carrier_].pose : bsp::Pose();
    return isMoving;
}

/// Moves the walker along with the lift or train underfoot, unless that leads into a wall.
void Movement::ride(Camera& camera) {
    if (carrier_ && states_.brushes[*carrier_].pose != carrierPose_) {
        const glm::vec3 feet = camera.eye - glm::vec3(0, 0, Body::eyeLevel);
        const glm::vec3 shift = states_.brushes[*carrier_].pose.toWorld(carrierPose_.toModel(feet)) - feet;
        if (body_.isFree(camera.eye + shift)) {
            lastEye_ = camera.eye += shift;
        }
    }
}

/// Walks one short step. Returns whether the camera would go on moving with no key held.
bool Movement::walk(Camera& camera, const MoveInput& input, float seconds) {
    glm::vec3 eye = camera.eye + glm::vec3(0, 0, stepLag_);
    const bool floats = body_.floats(eye);
    MoveInput level = input;
    level.up = 0;
    const glm::vec3 wish =
        floats ? wishedVelocity(camera, input) * swimFactor : wishedVelocity({.yaw = camera.yaw}, level);
    const bool wasStanding = !floats && upwardSpeed_ == 0 && body_.standingHeight(eye, 1).has_value();
    const glm::vec2 from = eye;
    const glm::vec2 step = glm::vec2(wish) * seconds;
    if (step != glm::vec2(0) || !wasStanding) {
        eye = body_.slide(eye, step);
    }

    // As in the game, pushing against a bank or a ladder climbs it.
    const bool isBlocked = glm::dot(glm::vec2(eye) - from, step) < glm::dot(step, step) / 2;
    const bool climbs = floats && isBlocked && wish.z > -0.5F * glm::length(wish) && !body_.isSubmerged(eye);
    const bool jumps = climbs || (wasStanding && input.up > 0);
    if (floats || jumps) {
        upwardSpeed_ = jumps ? jumpSpeed : wish.z;
    }
    const float pull = floats ? 0 : gravity * seconds;
    const float rise = (upwardSpeed_ - pull / 2) * seconds;
    upwardSpeed_ = std::max(upwardSpeed_ - pull, -fastestFall);

    // A walker keeps to the floor down stairs and slopes.
    const float drop = wasStanding && !jumps ? bsp::stepHeight : std::max(0.0F, -rise);
    const std::optional<float> floor = body_.standingHeight(eye, drop);
    const bool stands = floor && (rise <= 0 || *floor > eye.z + rise);
    float height = stands ? *floor : eye.z + rise;
    if (height > eye.z) {
        const float ceiling = body_.highest(eye, height - eye.z);
        upwardSpeed_ = ceiling < height - 0.01F ? std::min(upwardSpeed_, 0.0F) : upwardSpeed_;
        height = std::min(height, ceiling);
    }
    if (stands) {
        // Traces end within a rounding error of the same height, which must not count as moving.
        height = std::abs(height - eye.z) < 0.01F ? eye.z : height;
        upwardSpeed_ = 0;
        stepLag_ += std::max(0.0F, height - eye.z);
    }

    stepLag_ = std::max(0.0F, stepLag_ - std::max(stairSpeed, 12 * stepLag_) * seconds);
    camera.eye = {eye.x, eye.y, height - stepLag_};
    return stepLag_ > 0 || (!stands && !floats);
}

} // namespace squall::viewer
