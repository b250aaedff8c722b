#include "app/model/Navigator.h"

#include "app/model/Autosaver.h"
#include "app/model/Document.h"
#include "app/model/Playback.h"
#include "bsp/game/Player.h"
#include "viewer/navigation/Viewpoints.h"

namespace squall::app {

Navigator::Navigator(Document& document, ViewState& view, const Playback& playback, Autosaver& autosaver)
    : document_(document), view_(view), playback_(playback), autosaver_(autosaver) {
    connect(&document, &Document::mapChanged, this, &Navigator::followMap);
    connect(&document, &Document::changed, this, &Navigator::followModifier);
    connect(&view, &ViewState::switched, this, &Navigator::followEntity);
}

void Navigator::goTo(const viewer::Camera& camera, weather::ModifierIndex modifier) {
    const bool isKnown = modifier && *modifier < document_.rainEntities().modifiers.size();
    const bool selects = isKnown && modifier != document_.selected();
    if (selects || camera != view_.camera() || view_.isTop()) {
        history_.push_back({view_.camera(), view_.switches().mode, selects ? document_.selected() : std::nullopt});
    }
    if (view_.isTop()) {
        view_.setMode(ViewMode::Fly);
    }
    view_.jumpTo(camera);
    if (isKnown) {
        selectModifier(modifier);
    }
    emit changed();
}

void Navigator::lookAroundAt(glm::vec3 origin) {
    viewer::Camera camera = view_.standingAt(origin);
    camera.yaw = viewer::openestYaw(document_.map(), playback_.entities(), camera.eye);
    goTo(camera);
}

void Navigator::standOn(glm::vec3 point) {
    lookAroundAt(point + glm::vec3(0, 0, bsp::standingHeight + 1));
}

void Navigator::goBack() {
    const Place place = history_.back();
    history_.pop_back();
    view_.setMode(place.mode);
    view_.jumpTo(place.camera);
    if (place.modifier && *place.modifier < document_.rainEntities().modifiers.size()) {
        document_.select(place.modifier);
    }
    emit changed();
}

void Navigator::selectModifier(weather::ModifierIndex modifier) {
    document_.select(modifier);
    view_.select(document_.entityOf(modifier));
}

void Navigator::keepBookmark(int number) {
    bookmarks_[number] = view_.camera();
    autosaver_.update([&](FileRecord& record) { record.bookmarks[number] = view_.camera(); });
    emit changed();
}

void Navigator::followMap(bool isSameFile) {
    view_.select(std::nullopt);
    if (!isSameFile) {
        history_.clear();
        bookmarks_ = readRecord(document_.opened()->path).bookmarks;
        view_.moveTopView(std::nullopt);
        emit changed();
    }
}

void Navigator::followEntity() {
    if (const weather::ModifierIndex modifier = document_.modifierOf(view_.switches().selectedEntity);
        modifier && modifier != document_.selected()) {
        document_.select(modifier);
    }
}

void Navigator::followModifier() {
    if (const weather::ModifierIndex modifier = document_.modifierOf(view_.switches().selectedEntity);
        modifier && modifier != document_.selected()) {
        view_.select(document_.entityOf(document_.selected()));
    }
}

} // namespace squall::app
