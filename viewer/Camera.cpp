#include "viewer/Camera.h"

#include "bsp/game/Player.h"

namespace squall::viewer {

glm::vec3 Camera::playerOrigin() const {
    return eye - glm::vec3(0, 0, bsp::eyeHeight);
}

} // namespace squall::viewer
