#pragma once

#include "app/ui/panels/story/StoryLayout.h"
#include "weather/systems/buzer/Server.h"

#include <QRectF>
#include <QString>

#include <span>

class QPainter;

namespace squall::app {

inline constexpr int rulerHeight = 18;

/// Draws the parts of a timeline, in the coordinates of its StoryLayout.
struct StoryPainter {
    QPainter& painter;
    double pixelsPerSecond = 1;
    /// The part that is in sight.
    QRectF visible;

    /// The times stand above `visible`, and their lines go through it.
    void drawRuler() const;
    /// The rate as the game steps it. `highest` is the rate that fills the lane.
    void drawCurve(const StoryLayout::Lane& lane, std::span<const weather::Message> messages, int highest) const;
    void drawClip(const StoryLayout::Lane& lane, const StoryLayout::Clip& clip, bool isSelected) const;
    /// Marks a moment of one lane, and writes `note` on the ruler beside it.
    void drawPlayhead(const StoryLayout::Lane& lane, double seconds, const QString& note) const;
    /// A lane's caption stands in the `width` pixels to the left of `visible`.
    void drawHeading(const StoryLayout::Lane& lane, double width, const QString& title, const QString& detail,
                     bool isSelected) const;
};

} // namespace squall::app
