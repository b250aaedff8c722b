#include "app/ui/panels/story/StoryPainter.h"

#include "app/text/QtText.h"
#include "app/ui/theme/StyleParts.h"
#include "app/ui/theme/Theme.h"
#include "weather/model/Number.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>

namespace squall::app {
namespace {

bool isAstray(const weather::Row& row) {
    return row.isIdle || row.cue.kind == weather::Cue::Kind::Lost;
}

} // namespace

void StoryPainter::drawRuler() const {
    constexpr double leastApart = 64;
    constexpr std::array steps{0.5, 1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0, 3600.0};
    const double step = *std::lower_bound(steps.begin(), steps.end() - 1, leastApart / pixelsPerSecond);
    const double apart = step * pixelsPerSecond;
    painter.setFont(smallFont());
    for (auto tick = static_cast<int>(std::ceil(visible.left() / apart)); tick * apart < visible.right(); ++tick) {
        const double x = std::round(tick * apart);
        painter.fillRect(QRectF(x, visible.top() - rulerHeight + 4, 1, visible.height() + rulerHeight - 4),
                         translucent(colours().line, 160));
        painter.setPen(colours().dim);
        painter.drawText(QRectF(x + 4, visible.top() - rulerHeight, apart, rulerHeight), Qt::AlignVCenter,
                         Ui::tr("{} s", weather::formatNumber(tick * step)));
    }
}

void StoryPainter::drawCurve(const StoryLayout::Lane& lane, std::span<const weather::Message> messages,
                             int highest) const {
    const double floor = lane.top + lane.height - 3;
    const double height = floor - lane.top - lane.clipsHeight;
    QPolygonF steps;
    for (std::size_t i = 0; i < messages.size(); ++i) {
        const double share = std::clamp(messages[i].weather.drips / static_cast<double>(highest), 0.0, 1.0);
        const double y = floor - share * height;
        steps << QPointF(messages[i].time * pixelsPerSecond, y)
              << QPointF(i + 1 < messages.size() ? messages[i + 1].time * pixelsPerSecond : visible.right(), y);
    }
    const QRgb colour = isAstray(*lane.row) ? colours().dim : colours().accent;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(colour, 34));
    painter.drawPolygon(QPolygonF(steps) << QPointF(visible.right(), floor) << QPointF(0, floor));
    painter.setPen(QPen(translucent(colour, 200), 1.5));
    painter.drawPolyline(steps);

    // Each level that lasts long enough says its rate, on the side of the line that has room.
    painter.setFont(smallFont());
    painter.setPen(colours().dim);
    for (qsizetype i = 0; i < steps.size(); i += 2) {
        const int drips = messages[i / 2].weather.drips;
        const QString rate = Ui::tr("{}/s", drips);
        const QSizeF size = painter.fontMetrics().size(0, rate).grownBy({gap / 2, 0, gap / 2, 0});
        const QPointF end(std::min(steps[i + 1].x(), visible.right()), steps[i].y());
        if (drips > 1 && end.x() - steps[i].x() > size.width()) {
            const double top = floor - end.y() >= size.height() ? end.y() : end.y() - size.height();
            painter.drawText(QRectF({end.x() - size.width(), top}, size), Qt::AlignCenter, rate);
        }
    }
}

void StoryPainter::drawClip(const StoryLayout::Lane& lane, const StoryLayout::Clip& clip, bool isSelected) const {
    const weather::Firing& firing = *clip.firing;
    const QRgb colour = firing.modifier ? colours().accent : colours().warning;
    const bool isLocked = !firing.lock.empty();
    if (const double apart = firing.period * pixelsPerSecond; apart > 4) {
        for (QRectF again =
                 clip.box.translated(apart * std::max(1.0, std::floor((visible.left() - clip.box.right()) / apart)), 0);
             again.left() < visible.right(); again.translate(apart, 0)) {
            drawBox(painter, again, Qt::transparent, translucent(colour, 110));
        }
    }
    if (isLocked || isAstray(*lane.row)) {
        drawBox(painter, clip.box, translucent(colours().raised, 200));
        painter.setPen(QPen(QColor(isSelected ? colour : colours().dim), 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(clip.box.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    } else {
        drawBox(painter, clip.box, isSelected ? colour : colours().raised, translucent(colour, 170));
    }
    const bool isInside = clip.label.left() < clip.box.right();
    const bool isFilled = isSelected && !isLocked && !isAstray(*lane.row);
    painter.setFont(smallFont());
    painter.setPen(isInside && isFilled ? colours().onAccent : isSelected ? colour : colours().text);
    painter.drawText(clip.label, Qt::AlignCenter, clip.name);
}

void StoryPainter::drawPlayhead(const StoryLayout::Lane& lane, double seconds, const QString& note) const {
    const double x = std::round(seconds * pixelsPerSecond);
    if (x < visible.left() || x > visible.right()) {
        return;
    }
    painter.fillRect(QRectF(x, visible.top(), 1, visible.height()), translucent(colours().warning, 90));
    painter.fillRect(QRectF(x - 0.5, lane.top, 2, lane.height).intersected(visible), colours().warning);
    painter.setFont(smallFont());
    const double width = painter.fontMetrics().horizontalAdvance(note) + margin;
    const QRectF plate(std::max(visible.left(), std::min(x - width / 2, visible.right() - width)),
                       visible.top() - rulerHeight + 1, width, rulerHeight - 1);
    drawBox(painter, plate, colours().warning, Qt::transparent, 4);
    painter.setPen(colours().onAccent);
    painter.drawText(plate, Qt::AlignCenter, note);
}

void StoryPainter::drawHeading(const StoryLayout::Lane& lane, double width, const QString& title, const QString& detail,
                               bool isSelected) const {
    const QRectF box(visible.left() - width, lane.top, width - gap, lane.height);
    if (isSelected) {
        drawBox(painter, box.adjusted(0, 1, 0, -1), translucent(colours().accent, 36));
    }
    const QRectF text(box.left() + gap, box.top() + 2, box.width() - margin, 32);
    const auto write = [&](const QFont& font, QRgb colour, const QString& words, Qt::Alignment alignment) {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(text, static_cast<int>(alignment),
                         painter.fontMetrics().elidedText(words, Qt::ElideRight, static_cast<int>(text.width())));
    };
    write(QFont(), isAstray(*lane.row) ? colours().warning : colours().text, title,
          detail.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop);
    write(smallFont(), colours().dim, detail, Qt::AlignBottom);
}

} // namespace squall::app
