#include "app/ui/panels/FadePlot.h"

#include "app/model/Workspace.h"
#include "app/text/QtText.h"
#include "app/ui/theme/StyleParts.h"
#include "app/ui/theme/Theme.h"
#include "app/ui/widgets/PlainText.h"

#include <QPainter>

namespace squall::app {
namespace {

struct Curve {
    weather::Field field;
    QColor colour;
};

struct Plot {
    QRectF area;
    std::span<const weather::Message> messages;
    double seconds = 1;

    double x(double time) const { return area.left() + area.width() * time / seconds; }
};

/// Rounds `least` up to 1, 2 or 5 times a power of ten.
double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    const double digit = least / power;
    return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

void drawTimeAxis(QPainter& painter, const Plot& plot, const QColor& faint) {
    const double step = roundStep(std::max(1.0, plot.seconds * 70 / std::max(70.0, plot.area.width())));
    const QPen text = painter.pen();
    for (int i = 0; i * step <= plot.seconds; ++i) {
        const double x = plot.x(i * step);
        painter.setPen(faint);
        painter.drawLine(QPointF(x, plot.area.top()), QPointF(x, plot.area.bottom()));
        painter.setPen(text);
        painter.drawText(QRectF(x - 40, plot.area.bottom() + 2, 80, 20), Qt::AlignHCenter | Qt::AlignTop,
                         Ui::tr("{:.0f} s", i * step));
    }
}

/// The curves share one scale, whose ends are written on the given side.
void drawCurves(QPainter& painter, const Plot& plot, const std::vector<Curve>& curves, Qt::Alignment side) {
    double low = 0;
    double high = 10;
    for (const weather::Message& message : plot.messages) {
        for (const Curve& curve : curves) {
            low = std::min(low, weather::valueOf(message.weather, curve.field));
            high = std::max(high, weather::valueOf(message.weather, curve.field));
        }
    }
    const double step = roundStep((high - low) / 4);
    low = std::floor(low / step) * step;
    high = std::floor(high / step + 1) * step;
    const QRectF margin(side == Qt::AlignLeft ? 0 : plot.area.right() + 4, plot.area.top() - 6, plot.area.left() - 4,
                        plot.area.height() + 12);
    const Qt::Alignment towardsPlot = side == Qt::AlignLeft ? Qt::AlignRight : Qt::AlignLeft;
    painter.setPen(curves.size() == 1 ? curves.front().colour : QColor(colours().dim));
    painter.drawText(margin, static_cast<int>(towardsPlot | Qt::AlignTop), QString::number(high));
    painter.drawText(margin, static_cast<int>(towardsPlot | Qt::AlignBottom), QString::number(low));

    for (const Curve& curve : curves) {
        QPolygonF steps;
        for (std::size_t i = 0; i < plot.messages.size(); ++i) {
            const double y = plot.area.bottom() - plot.area.height() *
                                                      (weather::valueOf(plot.messages[i].weather, curve.field) - low) /
                                                      (high - low);
            steps << QPointF(plot.x(plot.messages[i].time), y)
                  << QPointF(plot.x(i + 1 < plot.messages.size() ? plot.messages[i + 1].time : plot.seconds), y);
        }
        painter.setPen(side == Qt::AlignLeft ? QPen(curve.colour, 3) : QPen(curve.colour, 1.5, Qt::DashLine));
        painter.drawPolyline(steps);
    }
}

void drawLegend(QPainter& painter, QPointF start, const std::vector<Curve>& curves, const weather::Weather& now) {
    for (const Curve& curve : curves) {
        const QString text = toQString(
            fmt::format("{} {:.0f}", weather::infoOf(curve.field).label(), weather::valueOf(now, curve.field)));
        painter.setPen(curve.colour);
        painter.drawText(start, text);
        start.rx() += std::max(110, painter.fontMetrics().horizontalAdvance(text) + 16);
    }
}

} // namespace

FadePlot::FadePlot(const Workspace& workspace) : workspace_(workspace) {
    setMinimumSize(200, 80);
    describe(this, Ui::tr("Fades"),
             Ui::tr("What the game sends after the selected modifier is triggered. Drips a second are on the left "
                    "scale, the wind on the right."));
    connect(&workspace.playback, &Playback::changed, this, qOverload<>(&QWidget::update));
    connect(&workspace.playback, &Playback::ticked, this, [this] {
        if (std::abs(workspace_.playback.server()->time() - paintedTime_) >= 0.1) {
            update();
        }
    });
}

void FadePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawBox(painter, rect(), colours().sunken);
    painter.setFont(smallFont());
    painter.setPen(colours().dim);
    if (!workspace_.document.rainEntities().settings) {
        painter.drawText(rect(), Qt::AlignCenter, Ui::tr("This map has no weather."));
        return;
    }
    paintedTime_ = workspace_.playback.serverAsTriggered().time();
    const weather::Server server = workspace_.playback.serverAfterFade();

    const double line = fontMetrics().height();
    const Plot plot{QRectF(rect()).adjusted(48, line + 12, -48, -line - 6), server.messages(),
                    std::ceil(server.time() / 10) * 10};
    drawTimeAxis(painter, plot, colours().line);
    const Curve drips{weather::Field::Drips, colours().accent};
    const Curve windX{weather::Field::WindX, colours().warning};
    const Curve windY{weather::Field::WindY, QColor(24, 150, 108)};
    drawCurves(painter, plot, {drips}, Qt::AlignLeft);
    drawCurves(painter, plot, {windX, windY}, Qt::AlignRight);
    drawLegend(painter, {plot.area.left(), line}, {drips, windX, windY}, workspace_.playback.weather());
    if (workspace_.playback.server() != nullptr) {
        painter.setPen(palette().color(QPalette::Text));
        painter.drawLine(QPointF(plot.x(paintedTime_), plot.area.top()),
                         QPointF(plot.x(paintedTime_), plot.area.bottom()));
    }
}

} // namespace squall::app
