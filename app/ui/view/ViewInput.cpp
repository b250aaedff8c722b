#include "app/ui/view/ViewInput.h"

#include "app/model/Workspace.h"
#include "app/ui/view/PhysicalKey.h"

#include <QKeyEvent>
#include <QWindow>

#include <algorithm>

namespace squall::app {
namespace {

constexpr std::array steeringKeys = {Qt::Key_W,     Qt::Key_A,      Qt::Key_S,       Qt::Key_D,    Qt::Key_Q,
                                     Qt::Key_E,     Qt::Key_Space,  Qt::Key_Up,      Qt::Key_Down, Qt::Key_Left,
                                     Qt::Key_Right, Qt::Key_PageUp, Qt::Key_PageDown};
constexpr float keyDegreesPerSecond = 120;
constexpr float secondsPerWheelNotch = 0.2F;

} // namespace

void ViewInput::followMap() {
    heightDrag_.reset();
    movement_.emplace(workspace_.document.map(), workspace_.playback.entities());
}

bool ViewInput::handleKey(const QKeyEvent& event, QWindow& renderWindow) {
    const bool isPress = event.type() == QEvent::KeyPress;
    const Qt::Key key = physicalKey(event);
    isFast_ = key == Qt::Key_Shift ? isPress : event.modifiers().testFlag(Qt::ShiftModifier);
    if (!isPress) {
        return !event.isAutoRepeat() && heldKeys_.remove(key);
    }
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return false;
    }
    if (std::ranges::count(steeringKeys, key) > 0) {
        heldKeys_.insert(key);
    } else if (event.isAutoRepeat()) {
        return false;
    } else if (key == Qt::Key_F || key == Qt::Key_G) {
        bool ViewState::Switches::* which = &ViewState::Switches::walks;
        if (key == Qt::Key_F) {
            which = &ViewState::Switches::hasFlashlight;
        }
        workspace_.view.set(which, !(workspace_.view.switches().*which));
    } else if (key == Qt::Key_Z && !look_.isActive()) {
        holdsLook_ = true;
        look_.begin(renderWindow, QCursor::pos());
    } else if (holdsLook_ && (key == Qt::Key_Z || key == Qt::Key_Escape)) {
        holdsLook_ = false;
        look_.end();
    } else if (key == Qt::Key_Escape) {
        workspace_.view.change([](ViewState::Switches& switches) { switches.selectedEntity.reset(); });
    } else {
        return false;
    }
    return true;
}

void ViewInput::releaseAll() {
    heldKeys_.clear();
    isFast_ = holdsLook_ = false;
    look_.end();
    heightDrag_.reset();
}

void ViewInput::handleMouse(const QMouseEvent& event, QWindow& renderWindow) {
    if (event.type() == QEvent::MouseButtonPress) {
        press(event, renderWindow);
    } else if (event.type() == QEvent::MouseMove) {
        drag(event, renderWindow);
    } else if (event.button() == Qt::RightButton && !holdsLook_) {
        look_.end();
    } else if (event.button() == Qt::LeftButton) {
        heightDrag_.reset();
        workspace_.document.endGesture();
    }
}

void ViewInput::press(const QMouseEvent& event, QWindow& renderWindow) {
    if (look_.isActive()) {
        return;
    }
    if (event.button() == Qt::RightButton) {
        look_.begin(renderWindow, event.globalPosition());
    } else if (event.button() == Qt::LeftButton) {
        const viewer::Ray ray = rayUnder(event, renderWindow);
        heightDrag_ = planeUnder(ray);
        if (!heightDrag_) {
            workspace_.view.change([&](ViewState::Switches& switches) {
                switches.selectedEntity =
                    viewer::pickEntity(workspace_.document.map(), workspace_.playback.entities(), ray, switches);
            });
        }
    }
}

void ViewInput::drag(const QMouseEvent& event, QWindow& renderWindow) {
    if (look_.isActive()) {
        const QPointF degrees = look_.turnFor(event.globalPosition());
        viewer::Camera camera = workspace_.view.camera();
        viewer::turn(camera, static_cast<float>(degrees.x()), static_cast<float>(degrees.y()));
        workspace_.view.moveCamera(camera);
    } else if (heightDrag_) {
        workspace_.document.dragValue(weather::Field::Height,
                                      std::round(heightDrag_->heightAt(rayUnder(event, renderWindow))));
    } else {
        renderWindow.setCursor(planeUnder(rayUnder(event, renderWindow)) ? Qt::SizeVerCursor : Qt::ArrowCursor);
    }
}

viewer::Ray ViewInput::rayUnder(const QMouseEvent& event, const QWindow& renderWindow) const {
    viewer::Camera camera = workspace_.view.camera();
    camera.horizontalFov = static_cast<float>(workspace_.preferences.values().fieldOfView);
    return viewer::Projection(camera, {renderWindow.width(), renderWindow.height()})
        .rayThrough({event.position().x(), event.position().y()});
}

std::optional<viewer::HeightDrag> ViewInput::planeUnder(const viewer::Ray& ray) const {
    const Document& document = workspace_.document;
    if (!workspace_.view.switches().showsSpawnPlane || !document.rainEntities().settings) {
        return std::nullopt;
    }
    return viewer::HeightDrag::grab(document.map(), workspace_.view.camera(), document.weather(), ray);
}

void ViewInput::handleWheel(const QWheelEvent& event) {
    const float notches = static_cast<float>(event.angleDelta().y()) / float{QWheelEvent::DefaultDeltasPerStep};
    viewer::Camera camera = workspace_.view.camera();
    move(camera, {.forward = glm::sign(notches)}, std::abs(notches) * secondsPerWheelNotch);
}

float ViewInput::axis(int positiveKey, int negativeKey) const {
    return static_cast<float>(heldKeys_.contains(positiveKey)) - static_cast<float>(heldKeys_.contains(negativeKey));
}

bool ViewInput::advance(float seconds) {
    viewer::Camera camera = workspace_.view.camera();
    const glm::vec2 turning(axis(Qt::Key_Right, Qt::Key_Left), axis(Qt::Key_PageDown, Qt::Key_PageUp));
    if (turning != glm::vec2(0)) {
        viewer::turn(camera, turning.x * keyDegreesPerSecond * seconds, turning.y * keyDegreesPerSecond * seconds);
    }
    const viewer::MoveInput input{glm::sign(axis(Qt::Key_W, Qt::Key_S) + axis(Qt::Key_Up, Qt::Key_Down)),
                                  axis(Qt::Key_D, Qt::Key_A),
                                  heldKeys_.contains(Qt::Key_Space) ? 1 : axis(Qt::Key_E, Qt::Key_Q)};
    return move(camera, input, seconds) || !heldKeys_.isEmpty();
}

bool ViewInput::move(viewer::Camera& camera, viewer::MoveInput input, float seconds) {
    input.isFast = isFast_;
    input.speed = static_cast<float>(workspace_.preferences.values().speed);
    const viewer::MoveMode mode = workspace_.view.switches().walks ? viewer::MoveMode::Walk : viewer::MoveMode::Fly;
    const bool isMoving = movement_->advance(camera, mode, input, seconds);
    workspace_.view.moveCamera(camera);
    return isMoving;
}

} // namespace squall::app
