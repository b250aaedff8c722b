#pragma once

#include <QImage>
#include <QPointF>
#include <QRect>
#include <QTransform>
#include <QWidget>

class QMouseEvent;
class QPaintEvent;
class QWheelEvent;

namespace squall::app {

class Workspace;

/// Shows the coverage from above, with the camera marked. A click moves the camera there; the wheel zooms.
class CoverageMap : public QWidget {
public:
    explicit CoverageMap(Workspace& workspace);

    /// An image with a pixel for each cell, cropped to the cells with a floor. Null while there is no coverage.
    QImage picture() const { return picture_.copy(floors_); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void followCoverage();
    /// Maps pixels of the uncropped picture to the widget's coordinates.
    QTransform pictureToWidget() const;

    Workspace& workspace_;
    QImage picture_;
    QRect floors_;
    double zoom_ = 1;
    QPointF centre_;
};

} // namespace squall::app
