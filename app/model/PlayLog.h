#pragma once

#include "bsp/Entity.h"
#include "bsp/logic/LogicEvent.h"

#include <cstddef>
#include <deque>
#include <span>

namespace squall::app {

/// What has fired what in the map that plays, oldest first. It stays short: an event that comes again moves to the end
/// and is counted, so that a blinking light does not bury the rest, and entities that share a name share a line.
class PlayLog {
public:
    static constexpr std::size_t longest = 200;

    struct Entry {
        bsp::LogicEvent event;
        std::size_t count = 1;
    };

    /// Returns false if the log had the event already.
    bool add(std::span<const bsp::Entity> entities, const bsp::LogicEvent& event);
    void clear() { entries_.clear(); }
    const std::deque<Entry>& entries() const { return entries_; }

private:
    std::deque<Entry> entries_;
};

} // namespace squall::app
