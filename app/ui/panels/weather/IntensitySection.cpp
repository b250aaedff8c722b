#include "app/ui/actions/WindowActions.h"
#include "app/ui/panels/weather/Sections.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/NumberBox.h"
#include "app/ui/widgets/PlainText.h"
#include "weather/analysis/SpawnRates.h"
#include "weather/systems/buzer/Message.h"

#include <QGridLayout>
#include <QLabel>
#include <QSlider>

#include <algorithm>
#include <cmath>

namespace squall::app {
namespace {

/// The selected modifier's rate, as the percentage of the drip limit that it uses at the worst place.
class IntensitySection : public QWidget {
public:
    explicit IntensitySection(Workspace& workspace) : document_(workspace.document), analysis_(workspace.analysis) {
        QGridLayout* grid = sectionGrid(this);
        QLabel* label = plainLabel(Ui::tr("Intensity"));
        for (QWidget* widget : std::initializer_list<QWidget*>{label, slider_, box_}) {
            describe(
                widget, label->text(),
                Ui::tr("The percentage of the game's drip limit that this weather uses at the worst place on the map. "
                       "It sets the drips per second."));
            grid->addWidget(widget, 0, grid->count());
        }
        grid->setColumnStretch(1, 1);
        slider_->setRange(0, 100);
        ignoreWheelUntilFocused(slider_);

        connect(slider_, &QSlider::valueChanged, this, &IntensitySection::take);
        connect(slider_, &QSlider::sliderPressed, &document_, &Document::endGesture);
        connect(slider_, &QSlider::sliderReleased, &document_, &Document::endGesture);
        connect(box_, &NumberBox::edited, this, &IntensitySection::take);
        connect(box_, &NumberBox::editingFinished, &document_, &Document::endGesture);
        connect(&document_, &Document::changed, this, &IntensitySection::refresh);
        connect(&analysis_, &Analysis::gaugeChanged, this, &IntensitySection::refresh);
        refresh();
    }

private:
    double dripsPerRate() const { return analysis_.worstGauge().value_or(weather::Gauge()).dripsPerRate; }

    void take(double percent) {
        const int rate = weather::highestRate(dripsPerRate(), document_.profile().maxDrips, percent / 100);
        document_.dragValue(weather::Field::Drips, std::min(rate, weather::maxMessageDrips));
        refresh();
    }

    void refresh() {
        setEnabled(document_.selected() && dripsPerRate() > 0);
        const double percent =
            std::round(100.0 * document_.weather().drips * dripsPerRate() / document_.profile().maxDrips);
        const QSignalBlocker blocker(slider_);
        slider_->setValue(static_cast<int>(std::clamp(percent, 0.0, 100.0)));
        box_->showValue(percent);
    }

    Document& document_;
    const Analysis& analysis_;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    NumberBox* box_ = new NumberBox(rangeReader(0, 100), 5);
};

} // namespace

QWidget* intensitySection(WindowActions& actions) {
    return new IntensitySection(actions.context.workspace);
}

} // namespace squall::app
