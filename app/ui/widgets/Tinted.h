#pragma once

#include <QColor>
#include <QPaintEvent>
#include <QPainter>
#include <QRgb>

namespace squall::app {

/// A widget on a translucent wash, which suits light and dark palettes alike. A style sheet would slow the start, and
/// would not follow a change of palette.
template <typename Widget>
class Tinted : public Widget {
public:
    explicit Tinted(QRgb colour) : wash_(colour) { wash_.setAlpha(70); }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPainter(this).fillRect(this->rect(), wash_);
        Widget::paintEvent(event);
    }

private:
    QColor wash_;
};

} // namespace squall::app
