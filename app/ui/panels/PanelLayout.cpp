#include "app/ui/panels/PanelLayout.h"

#include "app/ui/actions/WindowActions.h"
#include "app/ui/panels/Panels.h"
#include "app/ui/panels/story/StoryPanel.h"
#include "app/ui/panels/weather/WeatherPanel.h"
#include "app/ui/view/PointerLock.h"
#include "app/ui/widgets/Controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScreen>
#include <QStatusBar>
#include <QToolButton>
#include <QWindow>

#include <algorithm>

namespace squall::app {
namespace {

constexpr int layoutVersion = 1;

class TitleBar : public QWidget {
public:
    explicit TitleBar(QDockWidget& dock) : dock_(dock) {
        QWidget* away = iconButton("float", Ui::tr("Float"), Ui::tr("Make this panel a window of its own"),
                                   [&dock] { dock.setFloating(true); });
        QWidget* back = iconButton("dock", Ui::tr("Dock"), Ui::tr("Put this panel back into the window"),
                                   [&dock] { dock.setFloating(false); });
        auto* outer = new QHBoxLayout(this);
        outer->setContentsMargins({});
        outer->addWidget(contents_);
        auto* row = new QHBoxLayout(contents_);
        row->setContentsMargins(margin, gap / 2, gap, gap / 2);
        row->setSpacing(0);
        row->addWidget(headingLabel(dock.windowTitle()), 1);
        row->addWidget(away);
        row->addWidget(back);
        row->addWidget(iconButton("close", Ui::tr("Close the panel"), Ui::tr("View → Panels opens it again"),
                                  [&dock] { dock.close(); }));
        connect(&dock, &QDockWidget::topLevelChanged, away, &QWidget::setHidden);
        connect(&dock, &QDockWidget::topLevelChanged, back, &QWidget::setVisible);
        back->hide();
    }

    /// A dock with no title bar of its own would get Qt's, so an unwanted one is emptied instead.
    void setWanted(bool isWanted) { contents_->setVisible(isWanted); }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        // On Wayland a program cannot place its windows, so Qt's dragging of docks leaves them stuck.
        event->setAccepted(isWayland());
        if (event->isAccepted() && dock_.isFloating()) {
            dock_.windowHandle()->startSystemMove();
        }
    }

private:
    QDockWidget& dock_;
    QWidget* contents_ = new QWidget;
};

} // namespace

PanelLayout::PanelLayout(QMainWindow& window, WindowActions& actions)
    : window_(window), actions_(actions), weather_(addDock("weather", Ui::tr("Weather"), weatherPanel(actions))),
      entities_(addDock("entities", Ui::tr("Entities"), entitiesPanel(actions))),
      maps_(addDock("maps", Ui::tr("Maps"), mapsPanel(actions))),
      drawer_{addDock("problems", Ui::tr("Problems"), problemsPanel(actions)),
              addDock(storyPanelId, Ui::tr("Story"), storyPanel(actions)),
              addDock("log", Ui::tr("Log"), logPanel(actions)),
              addDock("files", Ui::tr("Files"), filesPanel(actions))} {
    window.setDockOptions(QMainWindow::AllowTabbedDocks);
    reset();
    const Workspace& workspace = actions.context.workspace;
    connect(&workspace.analysis, &Analysis::findingsChanged, this, &PanelLayout::followFindings);
    connect(&workspace.playback, &Playback::changed, this, [this, &playback = workspace.playback] {
        if (!std::exchange(wasPlaying_, playback.isPlaying()) && wasPlaying_) {
            offer(*window_.findChild<QDockWidget*>("log"));
        }
    });
    connect(&workspace.document, &Document::mapChanged, this, [this](bool isSameFile) {
        if (!isSameFile) {
            shutOffered();
            refused_.remove(drawer_.front());
        }
    });
}

PanelLayout::~PanelLayout() {
    isArranging_ = true;
    for (QDockWidget* dock : docks()) {
        dock->disconnect(this);
        dock->toggleViewAction()->disconnect();
    }
    qDeleteAll(docks());
}

QDockWidget* PanelLayout::addDock(const char* id, const QString& title, QWidget* panel) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(id);
    dock->setTitleBarWidget(new TitleBar(*dock));
    dock->setWidget(panel);
    connect(dock, &QDockWidget::dockLocationChanged, this, [this, dock] { followPlace(dock); });
    connect(dock, &QDockWidget::topLevelChanged, this, [this, dock] { followPlace(dock); });
    connect(dock->toggleViewAction(), &QAction::toggled, this,
            [this, dock](bool isShown) { followShown(dock, isShown); });
    const Document& document = actions_.context.document();
    const auto enable = [&document, panel] { panel->setEnabled(document.hasMap()); };
    connect(&document, &Document::mapChanged, panel, enable);
    enable();
    return dock;
}

