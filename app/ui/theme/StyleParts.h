#pragma once

#include <QColor>
#include <QRect>
#include <QRectF>
#include <QString>

#include <cstdint>

class QPainter;
class QStyleOption;
class QStyleOptionMenuItem;
class QStyleOptionSlider;
class QWidget;

// How the style draws each control, in the theme's colours.
namespace squall::app {

enum class ButtonLook : std::uint8_t {
    Plain,
    /// The action that a notice or a finding recommends.
    Primary,
    /// One of several choices that share a well.
    Segment,
    /// Underlined while it is checked.
    Tab
};

void setLook(QWidget* button, ButtonLook look);
ButtonLook lookOf(const QWidget* button);

/// A rounded rectangle, with an outline just inside it.
void drawBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& outline = Qt::transparent,
             double radius = 5);
void drawSymbol(QPainter& painter, const QStyleOption& option, const QRect& rect, const QString& id);

/// A control shows its focus only once the user has moved the focus by keyboard.
bool showsFocus(const QStyleOption& option);

void drawButton(QPainter& painter, const QStyleOption& option, ButtonLook look);
QColor buttonTextColour(const QStyleOption& option, ButtonLook look);
void drawField(QPainter& painter, const QStyleOption& option);
void drawCheckBox(QPainter& painter, const QStyleOption& option);
void drawSlider(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle);
void drawMenuItem(QPainter& painter, const QStyleOptionMenuItem& item);
/// A rule along the middle of the rectangle, whichever way is the longer.
void drawRule(QPainter& painter, const QRect& rect);

} // namespace squall::app
