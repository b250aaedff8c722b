#include "app/model/MapLoader.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"

#include <QEventLoop>
#include <QScopeGuard>

#include <utility>

namespace squall::app {

namespace {

void openInto(QPromise<MapLoader::Result>& promise, const std::filesystem::path& path, const OpenOptions& options) {
    const auto progress = [&](float share) {
        promise.setProgressValue(static_cast<int>(share * 100));
        return !promise.isCanceled();
    };
    MapLoader::Result result;
    result.refusal =
        refusalOf(path, [&] { result.opened = std::make_shared<const OpenedMap>(openMap(path, options, progress)); });
    if (result.opened || !result.refusal.empty()) {
        promise.addResult(std::move(result));
    }
}

Task<MapLoader::Result>::Work opening(const std::filesystem::path& path, const OpenOptions& options) {
    return [=](QPromise<MapLoader::Result>& promise, const std::stop_token&) { openInto(promise, path, options); };
}

} // namespace

MapLoader::MapLoader() {
    connect(&task_.watcher(), &QFutureWatcherBase::progressValueChanged, this, [this](int percent) {
        if (isLoading_) {
            emit progressed(percent);
        }
    });
}

void MapLoader::load(const std::filesystem::path& path, const OpenOptions& options, QObject* receiver,
                     const std::function<void(const Result&)>& done) {
    request_ = {path, options, receiver, done};
    held_.reset();
    isLoading_ = true;
    emit progressed(0);
    task_.start(opening(request_.path, request_.options), [this](const Result& result) { take(result); });
}

void MapLoader::take(const Result& result) {
    if (holds_ > 0) {
        held_ = result;
        return;
    }
    const Request request = request_;
    // A save or a compiler may have written the map while it was being read or held back.
    if (result.opened && result.opened->stamps != mapStamps(request.path)) {
        load(request.path, request.options, request.receiver, request.done);
        return;
    }
    cancel();
    if (request.receiver) {
        request.done(result);
    }
}

void MapLoader::cancel() {
    task_.cancel();
    held_.reset();
    if (std::exchange(isLoading_, false)) {
        emit stopped();
    }
}

bool MapLoader::holdingBack(const std::function<bool()>& work) {
    ++holds_;
    const auto release = qScopeGuard([this] {
        --holds_;
        QMetaObject::invokeMethod(this, &MapLoader::takeHeldResult, Qt::QueuedConnection);
    });
    return work();
}

void MapLoader::takeHeldResult() {
    if (const std::optional<Result> result = std::exchange(held_, std::nullopt)) {
        take(*result);
    }
}

std::shared_ptr<const OpenedMap> openMapAndWait(const std::filesystem::path& path, const OpenOptions& options) {
    QEventLoop waiting;
    // The refusal stands if the loop ends early, as it does when the program is told to quit.
    MapLoader::Result result{.refusal = Error(toUtf8(path), Text::tr("Reading it was cut short.")).message()};
    Task<MapLoader::Result> task;
    task.start(opening(path, options), [&](const MapLoader::Result& loaded) {
        result = loaded;
        waiting.quit();
    });
    waiting.exec(QEventLoop::ExcludeUserInputEvents);
    if (!result.opened) {
        throw Error(result.refusal);
    }
    return result.opened;
}

} // namespace squall::app
