#pragma once

#include "app/model/Workspace.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/panels/PanelLayout.h"
#include "app/ui/widgets/NoticeBar.h"

#include <QMainWindow>

class QCloseEvent;
class QDragEnterEvent;
class QDropEvent;
class QKeyEvent;
class QMenu;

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
    QMenu* createPopupMenu() override { return nullptr; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showTitle();

    Workspace& workspace_;
    NoticeBar* notices_;
    WindowActions actions_;
    MapView* view_;
    PanelLayout layout_;
};

} // namespace squall::app
