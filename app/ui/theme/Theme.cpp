#include "app/ui/theme/Theme.h"

#include "app/ui/theme/Style.h"

#include <QApplication>
#include <QPalette>
#include <QPixmapCache>
#include <QToolTip>

#include <algorithm>
#include <utility>

namespace squall::app {
namespace {

constexpr Colours dark{.window = 0xff1f222b,
                       .sunken = 0xff16181e,
                       .raised = 0xff2d313d,
                       .edge = 0xff343947,
                       .hover = 0xff3a3f4e,
                       .line = 0xff373c49,
                       .text = 0xffe6e8ee,
                       .dim = 0xff9aa2b3,
                       .accent = 0xff4f9ffa,
                       .onAccent = 0xff0b1524,
                       .warning = 0xfff0b24a,
                       .error = 0xfff5776f};
constexpr Colours light{.window = 0xfff4f5f8,
                        .sunken = 0xffe4e7ed,
                        .raised = 0xffffffff,
                        .edge = 0xffcfd4de,
                        .hover = 0xffe8ecf3,
                        .line = 0xffd3d8e1,
                        .text = 0xff1c2029,
                        .dim = 0xff596275,
                        .accent = 0xff1667cc,
                        .onAccent = 0xffffffff,
                        .warning = 0xffa86500,
                        .error = 0xffc5302a};

QPalette paletteOf(const Colours& theme) {
    QPalette palette(QColor(theme.raised), QColor(theme.window));
    palette.setColor(QPalette::Base, theme.window);
    palette.setColor(QPalette::AlternateBase, theme.sunken);
    palette.setColor(QPalette::ToolTipBase, theme.raised);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                           QPalette::ToolTipText, QPalette::PlaceholderText}) {
        palette.setColor(role, role == QPalette::PlaceholderText ? theme.dim : theme.text);
        palette.setColor(QPalette::Disabled, role, translucent(theme.dim, 130));
    }
    return palette;
}

} // namespace

const Colours& colours() {
    return QApplication::palette().color(QPalette::Window).lightness() < 128 ? dark : light;
}

QColor translucent(QRgb colour, int alpha) {
    return {qRed(colour), qGreen(colour), qBlue(colour), alpha};
}

void letSystemChooseTheme() {
#ifdef Q_OS_WIN
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "windows:darkmode=2");
    }
#endif
}

void useTheme(const QString& name) {
    // An empty palette gives the system's back.
    QApplication::setPalette({});
    const Colours& system = colours();
    if (static bool isStyled = false; !std::exchange(isStyled, true)) {
        // Qt caches pictures for every palette that it sees, by default up to 10 MB.
        QPixmapCache::setCacheLimit(2048);
        QApplication::setStyle(makeStyle());
        QFont font = QApplication::font();
        font.setFamilies({"Inter", font.family()});
        font.setPointSizeF(std::max(font.pointSizeF(), 9.5));
        QApplication::setFont(font);
    }
    const QPalette palette = paletteOf(name == "dark" ? dark : name == "light" ? light : system);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QFont smallFont() {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * 0.88);
    return font;
}

QFont headingFont() {
    QFont font = QApplication::font();
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace squall::app
