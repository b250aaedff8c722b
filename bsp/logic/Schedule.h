#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <utility>

namespace squall::bsp {

/// A number of the logic's steps.
using Tick = std::int64_t;

inline constexpr double ticksPerSecond = 100;

/// The steps that it takes for this long to pass, and the last step that has been taken by this time.
Tick ticksFor(double seconds);
Tick tickAt(double time);

/// The logic's clock, and the jobs that wait for it. Jobs that are due together run in the order of their adding.
class Schedule {
public:
    using Job = std::function<void()>;
    using Ticket = std::pair<Tick, std::uint64_t>;

    Tick now() const { return now_; }
    double time() const { return static_cast<double>(now_) / ticksPerSecond; }

    Ticket add(Tick due, Job job);
    /// Does nothing if the job has run.
    void cancel(Ticket ticket) { jobs_.erase(ticket); }
    /// Runs every job that is due by then, each at its own time, and leaves the clock there.
    void runUntil(Tick end);

private:
    std::map<Ticket, Job> jobs_;
    std::uint64_t added_ = 0;
    /// The game lets its movers run for a moment before its clock starts.
    Tick now_ = -20;
};

} // namespace squall::bsp