bool PanelLayout::isInDrawer(QDockWidget* dock) const {
    return drawer_.contains(dock) && !dock->isFloating() && window_.dockWidgetArea(dock) == Qt::BottomDockWidgetArea;
}

QDockWidget* PanelLayout::openInDrawer() const {
    const auto open =
        std::ranges::find_if(drawer_, [this](QDockWidget* dock) { return isInDrawer(dock) && !dock->isHidden(); });
    return open != drawer_.end() ? *open : nullptr;
}

void PanelLayout::followPlace(QDockWidget* dock) {
    const bool needsNone = isInDrawer(dock) || (dock == weather_ && !dock->isFloating());
    static_cast<TitleBar*>(dock->titleBarWidget())->setWanted(!needsNone);
    if (!isArranging_ && !dock->isHidden()) {
        followShown(dock, true);
    }
}

void PanelLayout::followShown(QDockWidget* dock, bool isShown) {
    if (isArranging_) {
        return;
    }
    const QScopedValueRollback arranging(isArranging_, true);
    if (dock->isHidden()) {
        offered_.remove(dock);
        refused_.insert(dock);
    }
    for (QDockWidget* other : drawer_) {
        if (isShown && other != dock && isInDrawer(other) && isInDrawer(dock)) {
            offered_.remove(other);
            other->hide();
        }
    }
}

void PanelLayout::offer(QDockWidget& dock) {
    if (dock.isHidden() && !refused_.contains(&dock) && !isFullScreen() &&
        (!isInDrawer(&dock) || openInDrawer() == nullptr)) {
        offered_.insert(&dock);
        dock.show();
    }
}

void PanelLayout::followFindings() {
    const std::vector<weather::Finding>& findings = actions_.context.workspace.analysis.findings();
    if (std::ranges::any_of(findings,
                            [](const weather::Finding& one) { return one.severity() != weather::Severity::Note; })) {
        offer(*drawer_.front());
    }
}

void PanelLayout::shutOffered() {
    const QScopedValueRollback arranging(isArranging_, true);
    for (QDockWidget* dock : std::exchange(offered_, {})) {
        dock->hide();
    }
}

QByteArray PanelLayout::save() {
    setFullScreen(false);
    shutOffered();
    return window_.saveState(layoutVersion);
}

void PanelLayout::restore(const QByteArray& layout) {
    {
        const QScopedValueRollback arranging(isArranging_, true);
        window_.restoreState(layout, layoutVersion);
    }
    maps_->setHidden(maps_->isHidden() || actions_.context.workspace.mod.folder().empty());
    // A stored layout may have all of the drawer's panels open, as tabs.
    for (QDockWidget* dock : docks()) {
        followPlace(dock);
    }
    followFindings();
}

void PanelLayout::reset() {
    setFullScreen(false);
    const QScopedValueRollback arranging(isArranging_, true);
    window_.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window_.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    for (QDockWidget* dock : docks()) {
        dock->hide();
        dock->setFloating(false);
        window_.addDockWidget(dock == weather_                     ? Qt::RightDockWidgetArea
                              : dock == entities_ || dock == maps_ ? Qt::LeftDockWidgetArea
                                                                   : Qt::BottomDockWidgetArea,
                              dock);
        followPlace(dock);
    }
    for (QDockWidget* dock : drawer_.mid(1)) {
        window_.tabifyDockWidget(drawer_.front(), dock);
    }
    weather_->show();
    window_.resizeDocks({weather_}, {weather_->sizeHint().width()}, Qt::Horizontal);
    window_.resizeDocks({drawer_.front()}, {std::clamp(window_.screen()->availableSize().height() / 5, 170, 240)},
                        Qt::Vertical);
    offered_.clear();
    refused_.clear();
}

void PanelLayout::setFullScreen(bool isOn) {
    if (isOn == isFullScreen()) {
        return;
    }
    const QScopedValueRollback arranging(isArranging_, true);
    if (isOn) {
        beforeFullScreen_ = window_.saveState(layoutVersion);
        for (QDockWidget* dock : docks()) {
            dock->hide();
        }
    } else {
        window_.restoreState(std::exchange(beforeFullScreen_, {}), layoutVersion);
    }
    for (QWidget* bar :
         {window_.menuWidget(), window_.findChild<QWidget*>("tools"), window_.findChild<QWidget*>("notices"),
          window_.findChild<QWidget*>("drawerBar"), static_cast<QWidget*>(window_.statusBar())}) {
        bar->setHidden(isOn);
    }
    window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, isOn));
}

} // namespace squall::app
