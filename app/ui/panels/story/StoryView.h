#pragma once

#include "app/ui/panels/story/StoryLayout.h"
#include "weather/story/Timeline.h"
#include "weather/systems/buzer/Server.h"

#include <QAbstractScrollArea>
#include <QPointF>
#include <QRectF>
#include <QSize>

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

class QContextMenuEvent;
class QKeyEvent;
class QMouseEvent;
class QPaintEvent;
class QResizeEvent;
class QWheelEvent;

namespace squall::app {

struct StoryPainter;
struct WindowActions;

/// The story as a timeline, in which clips are dragged and moments are scrubbed.
class StoryView : public QAbstractScrollArea {
public:
    explicit StoryView(WindowActions& actions);

    /// The box of the selected clip in the viewport. Empty if there is none.
    QRectF selectedBox();
    /// The x of a time in the viewport.
    double xOf(double seconds) const { return toViewport().x() + seconds * pixelsPerSecond(); }

    QSize minimumSizeHint() const override { return {260, 60}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Drag {
        enum class Kind : std::uint8_t { Scrub, Move, Copy, Stretch };
        Kind kind = Kind::Scrub;
        double fromX = 0;
        /// The clip's time or fade when it was grasped.
        double seconds = 0;
        bool hasMoved = false;
    };

    const StoryLayout& laidOut();
    void forgetLayout();
    double pixelsPerSecond() const;
    /// What to add to a point of the layout to get that of the viewport.
    QPointF toViewport() const;
    StoryLayout::Hit hitAt(QPointF position);
    double snapped(double seconds) const;
    void scrubTo(double x);
    void dragTo(double x);
    void selectNeighbour(int step);
    void drawLane(const StoryPainter& draw, const StoryLayout::Lane& lane, int highestRate);
    void drawHeading(const StoryPainter& draw, const StoryLayout::Lane& lane) const;
    void drawPlayhead(const StoryPainter& draw);

    WindowActions& actions_;
    std::optional<StoryLayout> layout_;
    /// The messages of the rows that have been drawn.
    std::map<const weather::Row*, std::vector<weather::Message>> curves_;
    std::optional<Drag> drag_;
    double span_ = 60;
    double zoom_ = 1;
    double paintedTime_ = 0;
};

} // namespace squall::app
