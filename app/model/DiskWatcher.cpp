#include "app/model/DiskWatcher.h"

#include "app/model/Document.h"

#include <algorithm>
#include <iterator>

namespace squall::app {

constexpr int pollMilliseconds = 500;

DiskWatcher::DiskWatcher(const Document& document) : document_(document) {
    startTimer(pollMilliseconds);
}

bool DiskWatcher::hasMapChanged() const {
    return mapStamps(document_.opened()->path) != document_.opened()->stamps;
}

bool DiskWatcher::hasPcsChanged() const {
    return !document_.opened()->isDemo() &&
           pcsStamps(*document_.opened(), document_.pcs().path) != document_.pcs().stamps;
}

void DiskWatcher::timerEvent(QTimerEvent* /*event*/) {
    if (isPaused_ || !document_.hasMap() || document_.opened()->isDemo()) {
        return;
    }
    std::vector<FileStamp> now = mapStamps(document_.opened()->path);
    std::ranges::copy(pcsStamps(*document_.opened(), document_.pcs().path), std::back_inserter(now));
    const bool hasSettled = now == std::exchange(lastSeen_, now) && now.front().exists;
    if (!hasSettled || now == std::exchange(lastReported_, now)) {
        return;
    }
    if (hasMapChanged()) {
        emit mapSettled();
    } else if (hasPcsChanged()) {
        emit pcsSettled();
    }
}

} // namespace squall::app
