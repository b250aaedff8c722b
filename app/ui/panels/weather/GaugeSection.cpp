#include "app/ui/actions/WindowActions.h"
#include "app/ui/panels/weather/Sections.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>

namespace squall::app {
namespace {

class GaugeSection : public QWidget {
public:
    explicit GaugeSection(Workspace& workspace) : workspace_(workspace) {
        QGridLayout* grid = sectionGrid(this);
        grid->addWidget(plainLabel(Ui::tr("Drips here")), 0, 0);
        grid->addWidget(here_, 0, 1, 1, 2);
        grid->addWidget(plainLabel(Ui::tr("At worst")), 1, 0);
        grid->addWidget(worst_, 1, 1);
        grid->addWidget(goToWorst_, 1, 2);

        // The prediction costs milliseconds, which a moving camera should not pay in every frame.
        delay_.setSingleShot(true);
        delay_.setInterval(300);
        connect(&delay_, &QTimer::timeout, this, &GaugeSection::predictHere);
        const auto predictSoon = [this] {
            if (!delay_.isActive()) {
                delay_.start();
            }
        };
        connect(&workspace.view, &ViewState::cameraMoved, this, [this, predictSoon] {
            if (workspace_.view.camera().playerOrigin() != predictedAt_) {
                predictSoon();
            }
        });
        connect(&workspace.playback, &Playback::changed, this, predictSoon);
        connect(&workspace.playback, &Playback::ticked, this, predictSoon);
        connect(&workspace.analysis, &Analysis::gaugeChanged, this, &GaugeSection::showWorst);
        predictSoon();
        showGauge(*here_, {});
        showWorst();
    }

private:
    static QProgressBar* gaugeBar(const QString& name, const QString& help) {
        auto* bar = new QProgressBar;
        describe(bar, name, help);
        return bar;
    }

    void predictHere() {
        const Document& document = workspace_.document;
        predictedAt_ = workspace_.view.camera().playerOrigin();
        if (document.hasMap()) {
            showGauge(*here_, weather::gaugeAt(document.map(), workspace_.playback.entities(),
                                               workspace_.playback.weather(), document.profile(), predictedAt_));
        }
    }

    void showWorst() {
        showGauge(*worst_, workspace_.analysis.worstGauge().value_or(weather::Gauge()));
        goToWorst_->setEnabled(workspace_.analysis.worstGauge().has_value());
    }

    void showGauge(QProgressBar& bar, const weather::Gauge& gauge) const {
        const int limit = workspace_.document.profile().maxDrips;
        const bool overflows = gauge.wantedDrips > limit;
        bar.setRange(0, limit);
        bar.setValue(overflows ? limit : static_cast<int>(gauge.wantedDrips));
        bar.setFormat(overflows ? Ui::tr("{:.0f}, over the limit of {}", gauge.wantedDrips, limit)
                                : Ui::tr("{:.0f} of {}", gauge.wantedDrips, limit));
        // The style caches pictures for every palette that it sees, so one is made only when the colour changes.
        if (overflows != bar.testAttribute(Qt::WA_SetPalette)) {
            QPalette colours;
            if (overflows) {
                colours.setColor(QPalette::Highlight, QColor(200, 60, 40));
            }
            bar.setPalette(colours);
        }
    }

    Workspace& workspace_;
    QTimer delay_;
    glm::vec3 predictedAt_{0};
    QProgressBar* here_ =
        gaugeBar(Ui::tr("Drips here"), Ui::tr("Live drips for a player where the camera is, against the most that the "
                                              "game holds. Over the limit the weather comes in waves."));
    QProgressBar* worst_ = gaugeBar(Ui::tr("At worst"), Ui::tr("Live drips at the place on the map that has the most"));
    QAbstractButton* goToWorst_ = toolButton(
        Ui::tr("Go"), Ui::tr("Go to the worst place"), Ui::tr("Take the camera to the place with the most drips"),
        [this] { workspace_.lookAroundAt(workspace_.analysis.worstGauge()->place); });
};

} // namespace

QWidget* gaugeSection(WindowActions& actions) {
    return new GaugeSection(actions.context.workspace);
}

} // namespace squall::app
