#include "bsp/logic/Schedule.h"

#include <algorithm>
#include <cmath>

namespace squall::bsp {
namespace {

/// A time such as 0.07 is not exact in binary, and must not fall into the step beside its own.
constexpr double tickTolerance = 0.01;

double boundedTicks(double seconds) {
    constexpr double longest = 1e9;
    return std::isnan(seconds) ? 0 : std::clamp(seconds, -longest, longest) * ticksPerSecond;
}

} // namespace

Tick ticksFor(double seconds) {
    return static_cast<Tick>(std::ceil(boundedTicks(seconds) - tickTolerance));
}

Tick tickAt(double time) {
    return static_cast<Tick>(std::floor(boundedTicks(time) + tickTolerance));
}

Schedule::Ticket Schedule::add(Tick due, Job job) {
    const Ticket ticket{std::max(due, now_), ++added_};
    jobs_.emplace(ticket, std::move(job));
    return ticket;
}

void Schedule::runUntil(Tick end) {
    while (!jobs_.empty() && jobs_.begin()->first.first <= end) {
        const auto next = jobs_.extract(jobs_.begin());
        now_ = next.key().first;
        next.mapped()();
    }
    now_ = std::max(now_, end);
}

} // namespace squall::bsp
