#include "app/ui/MainWindow.h"

#include "app/ui/StatusBar.h"
#include "app/ui/actions/ContextMenus.h"
#include "app/ui/actions/StoryMenus.h"
#include "app/ui/menus/Menus.h"
#include "app/ui/panels/DrawerBar.h"
#include "app/ui/view/MapView.h"
#include "app/ui/view/ViewBar.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QTimer>

namespace squall::app {
namespace {

/// Accepts a dragged local file and returns its path. The path is empty if something else is dragged.
std::filesystem::path acceptFile(QDropEvent& event, const MapLoader& loader) {
    // A drop would otherwise get through while a save waits for its map, and change what is being saved.
    std::filesystem::path path = loader.isHoldingBack() ? "" : toPath(event.mimeData()->urls().value(0).toLocalFile());
    // After a move action the file manager would delete the file.
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(!path.empty());
    return path;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), notices_(new NoticeBar), actions_({workspace, *this, *notices_}),
      view_(new MapView(workspace)), layout_(*this, actions_) {
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(notices_);
    column->addWidget(view_, 1);
    column->addWidget(viewBar(workspace));
    column->addWidget(drawerBar(actions_.context, layout_));
    setCentralWidget(centre);

    app::addToolBar(*this, actions_, addMenus(*this, {actions_, *view_, layout_}));
    setStatusBar(statusBarFor(workspace, *view_));
    setAcceptDrops(true);

    connect(&workspace.document, &Document::changed, this, &MainWindow::showTitle);
    connect(&workspace.document, &Document::mapChanged, this, [this](bool isSameFile) {
        if (!isSameFile) {
            view_->setFocus();
        }
    });
    connect(view_, &MapView::fellBack, this,
            [this](const QString& reason) { notices_->post(NoticeBar::Topic::Machine, reason); });
    connect(&view_->input(), &ViewInput::entityClicked, this, [this] {
        if (!actions_.story.takePick()) {
            layout_.offer(layout_.entities());
        }
    });
    connect(&actions_.editing, &EditActions::cueWanted, this,
            [this] { popUpMenu(*this, QCursor::pos(), [this](QMenu& menu) { addFiredByCommands(menu, actions_); }); });
    connect(&view_->input(), &ViewInput::menuRequested, this, [this](QPoint position, const viewer::Pick& pick) {
        popUpMenu(*this, position, [&](QMenu& menu) { addPickCommands(menu, actions_, pick); });
    });
    // Qt passes the focus of a control that goes away to the next one, where a stray key would change something.
    connect(qApp, &QApplication::focusChanged, view_, [this](const QWidget* old, const QWidget* now) {
        if (old != nullptr && now != nullptr && now->window() == this && old->window() == this && isVisible() &&
            (!old->isVisible() || !old->isEnabled())) {
            view_->setFocus();
        }
    });
    showTitle();
    if (workspace.document.hasMap()) {
        actions_.opening.tellOfFiles();
    }
}

MainWindow::~MainWindow() {
    // The focus is cleared while the panels exist, since a field that loses it may commit an edit.
    if (QWidget* focus = focusWidget()) {
        focus->clearFocus();
    }
    qApp->disconnect(view_);
}

void MainWindow::appear() {
    view_->start();
    const Preferences::Values& values = workspace_.preferences.values();
    if (!restoreGeometry(values.geometry)) {
        // 40 pixels of the screen's height are left for the title bar.
        resize(QSize(1600, 900).boundedTo(screen()->availableSize() - QSize(0, 40)));
    }
    layout_.restore(values.layout);
    view_->setFocus();
    show();
}

void MainWindow::rememberLayout() {
    workspace_.preferences.change([this](Preferences::Values& values) {
        values.layout = layout_.save();
        values.geometry = saveGeometry();
    });
}

void MainWindow::showTitle() {
    const Document& document = workspace_.document;
    // Qt takes "[*]" for the place of the modified mark, and "[*][*]" for that text itself.
    const QString name =
        document.hasMap() ? shown(document.opened()->name() + ".bsp").replace("[*]", "[*][*]") : QString();
    setWindowTitle(document.hasMap() ? name + "[*] — Squall" : "Squall[*]");
    setWindowModified(document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(actions_.saving.mayLeave());
    if (event->isAccepted()) {
        workspace_.loader.cancel();
        workspace_.autosaver.leaveMap();
        rememberLayout();
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // The Return or Esc that ends an edit in a field comes here too.
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        view_->takeKeyboard();
    }
    if (event->key() == Qt::Key_Escape) {
        layout_.setFullScreen(false);
        actions_.story.endPick();
    }
    QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    acceptFile(*event, workspace_.loader);
}

void MainWindow::dropEvent(QDropEvent* event) {
    // The drop is handled later, since a dialog shown here would block the program that the file came from.
    QTimer::singleShot(0, this, [this, path = acceptFile(*event, workspace_.loader)] {
        if (extensionOf(path) == ".pcs" && workspace_.document.hasMap()) {
            actions_.opening.importPcs(path);
        } else if (!path.empty()) {
            actions_.opening.open(path);
        }
    });
}

} // namespace squall::app
