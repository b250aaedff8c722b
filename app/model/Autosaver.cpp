#include "app/model/Autosaver.h"

#include "app/model/Document.h"
#include "app/model/ViewState.h"

#include <QTimer>

namespace squall::app {
namespace {

constexpr int keepMilliseconds = 300;

void forgetLost(FileRecord& record, const weather::RainEntities& rainEntities) {
    std::erase_if(record.unsaved, [&](const UnsavedEdits& edits) {
        return isSameWeather(edits.rainEntities, rainEntities) && !isWindowOpen(edits.window);
    });
}

} // namespace

Autosaver::Autosaver(const Document& document, const ViewState& view)
    : document_(document), view_(view), delay_(new QTimer(this)) {
    delay_->setSingleShot(true);
    connect(delay_, &QTimer::timeout, this, &Autosaver::keepEdits);
    connect(&document, &Document::changed, this, [this] {
        if (!delay_->isActive()) {
            delay_->start(keepMilliseconds);
        }
    });
}

void Autosaver::keepEdits() {
    const auto unsaved = document_.isModified() ? std::optional(document_.rainEntities()) : std::nullopt;
    if (unsaved != std::exchange(kept_, unsaved)) {
        update([this](FileRecord& record) { forgetLost(record, document_.rainEntities()); });
    }
}

void Autosaver::leaveMap() {
    delay_->stop();
    kept_.reset();
    if (document_.hasMap()) {
        update([](FileRecord&) {});
    }
}

void Autosaver::forgetUnsaved(const weather::RainEntities& rainEntities) {
    update([&](FileRecord& record) { forgetLost(record, rainEntities); });
}

void Autosaver::update(const std::function<void(FileRecord&)>& change) {
    const auto failure = updateRecord(document_.opened()->path, [&](FileRecord& record) {
        record.camera = view_.camera();
        std::erase_if(record.unsaved, [this](const UnsavedEdits& edits) { return edits.window == window_; });
        change(record);
        if (kept_) {
            if (!lock_.isLocked()) {
                lock_.tryLock();
            }
            record.unsaved.insert(record.unsaved.begin(), {window_, *kept_});
        }
    });
    if (failure && !std::exchange(hasFailed_, true)) {
        emit failed(*failure);
    }
}

} // namespace squall::app
