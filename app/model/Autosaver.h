#pragma once

#include "app/files/FileRecord.h"
#include "bsp/base/Text.h"
#include "weather/model/RainEntities.h"

#include <QObject>

#include <functional>
#include <optional>

class QTimer;

namespace squall::app {

class Document;
class ViewState;

/// Keeps the unsaved edits and the camera in the open map's record, so that they outlive a crash.
class Autosaver : public QObject {
    Q_OBJECT

public:
    Autosaver(const Document& document, const ViewState& view);

    /// Call before the map is closed, once its edits are saved or given up.
    void leaveMap();
    /// Deletes from the record an earlier run's edits, which the user does not want back.
    void forgetUnsaved(const weather::RainEntities& rainEntities);

signals:
    /// The record could not be written. Only the first failure of a run is signalled.
    void failed(const squall::Text& reason);

private:
    void keepEdits();
    void update(const std::function<void(FileRecord&)>& change);

    const Document& document_;
    const ViewState& view_;
    QTimer* delay_;
    /// The unsaved edits that this run has put into the record. Until there are some, an earlier run's stay there.
    std::optional<weather::RainEntities> kept_;
    bool hasFailed_ = false;
};

} // namespace squall::app
