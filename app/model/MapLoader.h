#pragma once

#include "app/files/OpenedMap.h"
#include "app/model/Task.h"
#include "bsp/base/Text.h"

#include <QObject>
#include <QPointer>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

namespace squall::app {

/// Opens maps off the UI thread, one at a time: a new request cancels the one before.
class MapLoader : public QObject {
    Q_OBJECT

public:
    struct Result {
        /// Null if the map was refused.
        std::shared_ptr<const OpenedMap> opened;
        Text refusal;
    };

    MapLoader();

    /// Calls `done` on the UI thread, unless the load is cancelled or `receiver` has been destroyed.
    void load(const std::filesystem::path& path, const OpenOptions& options, QObject* receiver,
              const std::function<void(const Result&)>& done);
    void cancel();
    bool isLoading() const { return isLoading_; }

    /// Runs `work`, and holds back the result of a load until it has returned. `work` can then show dialogs and be sure
    /// that the open map is the same after each.
    bool holdingBack(const std::function<bool()>& work);
    bool isHoldingBack() const { return holds_ > 0; }
    bool isHoldingAResult() const { return held_.has_value(); }

signals:
    void progressed(int percent);
    /// The load has ended or was cancelled. A load that another replaces does not stop.
    void stopped();

private:
    struct Request {
        std::filesystem::path path;
        OpenOptions options;
        QPointer<QObject> receiver;
        std::function<void(const Result&)> done;
    };

    void take(const Result& result);
    void takeHeldResult();

    Task<Result> task_;
    Request request_;
    bool isLoading_ = false;
    int holds_ = 0;
    std::optional<Result> held_;
};

/// Opens a map off the UI thread for a step that cannot go on without it. As behind a modal dialog, the window keeps
/// drawing and the user's input waits. Throws Error if the map is refused.
std::shared_ptr<const OpenedMap> openMapAndWait(const std::filesystem::path& path, const OpenOptions& options);

} // namespace squall::app
