#include "app/ui/WindowController.h"

#include "app/text/Language.h"
#include "app/ui/theme/Theme.h"

#include <QEvent>

namespace squall::app {

WindowController::WindowController(Workspace& workspace)
    : workspace_(workspace), language_(workspace.preferences.values().language),
      theme_(workspace.preferences.values().theme) {
    useLanguage(language_);
    useTheme(theme_);
    window_ = std::make_unique<MainWindow>(workspace);
    window_->installEventFilter(this);
    // The connection is queued, since the change comes from a dialog of the window that it may destroy.
    connect(&workspace.preferences, &Preferences::changed, this, &WindowController::followPreferences,
            Qt::QueuedConnection);
}

bool WindowController::eventFilter(QObject* /*window*/, QEvent* event) {
    if (event->type() == QEvent::ThemeChange) {
        useTheme(theme_);
    }
    return false;
}

void WindowController::followPreferences() {
    const Preferences::Values& values = workspace_.preferences.values();
    if (values.theme != std::exchange(theme_, values.theme)) {
        useTheme(theme_);
    }
    if (values.language != std::exchange(language_, values.language)) {
        window_->rememberLayout();
        useLanguage(language_);
        workspace_.document.retranslateEdits();
        // The new window is shown before the old one goes, since the program ends with its last window.
        auto next = std::make_unique<MainWindow>(workspace_);
        next->installEventFilter(this);
        next->appear();
        window_ = std::move(next);
    }
}

} // namespace squall::app
