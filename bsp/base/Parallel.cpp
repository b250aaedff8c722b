#include "bsp/base/Parallel.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace squall {
namespace {

struct ParallelJob {
    std::size_t count = 0;
    detail::ParallelStep step = nullptr;
    const void* body = nullptr;
    std::atomic<std::size_t> nextIndex = 0;
    std::atomic_flag hasFailed;
    std::exception_ptr failure;
    // The pool's mutex guards `helpers` and `older`.
    int helpers = 0;
    ParallelJob* older = nullptr;

    void work(std::size_t thread) {
        try {
            for (std::size_t index = nextIndex++; index < count; index = nextIndex++) {
                step(body, index, thread);
            }
        } catch (...) {
            nextIndex = count;
            if (!hasFailed.test_and_set()) {
                failure = std::current_exception();
            }
        }
    }
};

/// Callers work on their own jobs, so a short job never waits for workers that are busy with a long one.
class Pool {
public:
    Pool() {
        for (std::size_t thread = 1; thread < threadCount(); ++thread) {
            workers_.emplace_back([this, thread] { help(thread); });
        }
    }

    ~Pool() {
        {
            const std::lock_guard lock(mutex_);
            isStopping_ = true;
        }
        jobAdded_.notify_all();
        for (std::thread& worker : workers_) {
            worker.join();
        }
    }

    void run(ParallelJob& job) {
        std::unique_lock lock(mutex_);
        job.older = newest_;
        newest_ = &job;
        lock.unlock();
        jobAdded_.notify_all();

        job.work(0);

        lock.lock();
        ParallelJob** link = &newest_;
        while (*link != &job) {
            link = &(*link)->older;
        }
        *link = job.older;
        helperLeft_.wait(lock, [&] { return job.helpers == 0; });
    }

private:
    void help(std::size_t thread) {
        std::unique_lock lock(mutex_);
        while (!isStopping_) {
            ParallelJob* job = newest_;
            while (job != nullptr && job->nextIndex >= job->count) {
                job = job->older;
            }
            if (job == nullptr) {
                jobAdded_.wait(lock);
                continue;
            }
            ++job->helpers;
            lock.unlock();
            job->work(thread);
            lock.lock();
            --job->helpers;
            helperLeft_.notify_all();
        }
    }

    std::mutex mutex_;
    std::condition_variable jobAdded_;
    std::condition_variable helperLeft_;
    ParallelJob* newest_ = nullptr;
    bool isStopping_ = false;
    std::vector<std::thread> workers_;
};

} // namespace

std::size_t threadCount() {
    static const std::size_t count = std::clamp(std::thread::hardware_concurrency(), 1U, 32U);
    return count;
}

void detail::runParallel(std::size_t count, ParallelStep step, const void* body) {
    ParallelJob job{count, step, body};
    if (count > 1) {
        static Pool pool;
        pool.run(job);
    } else {
        job.work(0);
    }
    if (job.failure) {
        std::rethrow_exception(job.failure);
    }
}

} // namespace squall
