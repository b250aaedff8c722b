#pragma once

#include "app/model/Workspace.h"
#include "app/ui/MainWindow.h"

#include <QObject>
#include <QString>

#include <memory>

class QEvent;

namespace squall::app {

/// Owns a workspace's main window, and keeps it in the language and the theme of the settings or the system.
class WindowController : public QObject {
public:
    explicit WindowController(Workspace& workspace);

    /// A change of language replaces the window, so do not keep the reference across one.
    MainWindow& window() const { return *window_; }

private:
    bool eventFilter(QObject* window, QEvent* event) override;
    void followPreferences();

    Workspace& workspace_;
    QString language_;
    QString theme_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace squall::app
