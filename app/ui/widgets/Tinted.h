#pragma once

#include "app/ui/theme/StyleParts.h"
#include "app/ui/theme/Theme.h"

#include <QPaintEvent>
#include <QPainter>

namespace squall::app {

/// A widget on a wash of one of the theme's colours. A style sheet would slow the start, and would not follow a change
/// of theme.
template <typename Widget>
class Tinted : public Widget {
public:
    explicit Tinted(ColourRole role, int alpha = 48, double radius = 5) : role_(role), alpha_(alpha), radius_(radius) {}

protected:
    void paintEvent(QPaintEvent* event) override {
        {
            QPainter painter(this);
            drawBox(painter, this->rect(), translucent(colours().*role_, alpha_), Qt::transparent, radius_);
        }
        Widget::paintEvent(event);
    }

private:
    ColourRole role_;
    int alpha_;
    double radius_;
};

} // namespace squall::app
