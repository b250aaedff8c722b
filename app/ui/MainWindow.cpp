#include "app/ui/MainWindow.h"

#include "app/ui/Menus.h"
#include "app/ui/StatusBar.h"
#include "app/ui/actions/Captions.h"
#include "app/ui/panels/Panels.h"
#include "app/ui/panels/weather/WeatherPanel.h"
#include "app/ui/view/MapView.h"
#include "app/ui/widgets/PlainText.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QTimer>
#include <QToolBar>

namespace squall::app {
namespace {

constexpr int layoutVersion = 1;

/// Accepts a dragged local file and returns its path. The path is empty if something else is dragged.
std::filesystem::path acceptFile(QDropEvent& event, const MapLoader& loader) {
    // A drop would otherwise get through while a save waits for its map, and change what is being saved.
    std::filesystem::path path = loader.isHoldingBack() ? "" : toPath(event.mimeData()->urls().value(0).toLocalFile());
    // After a move action the file manager would delete the file.
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(!path.empty());
    return path;
}

QLabel* viewCaptionLabel(const Workspace& workspace) {
    QLabel* label = plainLabel();
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setContentsMargins(6, 0, 8, 0);
    label->setToolTip(plainToolTip(
        Ui::tr("Which weather the view shows. A named modifier is dry in the game until something triggers it.")));
    const auto refresh = [label, &workspace] {
        label->setText(workspace.document.hasMap() ? viewCaption(workspace) : QString());
    };
    QObject::connect(&workspace.playback, &Playback::changed, label, refresh);
    QObject::connect(&workspace.playback, &Playback::ticked, label, refresh);
    refresh();
    return label;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), notices_(new NoticeBar), actions_({workspace, *this, *notices_}),
      view_(new MapView(workspace)) {
    auto* tools = new QToolBar;
    auto* top = new QHBoxLayout;
    top->addWidget(tools);
    top->addWidget(viewCaptionLabel(workspace), 1);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(notices_);
    column->addWidget(view_, 1);
    setCentralWidget(centre);

    addDocks();
    addMenus(*this, *tools, actions_, *view_);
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
    showTitle();
    if (workspace.document.hasMap()) {
        actions_.opening.tellOfFiles();
    }
}

MainWindow::~MainWindow() {
    // The docks are deleted here because their panels use `actions_`, which is destroyed before child widgets are. The
    // focus is cleared first, since a field that loses it may commit an edit.
    if (QWidget* focus = focusWidget()) {
        focus->clearFocus();
    }
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
}

QDockWidget* MainWindow::addDock(Qt::DockWidgetArea area, const char* id, const QString& title, QWidget* panel) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id);
    dock->setWidget(panel);
    // A top or bottom dock has little height to spare, so its title bar goes at the side.
    const auto turnTitle = [dock](Qt::DockWidgetArea place) {
        const bool isLow = place == Qt::BottomDockWidgetArea || place == Qt::TopDockWidgetArea;
        dock->setFeatures(dock->features().setFlag(QDockWidget::DockWidgetVerticalTitleBar, isLow));
    };
    connect(dock, &QDockWidget::dockLocationChanged, dock, turnTitle);
    addDockWidget(area, dock);
    turnTitle(area);
    const auto enable = [this, panel] { panel->setEnabled(workspace_.document.hasMap()); };
    connect(&workspace_.document, &Document::mapChanged, panel, enable);
    enable();
    return dock;
}

void MainWindow::addDocks() {
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::BottomDockWidgetArea, QTabWidget::North);
    addDock(Qt::RightDockWidgetArea, "weather", Ui::tr("Weather"), weatherPanel(actions_));
    addDock(Qt::LeftDockWidgetArea, "entities", Ui::tr("Entities"), entitiesPanel(actions_));
    const Qt::DockWidgetArea bottom = Qt::BottomDockWidgetArea;
    QDockWidget* problems = addDock(bottom, "problems", Ui::tr("Problems"), problemsPanel(actions_));
    tabifyDockWidget(problems, addDock(bottom, "coverage", Ui::tr("Coverage"), coveragePanel(actions_)));
    tabifyDockWidget(problems, addDock(bottom, "fades", Ui::tr("Fades"), fadesPanel(actions_)));
    QDockWidget* files = addDock(bottom, "files", Ui::tr("Files"), filesPanel(actions_));
    tabifyDockWidget(problems, files);
    problems->raise();
    resizeDocks({problems}, {std::clamp(screen()->availableSize().height() / 4, 170, 260)}, Qt::Vertical);

    const auto countFindings = [this, problems] {
        const std::size_t findings = workspace_.analysis.findings().size();
        problems->setWindowTitle(findings == 0 ? Ui::tr("Problems") : Ui::tr("Problems: {}", findings));
    };
    const auto countMissing = [this, files] {
        const auto missing = std::ranges::count_if(workspace_.soughtAssets(), &bsp::SoughtAsset::isMissing);
        files->setWindowTitle(missing == 0 ? Ui::tr("Files") : Ui::tr("Files: {} missing", missing));
    };
    connect(&workspace_.analysis, &Analysis::findingsChanged, problems, countFindings);
    connect(&workspace_, &Workspace::assetsChanged, files, countMissing);
    countFindings();
    countMissing();
}

void MainWindow::appear() {
    view_->start();
    const Preferences::Values& values = workspace_.preferences.values();
    if (!restoreGeometry(values.geometry)) {
        // 40 pixels of the screen's height are left for the title bar.
        resize(QSize(1500, 900).boundedTo(screen()->availableSize() - QSize(0, 40)));
    }
    restoreState(values.layout, layoutVersion);
    view_->setFocus();
    show();
}

void MainWindow::rememberLayout() {
    workspace_.preferences.change([this](Preferences::Values& values) {
        values.geometry = saveGeometry();
        values.layout = saveState(layoutVersion);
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
