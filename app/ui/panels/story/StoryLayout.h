#pragma once

#include "weather/model/RainEntities.h"
#include "weather/story/Timeline.h"

#include <QPointF>
#include <QRectF>
#include <QString>

#include <vector>

namespace squall::app {

/// Where the rows and clips of a timeline stand, in pixels. Time 0 is at x = 0, and the first row starts at y = 0.
class StoryLayout {
public:
    struct Clip {
        const weather::Firing* firing = nullptr;
        QString name;
        /// The box is as long as the fade. The name stands in it, or after it if it does not fit.
        QRectF box;
        QRectF label;
    };
    struct Lane {
        const weather::Row* row = nullptr;
        double top = 0;
        double height = 0;
        /// The part of the height that the clips take. The curve has the rest, or a clip would hide its own fade.
        double clipsHeight = 0;
        std::vector<Clip> clips;
    };
    struct Hit {
        const Lane* lane = nullptr;
        const Clip* clip = nullptr;
        /// Set at the end of a modifier's clip, by which it is stretched.
        bool isHandle = false;
    };

    /// The layout points into the timeline. Few rows grow to fill `leastHeight`.
    StoryLayout(const weather::Timeline& timeline, const weather::RainEntities& rainEntities, double pixelsPerSecond,
                double leastHeight);

    const std::vector<Lane>& lanes() const { return lanes_; }
    double height() const { return lanes_.back().top + lanes_.back().height; }
    Hit hit(QPointF point) const;

private:
    std::vector<Lane> lanes_;
};

/// The seconds that show all of the timeline's rows, with room to add more.
double spanOf(const weather::Timeline& timeline, const weather::RainEntities& rainEntities);

} // namespace squall::app
