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
constexpr double degreesPerPixel = 0.2;
constexpr float panPixelsPerSecond = 700;
constexpr float zoomPerWheelNotch = 1.25F;
/// A press and a release with less travel than this are a click.
constexpr double clickPixels = 4;

} // namespace

void ViewInput::followMap() {
    heightDrag_.reset();
    movement_.emplace(workspace_.document.map(), workspace_.playback.entities());
}

bool ViewInput::handleKey(const QKeyEvent& event) {
    const bool isPress = event.type() == QEvent::KeyPress;
    const Qt::Key key = physicalKey(event);
    isFast_ = key == Qt::Key_Shift ? isPress : event.modifiers().testFlag(Qt::ShiftModifier);
    if (!isPress) {
        return !event.isAutoRepeat() && heldKeys_.remove(key);
    }
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return false;
    }
    // E is the game's use key, and otherwise goes up. Once held for either, it does not turn into the other.
    if (key == Qt::Key_E && (event.isAutoRepeat() || usable())) {
        if (const std::optional<std::uint32_t> entity = usable(); entity && !event.isAutoRepeat()) {
            workspace_.playback.use(*entity);
        }
        return true;
    }
    if (std::ranges::count(steeringKeys, key) > 0) {
        heldKeys_.insert(key);
        emit steered();
        return true;
    }
    return !event.isAutoRepeat() && command(key);
}

std::optional<std::uint32_t> ViewInput::usable() const {
    const bsp::Logic* logic = workspace_.playback.logic();
    const viewer::Camera& camera = workspace_.view.camera();
    return logic != nullptr && !workspace_.view.isTop() ? logic->usableFrom(camera.eye, camera.axes()[0])
                                                        : std::nullopt;
}

