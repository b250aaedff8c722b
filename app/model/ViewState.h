#pragma once

#include "viewer/Camera.h"
#include "viewer/Scene.h"
#include "viewer/navigation/Movement.h"
#include "viewer/navigation/TopView.h"

#include <QObject>

#include <glm/vec3.hpp>

#include <cstdint>
#include <functional>
#include <optional>

namespace squall::app {

enum class ViewMode : std::uint8_t { Fly, Walk, Top };

/// Where the camera is and what the view shows. None of it is part of the document.
class ViewState : public QObject {
    Q_OBJECT

public:
    struct Switches : viewer::ViewOptions {
        bool showsSpawnPlane = false;
        bool showsCoverage = false;
        bool showsStatistics = false;
        ViewMode mode = ViewMode::Fly;

        bool operator==(const Switches&) const = default;
    };

    const viewer::Camera& camera() const { return camera_; }
    void moveCamera(const viewer::Camera& camera);
    /// Moves the camera and emits `jumped`. Use it for a move that is too far for the drips to follow.
    void jumpTo(const viewer::Camera& camera);
    /// The camera of a player at this origin, facing the target if there is one.
    viewer::Camera standingAt(glm::vec3 origin, std::optional<glm::vec3> target = std::nullopt) const;

    /// Empty until the user pans, zooms or cuts the top view.
    const std::optional<viewer::TopView>& topView() const { return topView_; }
    void moveTopView(const std::optional<viewer::TopView>& topView);

    const Switches& switches() const { return switches_; }
    void change(const std::function<void(Switches&)>& change);
    void set(bool Switches::* which, bool isOn);
    /// The top view has a Coverage switch of its own, which starts on.
    void setMode(ViewMode mode);
    bool isTop() const { return switches_.mode == ViewMode::Top; }
    void select(std::optional<std::uint32_t> entity, std::optional<std::uint32_t> face = std::nullopt);

signals:
    void cameraMoved();
    void jumped();
    void topViewMoved();
    void switched();

private:
    viewer::Camera camera_;
    Switches switches_{{.showsPlaceholders = true}};
    std::optional<viewer::TopView> topView_;
    /// The Coverage switch of whichever is not shown: the top view or the camera's.
    bool otherShowsCoverage_ = true;
};

} // namespace squall::app
