#include "viewer/frame/TranslucentOrder.h"

#include <algorithm>
#include <tuple>

namespace squall::viewer {

void TranslucentOrder::reset(const Projection& view) {
    view_ = &view;
    worldDistance_ = 0;
    entries_.clear();
}

void TranslucentOrder::add(const TranslucentItem& item, const bsp::Box& bounds) {
    const bool isWorld = item.faces.faces.count > 0 && item.faces.entity == worldEntity;
    float distance = glm::distance(bounds.centre(), view_->eye());
    if (isWorld) {
        distance = worldDistance_ = std::max(worldDistance_, distance);
    }
    entries_.push_back({item, bounds, screenRectOf(bounds, *view_), distance, entries_.size(), isWorld});
}

/// Whether `a` is certainly behind `b`. False when in doubt.
bool TranslucentOrder::isBehind(const Entry& a, const Entry& b) const {
    if (!a.rect.overlaps(b.rect)) {
        return false;
    }
    if (a.isWorld && b.isWorld) {
        return a.arrival > b.arrival;
    }
    const glm::vec3 eye = view_->eye();
    bool isApart = false;
    for (int axis = 0; axis < 3; ++axis) {
        const bool isBelow = a.bounds.max[axis] <= b.bounds.min[axis];
        const bool isAbove = a.bounds.min[axis] >= b.bounds.max[axis];
        if (isBelow != isAbove) {
            if (isBelow ? eye[axis] < b.bounds.min[axis] : eye[axis] > b.bounds.max[axis]) {
                return false;
            }
            isApart = true;
        }
    }
    return isApart;
}

void TranslucentOrder::place(Entry& entry, bool looksBehind) {
    entry.isPlaced = true;
    if (looksBehind) {
        for (Entry& other : entries_) {
            if (!other.isPlaced && isBehind(other, entry)) {
                place(other, true);
            }
        }
    }
    sorted_.push_back(entry.item);
}

const std::vector<TranslucentItem>& TranslucentOrder::sort() {
    // The games only sort by distance, which draws a lake over a window that stands beyond its middle. Comparing pairs
    // mends that, where there are few enough items.
    std::ranges::sort(entries_, std::greater(), [](const Entry& e) { return std::tie(e.distance, e.arrival); });
    constexpr std::size_t mostCompared = 256;
    sorted_.clear();
    for (Entry& entry : entries_) {
        if (!entry.isPlaced) {
            place(entry, entries_.size() <= mostCompared);
        }
    }
    return sorted_;
}

} // namespace squall::viewer
