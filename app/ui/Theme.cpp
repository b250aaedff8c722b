#include "app/ui/Theme.h"

#include <QApplication>
#include <QPalette>
#include <QPixmapCache>
#include <QStyle>

namespace squall::app {
namespace {

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& text) {
    QPalette palette(window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::Highlight, QColor(48, 128, 200));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    const QColor faint(text.red(), text.green(), text.blue(), 110);
    palette.setColor(QPalette::PlaceholderText, faint);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    return palette;
}

} // namespace

void useTheme(const QString& name) {
    static const QString systemStyle = QApplication::style()->name();
    static const QPalette systemPalette = QApplication::palette();
    // With a custom palette the style caches new pixmaps for every new widget, by default up to 10 MB.
    QPixmapCache::setCacheLimit(2048);
    // Native styles ignore the palette.
    const QString style = name == "light" || name == "dark" ? "fusion" : systemStyle;
    if (QApplication::style()->name() != style) {
        QApplication::setStyle(style);
    }
    if (name == "dark") {
        QApplication::setPalette(paletteOf({52, 54, 58}, {34, 35, 38}, {230, 230, 230}));
    } else if (name == "light") {
        QApplication::setPalette(paletteOf({239, 239, 239}, Qt::white, Qt::black));
    } else {
        QApplication::setPalette(systemPalette);
    }
}

} // namespace squall::app
