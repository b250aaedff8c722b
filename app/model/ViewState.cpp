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

viewer::Camera ViewState::standingAt(glm::vec3 origin, std::optional<glm::vec3> target) const {
    viewer::Camera camera{origin + glm::vec3(0, 0, bsp::eyeHeight), 0, camera_.yaw};
    if (const glm::vec3 way = target.value_or(camera.eye) - camera.eye; way != glm::vec3(0)) {
        camera.yaw = glm::degrees(std::atan2(way.y, way.x));
        viewer::turn(camera, 0, glm::degrees(std::atan2(-way.z, glm::length(glm::vec2(way)))));
    }
    return camera;
}

void ViewState::moveTopView(const std::optional<viewer::TopView>& topView) {
    topView_ = topView;
    emit topViewMoved();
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

void ViewState::setMode(ViewMode mode) {
    change([&](Switches& switches) {
        if ((mode == ViewMode::Top) != isTop()) {
            std::swap(switches.showsCoverage, otherShowsCoverage_);
        }
        switches.mode = mode;
    });
}

void ViewState::select(std::optional<std::uint32_t> entity, std::optional<std::uint32_t> face) {
    change([&](Switches& switches) {
        switches.selectedEntity = entity;
        switches.selectedFace = face;
    });
}

} // namespace squall::app
