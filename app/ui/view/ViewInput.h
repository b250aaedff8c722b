#pragma once

#include "app/ui/view/MouseLook.h"
#include "viewer/Camera.h"
#include "viewer/Projection.h"
#include "viewer/navigation/Movement.h"
#include "viewer/navigation/Picking.h"

#include <QSet>

#include <optional>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;
class QWindow;

namespace squall::app {

class Workspace;

/// What keys and the mouse do in the view: steer the camera, pick entities and drag the spawn plane. Needs a map.
class ViewInput {
public:
    explicit ViewInput(Workspace& workspace) : workspace_(workspace) {}

    /// Returns false for a key that the view does not use.
    bool handleKey(const QKeyEvent& event, QWindow& renderWindow);
    void handleMouse(const QMouseEvent& event, QWindow& renderWindow);
    void handleWheel(const QWheelEvent& event);
    /// Ends held keys, mouse look and drags. Call it when the view loses the focus, since no release events will come.
    void releaseAll();
    void followMap();
    bool holdsLook() const { return holdsLook_; }

    /// Moves the camera by the held keys. Returns false once the camera is at rest.
    bool advance(float seconds);

private:
    float axis(int positiveKey, int negativeKey) const;
    bool move(viewer::Camera& camera, viewer::MoveInput input, float seconds);
    viewer::Ray rayUnder(const QMouseEvent& event, const QWindow& renderWindow) const;
    std::optional<viewer::HeightDrag> planeUnder(const viewer::Ray& ray) const;
    void press(const QMouseEvent& event, QWindow& renderWindow);
    void drag(const QMouseEvent& event, QWindow& renderWindow);

    Workspace& workspace_;
    std::optional<viewer::Movement> movement_;
    QSet<int> heldKeys_;
    bool isFast_ = false;
    MouseLook look_;
    bool holdsLook_ = false;
    std::optional<viewer::HeightDrag> heightDrag_;
};

} // namespace squall::app
