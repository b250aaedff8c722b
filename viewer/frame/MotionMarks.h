#pragma once

#include <cstddef>
#include <vector>

namespace squall::viewer {

/// Marks the entities that have changed while the view has stood still, so that they can be kept out of the opaque
/// cache. A mark lasts until the view changes, or a door that opens and shuts would spoil the cache each time.
template <typename Look>
class MotionMarks {
public:
    explicit MotionMarks(std::size_t entityCount) : entries_(entityCount) {}

    /// Call once a frame for each entity in view. Returns whether it is marked.
    bool moves(std::size_t entity, const Look& look, bool isViewStill) {
        Entry& entry = entries_[entity];
        entry.isMarked = isViewStill && (entry.isMarked || entry.look != look);
        entry.look = look;
        return entry.isMarked;
    }

private:
    struct Entry {
        Look look;
        bool isMarked = false;
    };

    std::vector<Entry> entries_;
};

} // namespace squall::viewer
