#include "app/model/Autosaver.h"

#include "app/model/Document.h"
#include "app/model/ViewState.h"

#include <QTimer>

namespace squall::app {

constexpr int keepMilliseconds = 300;

void forget(std::optional<weather::RainEntities>& kept, const weather::RainEntities& rainEntities) {
    if (kept && isSameWeather(*kept, rainEntities)) {
        kept.reset();
    }
}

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
    const std::optional<weather::RainEntities> before = std::exchange(kept_, unsaved);
    if (unsaved == before) {
        return;
    }
    update([&](FileRecord& record) {
        if (!before && record.unsaved) {
            record.earlierUnsaved = record.unsaved;
        }
        record.unsaved = unsaved;
        if (unsaved) {
            forget(record.earlierUnsaved, *unsaved);
        }
    });
}

void Autosaver::leaveMap() {
    delay_->stop();
    const bool hasKept = std::exchange(kept_, std::nullopt).has_value();
    if (document_.hasMap()) {
        update([&](FileRecord& record) {
            if (hasKept) {
                record.unsaved.reset();
            }
        });
    }
}

void Autosaver::forgetUnsaved(const weather::RainEntities& rainEntities) {
    update([&](FileRecord& record) {
        forget(record.earlierUnsaved, rainEntities);
        record.unsaved = kept_;
    });
}

void Autosaver::update(const std::function<void(FileRecord&)>& change) {
    const auto failure = updateRecord(document_.opened()->path, [&](FileRecord& record) {
        record.camera = view_.camera();
        change(record);
    });
    if (failure && !std::exchange(hasFailed_, true)) {
        emit failed(*failure);
    }
}

} // namespace squall::app
