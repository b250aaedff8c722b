#pragma once

#include "bsp/Geometry.h"
#include "viewer/Frame.h"
#include "viewer/Projection.h"
#include "viewer/frame/ScreenRect.h"

#include <cstddef>
#include <vector>

namespace squall::viewer {

/// Sorts a frame's translucent items from back to front.
class TranslucentOrder {
public:
    /// The view must outlive the calls that follow.
    void reset(const Projection& view);
    /// The world's items must be added from front to back, and keep their depth order among themselves.
    void add(const TranslucentItem& item, const bsp::Box& bounds);

    const std::vector<TranslucentItem>& sort();

private:
    struct Entry {
        TranslucentItem item;
        bsp::Box bounds;
        ScreenRect rect;
        float distance = 0;
        std::size_t arrival = 0;
        bool isWorld = false;
        bool isPlaced = false;
    };

    bool isBehind(const Entry& a, const Entry& b) const;
    void place(Entry& entry, bool looksBehind);

    const Projection* view_ = nullptr;
    float worldDistance_ = 0;
    std::vector<Entry> entries_;
    std::vector<TranslucentItem> sorted_;
};

} // namespace squall::viewer
