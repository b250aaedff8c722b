#include "app/ui/view/PhysicalKey.h"

#include <QKeyEvent>

#include <array>

namespace squall::app {
namespace {

struct Position {
    Qt::Key key;
    quint32 pcScanCode;
    quint32 macKeyCode;
    char16_t russianLetter;
};

constexpr std::array<Position, 10> positions = {{{Qt::Key_Q, 16, 12, u'Й'},
                                                 {Qt::Key_W, 17, 13, u'Ц'},
                                                 {Qt::Key_E, 18, 14, u'У'},
                                                 {Qt::Key_T, 20, 17, u'Е'},
                                                 {Qt::Key_A, 30, 0, u'Ф'},
                                                 {Qt::Key_S, 31, 1, u'Ы'},
                                                 {Qt::Key_D, 32, 2, u'В'},
                                                 {Qt::Key_F, 33, 3, u'А'},
                                                 {Qt::Key_G, 34, 5, u'П'},
                                                 {Qt::Key_Z, 44, 6, u'Я'}}};

bool isAt(const QKeyEvent& event, const Position& position) {
#if defined(Q_OS_MACOS)
    return event.nativeVirtualKey() == position.macKeyCode;
#elif defined(Q_OS_WIN)
    return event.nativeScanCode() == position.pcScanCode;
#else
    constexpr quint32 xkbOffset = 8;
    return event.nativeScanCode() == position.pcScanCode + xkbOffset;
#endif
}

} // namespace

Qt::Key physicalKey(const QKeyEvent& event) {
    for (const Position& position : positions) {
        if (isAt(event, position)) {
            return position.key;
        }
    }
    // The keys 1 to 9 of a French keyboard type digits only with Shift.
#if !defined(Q_OS_MACOS)
    for (quint32 digit = 1; digit <= 9; ++digit) {
        if (isAt(event, {.pcScanCode = digit + 1})) {
            return static_cast<Qt::Key>(Qt::Key_0 + digit);
        }
    }
#endif
    // Remote desktops and on-screen keyboards send letters from no particular key.
    for (const Position& position : positions) {
        if (event.key() == position.russianLetter) {
            return position.key;
        }
    }
    return static_cast<Qt::Key>(event.key());
}

} // namespace squall::app
