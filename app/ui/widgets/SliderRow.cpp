#include "app/ui/widgets/SliderRow.h"

#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"

#include <QGridLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QSlider>
#include <QStyleOptionSlider>

#include <algorithm>

namespace squall::app {
namespace {

/// A press on the groove brings the handle there and starts to drag it.
class Slider : public QSlider {
public:
    Slider() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override {
        QStyleOptionSlider option;
        initStyleOption(&option);
        const QRect handle = style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this);
        const int x = event->position().toPoint().x();
        if (event->button() == Qt::LeftButton && (x < handle.left() || x > handle.right())) {
            setSliderDown(true);
            setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), x - handle.width() / 2,
                                                     width() - handle.width()));
        }
        initStyleOption(&option);
        const QRect moved = style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this);
        const QPointF grip(std::clamp(x, moved.left(), moved.right()), moved.center().y());
        QMouseEvent onHandle(event->type(), grip, event->globalPosition(), event->button(), event->buttons(),
                             event->modifiers());
        QSlider::mousePressEvent(&onHandle);
    }
};

} // namespace

SliderRow::SliderRow(QGridLayout& grid, const Setup& setup)
    : QObject(&grid), resolution_(setup.resolution), label_(dimLabel(setup.label)), slider_(new Slider),
      box_(new NumberBox(setup.read, setup.step, setup.unit)), hint_(hintLabel()) {
    const int row = grid.count() == 0 ? 0 : grid.rowCount();
    for (int column = 0; QWidget * widget : std::initializer_list<QWidget*>{label_, slider_, box_}) {
        describe(widget, setup.label, setup.help);
        grid.addWidget(widget, row, column++);
    }
    grid.addWidget(hint_, row + 1, 0, 1, 3);
    grid.setColumnStretch(1, 1);
    ignoreWheelUntilFocused(slider_);
    slider_->setMinimumWidth(100);
    slider_->setSingleStep(qRound(setup.step * resolution_));
    slider_->setPageStep(10 * slider_->singleStep());

    connect(slider_, &QSlider::valueChanged, this, [this](int position) { emit edited(position / resolution_); });
    connect(slider_, &QSlider::sliderPressed, this, &SliderRow::gestureEnded);
    connect(slider_, &QSlider::sliderReleased, this, &SliderRow::gestureEnded);
    connect(box_, &NumberBox::edited, this, [this](double value) {
        showProblem({});
        emit edited(value);
    });
    connect(box_, &NumberBox::editingFinished, this, &SliderRow::gestureEnded);
    connect(box_, &NumberBox::refused, this, &SliderRow::showProblem);
}

void SliderRow::showValue(double value, double lowest, double highest) {
    const QSignalBlocker blocker(slider_);
    slider_->setRange(qRound(lowest * resolution_), qRound(highest * resolution_));
    slider_->setValue(qRound(std::min(std::max(value, lowest), highest) * resolution_));
    box_->showValue(value);
}

void SliderRow::showProblem(const QString& text) {
    showHint(hint_, text);
}

void SliderRow::setEnabled(bool isEnabled) {
    for (QWidget* widget : std::initializer_list<QWidget*>{label_, slider_, box_}) {
        widget->setEnabled(isEnabled);
    }
}

} // namespace squall::app
