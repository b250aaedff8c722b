#pragma once

#include "app/model/Workspace.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/widgets/NoticeBar.h"

#include <QMainWindow>
#include <QString>

class QCloseEvent;
class QDockWidget;
class QDragEnterEvent;
class QDropEvent;
class QWidget;

namespace squall::app {

class MapView;

/// Lays out the view, the panels and the menus around a workspace.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    WindowActions& actions() { return actions_; }
    MapView& view() const { return *view_; }
    /// Shows the window for the first time, as it was last laid out.
    void appear();
    void rememberLayout();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addDocks();
    QDockWidget* addDock(Qt::DockWidgetArea area, const char* id, const QString& title, QWidget* panel);
    void showTitle();

    Workspace& workspace_;
    NoticeBar* notices_;
    WindowActions actions_;
    MapView* view_;
};

} // namespace squall::app
