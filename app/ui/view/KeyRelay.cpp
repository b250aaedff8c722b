#include "app/ui/view/KeyRelay.h"

#include <QApplication>
#include <QWidget>
#include <QWindow>

#include <utility>

namespace squall::app {

KeyRelay::KeyRelay(QWidget& view) : view_(view) {
    QApplication::instance()->installEventFilter(this);
}

bool KeyRelay::eventFilter(QObject* watched, QEvent* event) {
    const auto* window = qobject_cast<QWindow*>(watched);
    if (window == nullptr) {
        return false;
    }
    QWindow* home = view_.window()->windowHandle();
    const bool isPanel = window->type() == Qt::Tool;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        if (window == home) {
            isRelaying_ = true;
        } else if (isPanel && std::exchange(isRelaying_, false)) {
            QEvent deactivate(QEvent::WindowDeactivate);
            QApplication::sendEvent(&view_, &deactivate);
        }
        return false;
    case QEvent::FocusOut:
        isRelaying_ = isRelaying_ && window != home;
        return false;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return isRelaying_ && isPanel && QApplication::sendEvent(home, event);
    default:
        return false;
    }
}

} // namespace squall::app
