#pragma once

#include "bsp/Geometry.h"

#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>

namespace squall::viewer {

/// Angles are in degrees. Positive pitch looks down.
struct Camera {
    glm::vec3 eye{0};
    float pitch = 0;
    float yaw = 0;
    float horizontalFov = 90;
    /// Nothing is drawn at a lesser depth than this.
    float nearPlane = 4;

    /// The origin of a player with this eye position. The rain spawns around it.
    glm::vec3 playerOrigin() const;
    /// The columns are forward, left and up.
    glm::mat3 axes() const { return bsp::rotationFromAngles({pitch, yaw, 0}); }

    bool operator==(const Camera&) const = default;
};

} // namespace squall::viewer
