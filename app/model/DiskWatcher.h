#pragma once

#include "app/files/SafeFile.h"

#include <QObject>
#include <QTimerEvent>

#include <vector>

namespace squall::app {

class Document;

/// Signals when the open map or its .pcs has changed on disk and then stopped changing. It polls, since compilers
/// delete and remake the file, and shared folders of virtual machines send no notifications.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    explicit DiskWatcher(const Document& document);

    bool hasMapChanged() const;
    bool hasPcsChanged() const;
    /// Nothing is polled while paused. A change made meanwhile is signalled later, if the document still lacks it.
    void setPaused(bool isPaused) { isPaused_ = isPaused; }

signals:
    void mapSettled();
    void pcsSettled();

private:
    void timerEvent(QTimerEvent* event) override;

    const Document& document_;
    std::vector<FileStamp> lastSeen_;
    std::vector<FileStamp> lastReported_;
    bool isPaused_ = false;
};

} // namespace squall::app
