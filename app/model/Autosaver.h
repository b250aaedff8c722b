#pragma once

#include "app/files/FileRecord.h"
#include "bsp/base/Text.h"
#include "weather/model/RainEntities.h"

#include <QLockFile>
#include <QObject>
#include <QString>
#include <QUuid>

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
    /// Deletes from the record a closed window's edits, which the user does not want back.
    void forgetUnsaved(const weather::RainEntities& rainEntities);
    /// Whether these edits are another window's, and that window is still open.
    bool isInOtherWindow(const UnsavedEdits& edits) const {
        return edits.window != window_ && isWindowOpen(edits.window);
    }
    /// Changes the open map's record, and stores the camera with it.
    void update(const std::function<void(FileRecord&)>& change);

signals:
    /// The record could not be written. Only the first failure of a run is signalled.
    void failed(const squall::Text& reason);

private:
    void keepEdits();

    const Document& document_;
    const ViewState& view_;
    QTimer* delay_;
    const QString window_ = QUuid::createUuid().toString(QUuid::WithoutBraces);
    QLockFile lock_{windowLockPath(window_)};
    /// The unsaved edits that this window has put into the record.
    std::optional<weather::RainEntities> kept_;
    bool hasFailed_ = false;
};

} // namespace squall::app
