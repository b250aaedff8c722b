#include "app/ui/panels/story/StoryLayout.h"

#include "app/text/QtText.h"
#include "app/ui/theme/Theme.h"
#include "bsp/base/Strings.h"
#include "weather/story/Rehearsal.h"

#include <QFontMetricsF>

#include <algorithm>
#include <cmath>

namespace squall::app {
namespace {

constexpr double clipHeight = 20;
constexpr double levelHeight = clipHeight + 2;
constexpr double leastCurveHeight = 22;
constexpr double padding = 4;
constexpr double tallestLane = 72;
constexpr double narrowestClip = 12;
constexpr double handleWidth = 6;
constexpr std::size_t mostLevels = 6;

} // namespace

StoryLayout::StoryLayout(const weather::Timeline& timeline, const weather::RainEntities& rainEntities,
                         double pixelsPerSecond, double leastHeight) {
    const QFontMetricsF metrics(smallFont());
    double total = 0;
    for (const weather::Row& row : timeline.rows()) {
        Lane& lane = lanes_.emplace_back(Lane{&row});
        // Clips that would overlap are stacked. This is where each level is free from.
        std::vector<double> ends{0};
        for (const weather::Firing& firing : row.firings) {
            const double left = firing.time * pixelsPerSecond;
            auto level = std::ranges::find_if(ends, [left](double end) { return end <= left; });
            if (level == ends.end()) {
                level = ends.size() < mostLevels ? ends.insert(level, 0) : std::ranges::min_element(ends);
            }
            Clip clip{&firing, toQString(excerpt(firing.target))};
            clip.box = {left, static_cast<double>(level - ends.begin()) * levelHeight,
                        std::max(narrowestClip, weather::fadeOf(firing, rainEntities) * pixelsPerSecond), clipHeight};
            const double width = metrics.horizontalAdvance(clip.name) + margin;
            clip.label = {width <= clip.box.width() ? left : clip.box.right(), clip.box.top(), width, clipHeight};
            *level = std::max(clip.box.right(), clip.label.right());
            lane.clips.push_back(std::move(clip));
        }
        lane.clipsHeight = static_cast<double>(ends.size()) * levelHeight + padding;
        lane.height = lane.clipsHeight + leastCurveHeight;
        total += lane.height;
    }

    const double spare = std::floor(std::max(0.0, leastHeight - total) / static_cast<double>(lanes_.size()));
    for (double top = 0; Lane & lane : lanes_) {
        lane.top = top;
        lane.height = std::max(lane.height, std::min(lane.height + spare, tallestLane));
        for (Clip& clip : lane.clips) {
            clip.box.translate(0, top + padding);
            clip.label.translate(0, top + padding);
        }
        top += lane.height;
    }
}

StoryLayout::Hit StoryLayout::hit(QPointF point) const {
    const auto lane =
        std::ranges::upper_bound(lanes_, point.y(), {}, [](const Lane& one) { return one.top + one.height; });
    if (lane == lanes_.end() || point.y() < 0) {
        return {};
    }
    const auto clip = std::find_if(lane->clips.rbegin(), lane->clips.rend(),
                                   [point](const Clip& one) { return one.box.united(one.label).contains(point); });
    if (clip == lane->clips.rend()) {
        return {&*lane};
    }
    return {&*lane, &*clip, clip->firing->modifier && std::abs(point.x() - (clip->box.right() - 1)) < handleWidth - 1};
}

double spanOf(const weather::Timeline& timeline, const weather::RainEntities& rainEntities) {
    constexpr double unit = 30;
    double longest = 0;
    for (const weather::Row& row : timeline.rows()) {
        longest = std::max(longest, weather::lengthOf(row, rainEntities));
    }
    return std::max(2.0, std::ceil((longest * 1.1 + 5) / unit)) * unit;
}

} // namespace squall::app
