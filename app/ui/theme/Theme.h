#pragma once

#include <QColor>
#include <QFont>
#include <QRgb>
#include <QString>

namespace squall::app {

/// The spacing grid, in pixels: between controls, round a panel, and a control's height.
inline constexpr int gap = 8;
inline constexpr int margin = 12;
inline constexpr int controlHeight = 26;

struct Colours {
    QRgb window;
    /// Wells: the status bar, a group of segments, a plot.
    QRgb sunken;
    /// The face of a control, its outline, and its face under the pointer.
    QRgb raised;
    QRgb edge;
    QRgb hover;
    /// Rules between the parts of the window, and the grooves of sliders.
    QRgb line;
    QRgb text;
    QRgb dim;
    QRgb accent;
    QRgb onAccent;
    QRgb warning;
    QRgb error;
};

/// Widgets keep a role and look its colour up as they paint, so that they follow a change of theme.
using ColourRole = QRgb Colours::*;

const Colours& colours();
QColor translucent(QRgb colour, int alpha);

/// `name` is "light" or "dark"; anything else selects the one that is nearer to the system's colours.
void useTheme(const QString& name);
/// Call it before the application is made: on Windows, Qt 6.4 tells of dark mode only if it is asked to.
void letSystemChooseTheme();

/// For units, keys and captions.
QFont smallFont();
QFont headingFont();

} // namespace squall::app
