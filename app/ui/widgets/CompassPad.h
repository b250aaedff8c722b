#pragma once

#include <QPointF>
#include <QSize>
#include <QWidget>

class QFocusEvent;
class QKeyEvent;
class QMouseEvent;
class QPaintEvent;

namespace squall::app {

/// The wind as an arrow seen from above, +X to the right and +Y up, with its spread as a box round the tip.
class CompassPad : public QWidget {
    Q_OBJECT

public:
    explicit CompassPad(double reach);

    QSize sizeHint() const override;
    void showWind(QPointF wind, QPointF spread);
    /// A mark on the rim shows which way the camera looks.
    void showHeading(double yawDegrees);

signals:
    void windEdited(QPointF wind);
    void gestureEnded();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    double radius() const;
    QPointF centre() const;
    QPointF clamped(QPointF wind) const;
    QPointF toPixels(QPointF wind) const;

    double reach_;
    QPointF wind_;
    QPointF spread_;
    double heading_ = 0;
};

} // namespace squall::app
