#pragma once

#include "app/ui/view/MouseLook.h"
#include "viewer/Camera.h"
#include "viewer/Projection.h"
#include "viewer/navigation/Movement.h"
#include "viewer/navigation/Picking.h"

#include <QObject>
#include <QPoint>
#include <QPointF>
#include <QSet>

#include <glm/vec2.hpp>

#include <cstdint>
#include <optional>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;
class QWindow;

namespace squall::app {

class Workspace;

/// What keys and the mouse do in the view: steer the camera, pan and zoom the top view, pick, and drag the spawn
/// plane. Needs a map and a window.
class ViewInput : public QObject {
    Q_OBJECT

public:
    explicit ViewInput(Workspace& workspace) : workspace_(workspace) {}

    void setWindow(QWindow& renderWindow) { window_ = &renderWindow; }
    /// Returns false for a key that the view does not use.
    bool handleKey(const QKeyEvent& event);
    void handleMouse(const QMouseEvent& event);
    void handleWheel(const QWheelEvent& event);
    /// Ends held keys, mouse look and drags. Call it when the view loses the focus, since no release events will come.
    void releaseAll();
    void followMap();
    bool holdsLook() const { return holdsLook_; }
    /// The button or door that E would use now, in Map::entities().
    std::optional<std::uint32_t> usable() const;

    /// Moves the camera by the held keys. Returns false once the camera is at rest.
    bool advance(float seconds);

signals:
    void entityClicked();
    /// The user has right-clicked without dragging. What was under the cursor is selected by now.
    void menuRequested(QPoint globalPosition, const squall::viewer::Pick& pick);
    void steered();

private:
    bool command(Qt::Key key);
    float axis(int positiveKey, int negativeKey) const;
    bool move(viewer::Camera& camera, viewer::MoveInput input, float seconds);
    void turnBy(QPointF pixels);
    void panBy(glm::vec2 pixels);
    glm::ivec2 size() const;
    viewer::Ray rayThrough(QPointF position) const;
    viewer::Pick pickAt(QPointF position) const;
    std::optional<viewer::HeightDrag> planeAt(QPointF position) const;
    void press(const QMouseEvent& event);
    void drag(const QMouseEvent& event);
    void release(const QMouseEvent& event);

    Workspace& workspace_;
    QWindow* window_ = nullptr;
    std::optional<viewer::Movement> movement_;
    QSet<int> heldKeys_;
    bool isFast_ = false;
    MouseLook look_{[this](QPointF pixels) { turnBy(pixels); }};
    bool holdsLook_ = false;
    std::optional<viewer::HeightDrag> heightDrag_;
    /// Where the cursor is in a drag or a click, and how many pixels it has gone since the press.
    std::optional<QPointF> grip_;
    double travel_ = 0;
};

} // namespace squall::app
