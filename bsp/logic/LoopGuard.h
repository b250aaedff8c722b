#pragma once

#include "bsp/logic/EventLog.h"
#include "bsp/logic/Schedule.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace squall::bsp {

/// Stops entities that fire each other with no delay, and bounds the work that firing can cause.
class LoopGuard {
public:
    /// A firing of this step, which stands for the chain of firings that led to it. 0 is the empty chain.
    using Chain = std::size_t;

    /// `groups` gives each entity the first of its namesakes. They are fired together, so they loop together.
    LoopGuard(const Schedule& schedule, EventLog& log, std::vector<std::uint32_t> groups);

    /// Adds a firing by this entity to a chain. Returns nothing if the entity must not fire.
    std::optional<Chain> extend(Chain chain, std::uint32_t entity);
    /// Takes this many firings from the allowance, which grows back with time. False if it has run out.
    bool spend(std::size_t firings);

    /// Counts a firing that the entity puts off. False if too many wait; a runaway entity is then halted for good.
    bool hold(std::uint32_t entity);
    /// Counts off a firing that has waited. False if it must be dropped.
    bool release(std::uint32_t entity);

private:
    struct Link {
        std::uint32_t entity = 0;
        Chain cause = 0;
    };

    struct Record {
        /// The step for the rest of which the entity must not fire.
        std::optional<Tick> stoppedAt;
        bool isHalted = false;
        std::uint32_t waiting = 0;
        /// The rest is kept for a whole group, by its first entity: the step in which it last fired, and how often.
        Tick firedAt = 0;
        std::uint32_t firings = 0;
        bool isReported = false;
    };

    void catchUp();
    bool closesLoop(Chain chain, std::uint32_t group);
    void stopLoop(Chain chain, std::uint32_t group);
    void overflow();

    const Schedule& schedule_;
    EventLog& log_;
    std::vector<std::uint32_t> groups_;
    std::vector<Record> records_;
    std::vector<Link> links_;
    Tick tick_;
    std::size_t allowance_;
    std::size_t waiting_ = 0;
    bool hasOverflowed_ = false;
};

} // namespace squall::bsp
