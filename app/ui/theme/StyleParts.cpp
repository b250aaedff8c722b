#include "app/ui/theme/StyleParts.h"

#include "app/ui/theme/Icons.h"
#include "app/ui/theme/Theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace squall::app {
namespace {

bool is(const QStyleOption& option, QStyle::StateFlag flag) {
    return option.state.testFlag(flag);
}

bool isHot(const QStyleOption& option) {
    return is(option, QStyle::State_Enabled) &&
           (is(option, QStyle::State_MouseOver) || is(option, QStyle::State_Sunken));
}

QColor faded(const QStyleOption& option, QRgb colour) {
    return translucent(colour, is(option, QStyle::State_Enabled) ? 255 : 110);
}

} // namespace

bool showsFocus(const QStyleOption& option) {
    return is(option, QStyle::State_HasFocus) && is(option, QStyle::State_KeyboardFocusChange);
}

void setLook(QWidget* button, ButtonLook look) {
    button->setProperty("look", static_cast<int>(look));
}

ButtonLook lookOf(const QWidget* button) {
    return button != nullptr ? static_cast<ButtonLook>(button->property("look").toInt()) : ButtonLook::Plain;
}

void drawBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& outline, double radius) {
    const bool isOutlined = outline.alpha() > 0;
    const double inset = isOutlined ? 0.5 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isOutlined ? QPen(outline) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void drawSymbol(QPainter& painter, const QStyleOption& option, const QRect& rect, const QString& id) {
    symbol(id, &Colours::dim)
        .paint(&painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {14, 14}, rect), Qt::AlignCenter,
               is(option, QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled);
}

void drawButton(QPainter& painter, const QStyleOption& option, ButtonLook look) {
    const Colours& theme = colours();
    const QRect& rect = option.rect;
    const bool isOn = is(option, QStyle::State_On);
    const bool isFlat = is(option, QStyle::State_AutoRaise);
    if (look == ButtonLook::Tab) {
        if (isOn) {
            painter.fillRect(QRect(rect.left() + gap, rect.bottom() - 1, rect.width() - 2 * gap, 2), theme.accent);
        }
    } else if (look == ButtonLook::Segment) {
        if (isOn) {
            drawBox(painter, rect, faded(option, theme.raised), faded(option, theme.edge), 4);
        }
    } else if (look == ButtonLook::Primary && is(option, QStyle::State_Enabled)) {
        drawBox(painter, rect, QColor(theme.accent).lighter(isHot(option) ? 112 : 100));
    } else if (isOn) {
        drawBox(painter, rect, translucent(theme.accent, isHot(option) ? 60 : 40),
                translucent(theme.accent, isFlat ? 0 : 255));
    } else if (!isFlat) {
        drawBox(painter, rect, faded(option, isHot(option) ? theme.hover : theme.raised), faded(option, theme.edge));
    } else if (isHot(option)) {
        drawBox(painter, rect, translucent(theme.text, 24));
    }
    if (showsFocus(option)) {
        drawBox(painter, rect, Qt::transparent, look == ButtonLook::Primary || isOn ? theme.text : theme.accent);
    }
}

QColor buttonTextColour(const QStyleOption& option, ButtonLook look) {
    const Colours& theme = colours();
    const bool isOn = is(option, QStyle::State_On);
    if (!is(option, QStyle::State_Enabled)) {
        return translucent(theme.dim, 130);
    }
    if (look == ButtonLook::Plain) {
        return isOn ? theme.accent : theme.text;
    }
    return look == ButtonLook::Primary ? theme.onAccent : isOn || isHot(option) ? theme.text : theme.dim;
}

void drawField(QPainter& painter, const QStyleOption& option) {
    drawBox(painter, option.rect, faded(option, colours().raised),
            faded(option, is(option, QStyle::State_HasFocus) ? colours().accent : colours().edge));
}

void drawCheckBox(QPainter& painter, const QStyleOption& option) {
    const Colours& theme = colours();
    if (is(option, QStyle::State_On)) {
        drawBox(painter, option.rect, faded(option, is(option, QStyle::State_Enabled) ? theme.accent : theme.dim),
                Qt::transparent, 3);
        symbol("tick", &Colours::onAccent).paint(&painter, option.rect.adjusted(1, 1, -1, -1));
    } else {
        drawBox(painter, option.rect, faded(option, theme.raised), faded(option, theme.dim), 3);
    }
}

void drawSlider(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle) {
    const Colours& theme = colours();
    const bool isEnabled = is(option, QStyle::State_Enabled);
    const QPointF knob(QRectF(handle).center().x(), QRectF(option.rect).center().y());
    const QRectF groove(option.rect.left(), knob.y() - 2, option.rect.width(), 4);
    drawBox(painter, groove, theme.line, Qt::transparent, 2);
    // A slider that runs equally far both ways, as the wind's does, is filled from its middle.
    const double start = option.minimum == -option.maximum ? groove.center().x() : groove.left();
    if (isEnabled) {
        drawBox(painter, QRectF(QPointF(start, groove.top()), QPointF(knob.x(), groove.bottom())).normalized(),
                theme.accent, Qt::transparent, 2);
    }
    if (showsFocus(option)) {
        drawBox(painter, QRectF(knob - QPointF(9, 9), QSizeF(18, 18)), theme.accent, Qt::transparent, 9);
    }
    const QColor rim = showsFocus(option) || isHot(option) ? QColor(theme.accent) : translucent(theme.dim, 170);
    drawBox(painter, QRectF(knob - QPointF(7, 7), QSizeF(14, 14)),
            isEnabled ? QColor(244, 246, 250) : QColor(theme.line), isEnabled ? rim : QColor(theme.line), 7);
}

void drawMenuItem(QPainter& painter, const QStyleOptionMenuItem& item) {
    const Colours& theme = colours();
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        drawRule(painter, item.rect.adjusted(gap, 0, -gap, 0));
        return;
    }
    if (is(item, QStyle::State_Selected) && is(item, QStyle::State_Enabled)) {
        drawBox(painter, item.rect, translucent(theme.accent, 56));
    }
    const QRect mark(item.rect.left() + gap, item.rect.center().y() - 6, 14, 14);
    if (item.checkType == QStyleOptionMenuItem::NonExclusive) {
        QStyleOption box(item);
        box.rect = mark;
        box.state.setFlag(QStyle::State_On, item.checked);
        drawCheckBox(painter, box);
    } else if (item.checked) {
        symbol("tick", &Colours::accent).paint(&painter, mark);
    }
    const QRect words = item.rect.adjusted(2 * gap + 14, 0, -gap, 0);
    painter.setPen(is(item, QStyle::State_Enabled) ? QColor(theme.text) : faded(item, theme.dim));
    painter.drawText(words, Qt::TextHideMnemonic | Qt::AlignVCenter, item.text.section('\t', 0, 0));
    painter.setPen(faded(item, theme.dim));
    painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight, item.text.section('\t', 1));
    if (item.menuItemType == QStyleOptionMenuItem::SubMenu) {
        drawSymbol(painter, item, {words.right() - 12, words.top(), 14, words.height()}, "right");
    }
}

void drawRule(QPainter& painter, const QRect& rect) {
    painter.fillRect(rect.width() > rect.height() ? QRect(rect.left(), rect.center().y(), rect.width(), 1)
                                                  : QRect(rect.center().x(), rect.top(), 1, rect.height()),
                     colours().line);
}

} // namespace squall::app
