#pragma once

#include <QFuture>
#include <QFutureWatcher>
#include <QFutureWatcherBase>
#include <QObject>
#include <QPromise>
#include <QRunnable>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>
#include <stop_token>
#include <utility>

namespace squall::app {

/// Runs work on a worker thread and delivers its results on the UI thread. Starting new work cancels the previous work,
/// and no more of its results are delivered.
template <typename Result>
class Task {
public:
    /// The work adds any number of results to `promise`. `stop` is for the libraries without Qt, and is requested when
    /// the promise is cancelled.
    using Work = std::function<void(QPromise<Result>& promise, const std::stop_token& stop)>;
    /// Receives each result on the UI thread. It may start or cancel this task, and may run an event loop.
    using Take = std::function<void(const Result& result)>;

    Task() {
        pool_.setMaxThreadCount(1);
        QObject::connect(&watcher_, &QFutureWatcherBase::resultsReadyAt, &watcher_, [this](int begin, int end) {
            // The members are copied, since `take` may replace them by starting or cancelling the task.
            const QFuture<Result> future = watcher_.future();
            const std::stop_token stop = stop_.get_token();
            const Take take = take_;
            for (int index = begin; index < end && !stop.stop_requested(); ++index) {
                take(future.resultAt(index));
            }
        });
    }

    /// Cancels the work and blocks until it has returned.
    ~Task() { cancel(); }

    void start(Work work, Take take) {
        cancel();
        stop_ = {};
        take_ = std::move(take);
        const auto promise = std::make_shared<QPromise<Result>>();
        promise->start();
        watcher_.setFuture(promise->future());
        // ThreadSanitizer cannot see the pool's lock, so this flag shows it that the work is handed over.
        static std::atomic<bool> isHandedOver;
        QRunnable* const job = QRunnable::create([promise, work = std::move(work), stop = stop_.get_token()] {
            isHandedOver.exchange(false);
            if (!promise->isCanceled()) {
                work(*promise, stop);
            }
            promise->finish();
        });
        isHandedOver.exchange(true);
        pool_.start(job);
    }

    /// Cancelling also releases the results, which the future would otherwise keep.
    void cancel() {
        stop_.request_stop();
        watcher_.cancel();
        watcher_.setFuture({});
        take_ = {};
    }

    /// The watcher is exposed for its progress signals.
    const QFutureWatcherBase& watcher() const { return watcher_; }

private:
    QFutureWatcher<Result> watcher_;
    std::stop_source stop_;
    Take take_;
    QThreadPool pool_;
};

} // namespace squall::app
