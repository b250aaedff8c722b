#include "app/ui/StatusBar.h"

#include "app/model/Workspace.h"
#include "app/text/QtText.h"
#include "app/ui/actions/Captions.h"
#include "app/ui/view/MapView.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"

#include <QLabel>
#include <QProgressBar>
#include <QStatusBar>
#include <QTimer>
#include <QToolButton>

namespace squall::app {
namespace {

class StatusBar : public QStatusBar {
public:
    StatusBar(Workspace& workspace, const MapView& view) : workspace_(workspace), view_(view) {
        describe(frame_, Ui::tr("Camera"),
                 Ui::tr("The camera's x, y and z. View → Rendering → Statistics adds its leaf, and the leaves and "
                        "faces drawn."));
        describe(
            rain_, Ui::tr("Rain"),
            Ui::tr("The live drips and rings, and the time that a frame takes. Statistics adds the rest of the game's "
                   "cl_raininfo: attempts and dropped attempts in the last second, and a drip's mean life."));
        setSizeGripEnabled(false);
        setFont(smallFont());
        setContentsMargins(gap, 0, margin, 0);
        describe(progress_, Ui::tr("Loading"), Ui::tr("The map is being loaded"));
        cancel_->setFixedSize(18, 18);
        progress_->setMaximumSize(160, fontMetrics().height());
        // New figures must never resize the window or lay it out again.
        frame_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        rain_->setMinimumWidth(1);
        addWidget(frame_, 1);
        addPermanentWidget(modes_);
        addPermanentWidget(progress_);
        addPermanentWidget(cancel_);
        addPermanentWidget(rain_);
        showLoading(workspace.loader.isLoading());
        modes_->setMinimumWidth(1);
        connect(&workspace.view, &ViewState::switched, this, &StatusBar::showSwitches);
        connect(&workspace.playback, &Playback::changed, this, &StatusBar::showSwitches);
        showSwitches();

        delay_.setSingleShot(true);
        delay_.setInterval(250);
        connect(&delay_, &QTimer::timeout, this, &StatusBar::refresh);
        connect(&view, &MapView::frameDrawn, this, [this] {
            if (!delay_.isActive()) {
                delay_.start();
            }
        });
        messageLife_.setSingleShot(true);
        connect(&messageLife_, &QTimer::timeout, this, &QStatusBar::clearMessage);
        connect(this, &QStatusBar::messageChanged, this, [this] { messageLife_.start(6000); });
        connect(&workspace.loader, &MapLoader::progressed, this, [this](int percent) {
            progress_->setValue(percent);
            showLoading(true);
        });
        connect(&workspace.loader, &MapLoader::stopped, this, [this] { showLoading(false); });
    }

private:
    void showSwitches() {
        modes_->setText(modesCaption(workspace_));
        modes_->setVisible(!modes_->text().isEmpty());
        // The spawn plane is often too high to be seen without looking up, so a message says where it is.
        const bool showsPlane =
            workspace_.view.switches().showsSpawnPlane && workspace_.document.rainEntities().settings;
        const float rise = workspace_.document.weather().height - workspace_.view.camera().eye.z;
        if (!std::exchange(showedPlane_, showsPlane) && showsPlane && rise > 0) {
            showMessage(Ui::trn("The spawn plane is {:.0f} units above the camera.",
                                "The spawn plane is {:.0f} unit above the camera.", std::llrint(rise), rise));
        }
    }

    void showLoading(bool isLoading) {
        progress_->setVisible(isLoading);
        // With no map to go back to, cancelling would leave an empty window.
        cancel_->setVisible(isLoading && workspace_.document.hasMap());
    }

    void refresh() {
        const glm::ivec3 eye = glm::round(workspace_.view.camera().eye);
        const viewer::FrameStats& stats = view_.stats();
        const weather::Simulation& simulation = workspace_.playback.client().rain;
        const weather::Statistics& second = simulation.lastSecond();
        QStringList place{QString("%1  %2  %3").arg(eye.x).arg(eye.y).arg(eye.z)};
        QStringList rain{Ui::tr("Drips {} · rings {}", simulation.drips().size(), simulation.rings().size())};
        if (!workspace_.document.profile().hasBuzerCode()) {
            rain = {Ui::tr("Particles {}", workspace_.playback.client().particles.particles().size())};
        }
        if (workspace_.view.switches().showsStatistics) {
            place << Ui::tr("leaf {} · leaves {}/{} · faces {}/{}", stats.leaf, stats.leavesDrawn, stats.leavesTotal,
                            stats.facesDrawn, stats.facesTotal);
        }
        if (workspace_.view.switches().showsStatistics && workspace_.document.profile().hasBuzerCode()) {
            rain << Ui::tr("attempted {} · dropped {} · life {:.2f} s", second.attempted, second.dropped,
                           second.meanLife());
        }
        rain << Ui::tr("{}, {:.1f} ms", view_.isSoftware() ? Text::tr("software") : Text::compose("OpenGL"),
                       view_.frameMilliseconds());
        frame_->setText(place.join(" · "));
        rain_->setText(rain.join(" · "));
    }

    Workspace& workspace_;
    const MapView& view_;
    QTimer delay_;
    QTimer messageLife_;
    QLabel* frame_ = dimLabel();
    bool showedPlane_ = false;
    QLabel* modes_ = tintedLabel(&Colours::warning);
    QLabel* rain_ = dimLabel();
    QProgressBar* progress_ = new QProgressBar;
    QToolButton* cancel_ = iconButton("close", Ui::tr("Cancel loading"), Ui::tr("Stop loading and keep the open map"),
                                      [this] { workspace_.loader.cancel(); });
};

} // namespace

QStatusBar* statusBarFor(Workspace& workspace, const MapView& view) {
    return new StatusBar(workspace, view);
}

} // namespace squall::app
