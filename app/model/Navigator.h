#pragma once

#include "app/files/FileRecord.h"
#include "app/model/ViewState.h"
#include "viewer/Camera.h"
#include "weather/model/RainEntities.h"

#include <QObject>

#include <glm/vec3.hpp>

#include <optional>
#include <vector>

namespace squall::app {

class Autosaver;
class Document;
class Playback;

/// Takes the camera to places and back again, and keeps the selected entity and the selected modifier one selection.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(Document& document, ViewState& view, const Playback& playback, Autosaver& autosaver);

    /// Leaves the top view, jumps to the camera and selects the modifier, if one is given. goBack undoes all three.
    void goTo(const viewer::Camera& camera, weather::ModifierIndex modifier = std::nullopt);
    /// Goes to a player's origin, and faces the direction with the most room.
    void lookAroundAt(glm::vec3 origin);
    /// Does the same on the floor at a point.
    void standOn(glm::vec3 point);
    bool canGoBack() const { return !history_.empty(); }
    void goBack();

    /// Also selects the modifier's entity, where the map has one.
    void selectModifier(weather::ModifierIndex modifier);

    const Bookmarks& bookmarks() const { return bookmarks_; }
    /// Keeps the camera under this number, in the map's record.
    void keepBookmark(int number);

signals:
    /// The history or the bookmarks have changed.
    void changed();

private:
    struct Place {
        viewer::Camera camera;
        ViewMode mode = ViewMode::Fly;
        /// Set only if leaving the place selected another modifier.
        weather::ModifierIndex modifier;
    };

    void followMap(bool isSameFile);
    void followEntity();
    void followModifier();

    Document& document_;
    ViewState& view_;
    const Playback& playback_;
    Autosaver& autosaver_;
    std::vector<Place> history_;
    Bookmarks bookmarks_;
};

} // namespace squall::app
