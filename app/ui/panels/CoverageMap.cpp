#include "app/ui/panels/CoverageMap.h"

#include "app/model/Workspace.h"
#include "app/text/QtText.h"
#include "app/ui/widgets/PlainText.h"
#include "weather/analysis/CoveragePicture.h"

#include <QMouseEvent>
#include <QPainter>

namespace squall::app {

CoverageMap::CoverageMap(Workspace& workspace) : workspace_(workspace) {
    setMinimumSize(100, 80);
    setCursor(Qt::PointingHandCursor);
    describe(this, Ui::tr("Coverage"),
             Ui::tr("What a player gets at each place, seen from above. Click to go there; the wheel zooms."));
    connect(&workspace.analysis, &Analysis::coverageChanged, this, &CoverageMap::followCoverage);
    connect(&workspace.view, &ViewState::cameraMoved, this, qOverload<>(&QWidget::update));
    followCoverage();
}

void CoverageMap::followCoverage() {
    const QRect before = std::exchange(floors_, {});
    picture_ = {};
    if (const weather::Coverage* coverage = workspace_.analysis.coverage()) {
        const bsp::Image image = weather::pictureOf(*coverage);
        picture_ = QImage(reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
                          QImage::Format_RGBA8888)
                       .copy();
        for (std::size_t i = 0; i < coverage->cells.size(); ++i) {
            if (const glm::ivec2 cell = coverage->grid.cellOf(i);
                coverage->cells[i].kind != weather::CoverageKind::NoFloor) {
                floors_ |= QRect(cell.x, image.height - 1 - cell.y, 1, 1);
            }
        }
    }
    if (floors_ != before) {
        zoom_ = 1;
        centre_ = QRectF(floors_).center();
    }
    update();
}

QTransform CoverageMap::pictureToWidget() const {
    const double scale = zoom_ * std::min((width() - 4.0) / floors_.width(), (height() - 4.0) / floors_.height());
    return QTransform()
        .translate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-centre_.x(), -centre_.y());
}

void CoverageMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (floors_.isEmpty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         workspace_.document.rainEntities().settings ? QString() : Ui::tr("This map has no weather."));
        return;
    }
    const QTransform toWidget = pictureToWidget();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, toWidget.m11() < 2);
    painter.drawImage(toWidget.mapRect(QRectF(picture_.rect())), picture_);

    const weather::Grid& grid = workspace_.analysis.coverage()->grid;
    const viewer::Camera& camera = workspace_.view.camera();
    const glm::vec2 cell = grid.positionOf(camera.eye);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(toWidget.map(QPointF(cell.x, static_cast<float>(grid.height) - cell.y)));
    painter.rotate(-camera.yaw);
    painter.setPen(Qt::black);
    painter.setBrush(Qt::white);
    painter.drawPolygon(QPolygonF({QPointF(8, 0), QPointF(-5, 5), QPointF(-2, 0), QPointF(-5, -5)}));
}

void CoverageMap::mousePressEvent(QMouseEvent* event) {
    if (floors_.isEmpty() || event->button() != Qt::LeftButton) {
        return;
    }
    const weather::Coverage& coverage = *workspace_.analysis.coverage();
    const QPointF pixel = pictureToWidget().inverted().map(event->position());
    const glm::ivec2 cell(std::floor(pixel.x()), coverage.grid.height - 1 - std::floor(pixel.y()));
    if (coverage.grid.has(cell) && coverage.cells[coverage.grid.indexOf(cell)].kind != weather::CoverageKind::NoFloor) {
        workspace_.view.standAt(coverage.standingPlace(coverage.grid.indexOf(cell)));
    }
}

void CoverageMap::wheelEvent(QWheelEvent* event) {
    if (floors_.isEmpty()) {
        return;
    }
    const QPointF anchor = pictureToWidget().inverted().map(event->position());
    const double before = std::exchange(zoom_, std::clamp(zoom_ * std::pow(1.002, event->angleDelta().y()), 1.0, 32.0));
    centre_ = zoom_ == 1 ? QRectF(floors_).center() : anchor + (centre_ - anchor) * before / zoom_;
    update();
}

} // namespace squall::app
