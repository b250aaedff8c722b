#pragma once

#include "viewer/Camera.h"
#include "viewer/Scene.h"
#include "viewer/navigation/Movement.h"

#include <QObject>

#include <glm/vec3.hpp>

#include <functional>
#include <optional>

namespace squall::app {

/// Where the camera is and what the view shows. None of it is part of the document.
class ViewState : public QObject {
    Q_OBJECT

public:
    struct Switches : viewer::ViewOptions {
        bool showsSpawnPlane = false;
        bool showsCoverage = false;
        bool walks = false;

        bool operator==(const Switches&) const = default;
    };

    const viewer::Camera& camera() const { return camera_; }
    void moveCamera(const viewer::Camera& camera);
    /// Moves the camera and emits `jumped`. Use it for a move that is too far for the drips to follow.
    void jumpTo(const viewer::Camera& camera);
    /// Jumps to a player's origin, and faces the target if there is one.
    void standAt(glm::vec3 origin, std::optional<glm::vec3> target = std::nullopt);

    const Switches& switches() const { return switches_; }
    void change(const std::function<void(Switches&)>& change);
    void set(bool Switches::* which, bool isOn);

signals:
    void cameraMoved();
    void jumped();
    void switched();

private:
    viewer::Camera camera_;
    Switches switches_;
};

} // namespace squall::app