bool ViewInput::command(Qt::Key key) {
    ViewState& view = workspace_.view;
    const ViewState::Switches& switches = view.switches();
    const Bookmarks& bookmarks = workspace_.navigator.bookmarks();
    if (key == Qt::Key_F) {
        view.set(&ViewState::Switches::hasFlashlight, !switches.hasFlashlight);
    } else if (key == Qt::Key_G || (key == Qt::Key_T && !look_.isActive())) {
        const ViewMode mode = key == Qt::Key_G ? ViewMode::Walk : ViewMode::Top;
        view.setMode(switches.mode == mode ? ViewMode::Fly : mode);
    } else if (const auto bookmark = bookmarks.find(static_cast<int>(key) - Qt::Key_0); bookmark != bookmarks.end()) {
        workspace_.navigator.goTo(bookmark->second);
    } else if (key == Qt::Key_Z && !look_.isActive() && !view.isTop()) {
        holdsLook_ = true;
        look_.begin(*window_, QCursor::pos());
    } else if (holdsLook_ && (key == Qt::Key_Z || key == Qt::Key_Escape)) {
        holdsLook_ = false;
        look_.end();
    } else if (key == Qt::Key_Escape && (switches.selectedEntity || switches.selectedFace)) {
        view.select(std::nullopt);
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
    grip_.reset();
}

void ViewInput::handleMouse(const QMouseEvent& event) {
    const bool isDoubleClick = event.type() == QEvent::MouseButtonDblClick;
    // A window gets a press before a double click, but a widget does not.
    if (event.type() == QEvent::MouseButtonPress || (isDoubleClick && !grip_)) {
        press(event);
    } else if (event.type() == QEvent::MouseMove) {
        drag(event);
    } else if (event.type() == QEvent::MouseButtonRelease) {
        release(event);
    }
    if (isDoubleClick && workspace_.view.isTop() && event.button() == Qt::LeftButton) {
        if (const std::optional<glm::vec3> point = pickAt(event.position()).point) {
            grip_.reset();
            workspace_.navigator.standOn(*point);
        }
    }
}

void ViewInput::press(const QMouseEvent& event) {
    if (look_.isActive()) {
        // Another button does not end a look, and its release is no click.
        travel_ = clickPixels;
        return;
    }
    grip_ = event.position();
    travel_ = 0;
    if (event.button() == Qt::RightButton && !workspace_.view.isTop()) {
        look_.begin(*window_, event.globalPosition());
    } else if (event.button() == Qt::LeftButton) {
        heightDrag_ = planeAt(event.position());
    }
}

void ViewInput::drag(const QMouseEvent& event) {
    if (look_.isActive()) {
        look_.moveTo(event.globalPosition());
    } else if (heightDrag_) {
        workspace_.document.dragValue(weather::Field::Height,
                                      std::round(heightDrag_->heightAt(rayThrough(event.position()))));
    } else if (grip_) {
        const QPointF pixels = event.position() - *std::exchange(grip_, event.position());
        travel_ += pixels.manhattanLength();
        if (workspace_.view.isTop()) {
            panBy({pixels.x(), pixels.y()});
        }
    } else {
        window_->setCursor(planeAt(event.position()) ? Qt::SizeVerCursor : Qt::ArrowCursor);
    }
}

void ViewInput::release(const QMouseEvent& event) {
    const bool isRight = event.button() == Qt::RightButton;
    if (isRight && !holdsLook_) {
        look_.end();
    }
    const bool isClick = std::exchange(grip_, {}) && travel_ < clickPixels && !heightDrag_;
    heightDrag_.reset();
    workspace_.document.endGesture();
    if (isClick && (isRight || event.button() == Qt::LeftButton)) {
        const viewer::Pick pick = pickAt(event.position());
        workspace_.view.select(pick.entity, pick.face);
        if (isRight) {
            emit menuRequested(event.globalPosition().toPoint(), pick);
        } else if (pick.entity) {
            emit entityClicked();
        }
    }
}

void ViewInput::turnBy(QPointF pixels) {
    const Preferences::Values& preferences = workspace_.preferences.values();
    const QPointF degrees = pixels * degreesPerPixel * preferences.mouseSpeed;
    viewer::Camera camera = workspace_.view.camera();
    viewer::turn(camera, static_cast<float>(degrees.x()),
                 static_cast<float>(preferences.invertsMouse ? -degrees.y() : degrees.y()));
    workspace_.view.moveCamera(camera);
    travel_ += pixels.manhattanLength();
}

void ViewInput::panBy(glm::vec2 pixels) {
    viewer::TopView top = workspace_.topView();
    top.pan(pixels, size());
    workspace_.view.moveTopView(top);
}

glm::ivec2 ViewInput::size() const {
    return {window_->width(), window_->height()};
}

viewer::Ray ViewInput::rayThrough(QPointF position) const {
    const viewer::Projection view(workspace_.shownCamera(size()), size());
    const viewer::Ray ray = view.rayThrough({position.x(), position.y()});
    // The ray starts at the near plane, so that it meets nothing that the top view has cut away.
    return {ray.at(view.nearPlane() / glm::dot(ray.direction, view.forward())), ray.direction};
}

viewer::Pick ViewInput::pickAt(QPointF position) const {
    return viewer::pick(workspace_.document.map(), workspace_.playback.entities(), rayThrough(position),
                        workspace_.view.switches(), workspace_.playback.time());
}

std::optional<viewer::HeightDrag> ViewInput::planeAt(QPointF position) const {
    const Document& document = workspace_.document;
    if (!workspace_.view.switches().showsSpawnPlane || !document.rainEntities().settings ||
        !document.profile().hasBuzerCode() || workspace_.view.isTop()) {
        return std::nullopt;
    }
    return viewer::HeightDrag::grab(document.map(), workspace_.view.camera(), document.weather(), rayThrough(position));
}

void ViewInput::handleWheel(const QWheelEvent& event) {
    const float notches = static_cast<float>(event.angleDelta().y()) / float{QWheelEvent::DefaultDeltasPerStep};
    if (workspace_.view.isTop()) {
        viewer::TopView top = workspace_.topView();
        top.zoom(std::pow(zoomPerWheelNotch, notches), {event.position().x(), event.position().y()}, size());
        workspace_.view.moveTopView(top);
        return;
    }
    viewer::Camera camera = workspace_.view.camera();
    move(camera, {.forward = glm::sign(notches)}, std::abs(notches) * secondsPerWheelNotch);
}

float ViewInput::axis(int positiveKey, int negativeKey) const {
    return static_cast<float>(heldKeys_.contains(positiveKey)) - static_cast<float>(heldKeys_.contains(negativeKey));
}

bool ViewInput::advance(float seconds) {
    if (workspace_.view.isTop()) {
        const glm::vec2 way(axis(Qt::Key_A, Qt::Key_D) + axis(Qt::Key_Left, Qt::Key_Right),
                            axis(Qt::Key_W, Qt::Key_S) + axis(Qt::Key_Up, Qt::Key_Down));
        if (way != glm::vec2(0)) {
            panBy(way * (panPixelsPerSecond * seconds));
        }
        return !heldKeys_.isEmpty();
    }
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
    const viewer::MoveMode mode =
        workspace_.view.switches().mode == ViewMode::Walk ? viewer::MoveMode::Walk : viewer::MoveMode::Fly;
    const bool isMoving = movement_->advance(camera, mode, input, seconds);
    workspace_.view.moveCamera(camera);
    return isMoving;
}

} // namespace squall::app
