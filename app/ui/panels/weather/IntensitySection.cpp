#include "app/ui/actions/WindowActions.h"
#include "app/ui/panels/weather/Sections.h"
#include "app/ui/theme/StyleParts.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"
#include "app/ui/widgets/SliderRow.h"
#include "weather/analysis/SpawnRates.h"
#include "weather/systems/buzer/Message.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QTimer>
#include <QToolButton>

#include <algorithm>
#include <cmath>

namespace squall::app {
namespace {

/// The live drips here and at the worst place, as shares of the limit.
class BudgetBar : public QWidget {
public:
    BudgetBar() { setFixedHeight(6); }

    void showShares(double here, double worst) {
        here_ = here;
        worst_ = worst;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const auto fill = [&](double share, const QColor& colour) {
            drawBox(painter, QRectF(0, 0, width() * std::min(share, 1.0), height()), colour, Qt::transparent, 3);
        };
        const QRgb colour = worst_ > 1 ? colours().error : colours().accent;
        fill(1, colours().line);
        fill(worst_, translucent(colour, 110));
        fill(here_, colour);
    }

private:
    double here_ = 0;
    double worst_ = 0;
};

/// The selected modifier's rate, as the percentage of the drip limit that it uses at the worst place.
class IntensitySection : public QObject {
public:
    IntensitySection(QGridLayout& grid, Workspace& workspace)
        : QObject(&grid), workspace_(workspace), document_(workspace.document),
          row_(new SliderRow(
              grid,
              {Ui::tr("Intensity"),
               Ui::tr("The percentage of the game's drip limit that this weather uses at the worst place on the map. "
                      "It sets the drips per second."),
               "%", rangeReader(0, 100), 5})) {
        addBudget(grid);
        connect(row_, &SliderRow::edited, this, &IntensitySection::take);
        connect(row_, &SliderRow::gestureEnded, &document_, &Document::endGesture);
        connect(&document_, &Document::changed, this, &IntensitySection::refresh);
        connect(&workspace.analysis, &Analysis::gaugeChanged, this, &IntensitySection::refresh);

        // The prediction costs milliseconds, which a moving camera should not pay in every frame.
        delay_.setSingleShot(true);
        delay_.setInterval(300);
        connect(&delay_, &QTimer::timeout, this, &IntensitySection::predictHere);
        const auto predictSoon = [this] {
            if (!delay_.isActive()) {
                delay_.start();
            }
        };
        connect(&workspace.view, &ViewState::cameraMoved, this, [this, predictSoon] {
            if (workspace_.view.camera().playerOrigin() != here_.place) {
                predictSoon();
            }
        });
        connect(&workspace.playback, &Playback::changed, this, predictSoon);
        connect(&workspace.playback, &Playback::ticked, this, predictSoon);
        predictSoon();
        refresh();
    }

private:
    void addBudget(QGridLayout& grid) {
        for (QWidget* widget : std::initializer_list<QWidget*>{bar_, caption_}) {
            describe(widget, Ui::tr("Budget"),
                     Ui::tr("Live drips for a player where the camera is, and at the place that has the most, against "
                            "the most that the game holds. Over the limit the weather comes in waves."));
        }
        caption_->setFont(smallFont());
        goToWorst_->setFixedSize(18, 18);
        goToWorst_->setIconSize({14, 14});
        auto* block = new QGridLayout;
        block->setSpacing(2);
        block->addWidget(bar_, 0, 0, 1, 2);
        block->addWidget(caption_, 1, 0);
        block->addWidget(goToWorst_, 1, 1);
        grid.addLayout(block, grid.rowCount(), 1, 1, 2);
    }

    weather::Gauge worst() const { return workspace_.analysis.worstGauge().value_or(weather::Gauge()); }

    void take(double percent) {
        const int rate = weather::highestRate(worst().dripsPerRate, document_.profile().maxDrips, percent / 100);
        document_.dragValue(weather::Field::Drips, std::min(rate, weather::maxMessageDrips));
        refresh();
    }

    void predictHere() {
        if (document_.hasMap()) {
            here_ = weather::gaugeAt(document_.map(), workspace_.playback.entities(), workspace_.playback.weather(),
                                     document_.profile(), workspace_.view.camera().playerOrigin());
            refresh();
        }
    }

    void refresh() {
        const int limit = document_.profile().maxDrips;
        row_->setEnabled(document_.selected() && worst().dripsPerRate > 0);
        row_->showValue(std::round(100.0 * document_.weather().drips * worst().dripsPerRate / limit), 0, 100);
        // While a fade plays, the drips here follow it, and the worst place is that of its end.
        const double most = std::max(here_.wantedDrips, worst().wantedDrips);
        bar_->showShares(here_.wantedDrips / limit, most / limit);
        caption_->setText(Ui::tr("{:.0f} drips here · {:.0f} at worst · limit {}", here_.wantedDrips, most, limit));
        goToWorst_->setEnabled(workspace_.analysis.worstGauge().has_value());
    }

    Workspace& workspace_;
    Document& document_;
    SliderRow* row_;
    QTimer delay_;
    weather::Gauge here_;
    BudgetBar* bar_ = new BudgetBar;
    QLabel* caption_ = elidedLabel();
    QToolButton* goToWorst_ =
        iconButton("place", Ui::tr("Go to the worst place"), Ui::tr("Take the camera to the place with the most drips"),
                   [this] { workspace_.navigator.lookAroundAt(worst().place); });
};

} // namespace

void addIntensitySection(QGridLayout& grid, WindowActions& actions) {
    new IntensitySection(grid, actions.context.workspace);
}

} // namespace squall::app
