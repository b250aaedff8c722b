#pragma once

#include "bsp/Geometry.h"
#include "viewer/Camera.h"
#include "weather/model/Weather.h"

#include <glm/common.hpp>
#include <glm/vec3.hpp>

namespace squall::viewer {

/// The square in which drips spawn around a camera, as a box of no height. It is never too small to see.
inline bsp::Box spawnSquare(const Camera& camera, const weather::Weather& weather) {
    const float half = glm::clamp(glm::abs(weather.distance), 16.0F, 1e6F);
    const glm::vec3 centre(camera.eye.x, camera.eye.y, weather.height);
    return {centre - glm::vec3(half, half, 0), centre + glm::vec3(half, half, 0)};
}

} // namespace squall::viewer
