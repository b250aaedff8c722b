#include "app/model/ViewState.h"

#include "bsp/game/Player.h"

#include <glm/trigonometric.hpp>

namespace squall::app {

void ViewState::moveCamera(const viewer::Camera& camera) {
    if (camera != std::exchange(camera_, camera)) {
        emit cameraMoved();
    }
}

void ViewState::jumpTo(const viewer::Camera& camera) {
    moveCamera(camera);
    emit jumped();
}

void ViewState::standAt(glm::vec3 origin, std::optional<glm::vec3> target) {
    viewer::Camera camera{origin + glm::vec3(0, 0, bsp::eyeHeight), 0, camera_.yaw};
    if (const glm::vec3 way = target.value_or(camera.eye) - camera.eye; way != glm::vec3(0)) {
        camera.yaw = glm::degrees(std::atan2(way.y, way.x));
        viewer::turn(camera, 0, glm::degrees(std::atan2(-way.z, glm::length(glm::vec2(way)))));
    }
    jumpTo(camera);
}

void ViewState::change(const std::function<void(Switches&)>& change) {
    const Switches before = switches_;
    change(switches_);
    if (switches_ != before) {
        emit switched();
    }
}

void ViewState::set(bool Switches::* which, bool isOn) {
    change([&](Switches& switches) { switches.*which = isOn; });
}

} // namespace squall::app
