#include "app/ui/view/ViewBar.h"

#include "app/model/Workspace.h"
#include "app/text/QtText.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"
#include "app/ui/widgets/SliderRow.h"
#include "bsp/base/Limits.h"
#include "weather/analysis/CoveragePicture.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

namespace squall::app {
namespace {

class ViewBar : public QWidget {
public:
    explicit ViewBar(Workspace& workspace) : workspace_(workspace) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(margin, gap / 2, gap, gap / 2);
        column->setSpacing(gap / 2);
        column->addWidget(cutRow_);
        column->addWidget(legendRow_);
        // The bar must not widen the window when it appears.
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        addCut();
        addLegend();
        connect(&workspace.view, &ViewState::switched, this, &ViewBar::refresh);
        connect(&workspace.view, &ViewState::topViewMoved, this, &ViewBar::showCut);
        connect(&workspace.analysis, &Analysis::coverageChanged, this, &ViewBar::refresh);
        refresh();
    }

private:
    struct Entry {
        weather::LegendEntry legend;
        QLabel* swatch = nullptr;
        QLabel* label = nullptr;
    };

    void addCut() {
        auto* grid = new QGridLayout(cutRow_);
        grid->setContentsMargins({});
        cut_ = new SliderRow(*grid, {Ui::tr("Cut at"), Ui::tr("The top view leaves out all that is above this height"),
                                     Ui::tr("u"), rangeReader(-limits::coordinate, limits::coordinate), 16});
        connect(cut_, &SliderRow::edited, this, [this](double height) {
            viewer::TopView top = workspace_.topView();
            top.cut = static_cast<float>(height);
            workspace_.view.moveTopView(top);
        });
        grid->addWidget(iconButton("frame", Ui::tr("Frame the map"),
                                   Ui::tr("Show the whole map again, cut where it was at first"),
                                   [this] { workspace_.view.moveTopView(std::nullopt); }),
                        0, 3);
        QLabel* hint = elidedLabel(Qt::AlignRight);
        hint->setText(Ui::tr("Drag to pan · Wheel to zoom · Double-click to go there"));
        hint->setFont(smallFont());
        grid->addWidget(hint, 0, 4);
        grid->setColumnStretch(4, 2);
    }

    void addLegend() {
        auto* row = new QHBoxLayout(legendRow_);
        row->setContentsMargins(0, 2, 0, 2);
        row->setSpacing(gap / 2);
        row->addWidget(noCoverage_);
        for (const weather::LegendEntry& legend : weather::coverageLegend()) {
            const bsp::Rgba colour = weather::colourOf(legend.kind);
            const Entry& entry = entries_.emplace_back(Entry{legend, plainLabel(), plainLabel()});
            entry.swatch->setPixmap(swatch(qRgb(colour.r, colour.g, colour.b)).pixmap(10));
            entry.label->setToolTip(plainToolTip(toQString(legend.explanation)));
            entry.label->setContentsMargins(2, 0, margin, 0);
            row->addWidget(entry.swatch);
            row->addWidget(entry.label);
        }
        row->addStretch();
    }

    void showCut() {
        const bsp::Box& extent = workspace_.document.extent();
        cut_->showValue(workspace_.topView().cut, extent.min.z, extent.max.z);
    }

    void refresh() {
        const bool showsCoverage = workspace_.view.switches().showsCoverage;
        cutRow_->setVisible(workspace_.view.isTop());
        legendRow_->setVisible(showsCoverage);
        setHidden(!workspace_.view.isTop() && !showsCoverage);
        showCut();
        const weather::Coverage* coverage = showsCoverage ? workspace_.analysis.coverage() : nullptr;
        noCoverage_->setVisible(coverage == nullptr);
        for (const Entry& entry : entries_) {
            const double share = coverage != nullptr ? coverage->share(entry.legend.kind) : 0;
            entry.label->setText(toQString(entry.legend.name) + ": " + toQString(weather::shareText(share)));
            const bool isDrawn = coverage != nullptr && std::ranges::count(coverage->cells, entry.legend.kind,
                                                                           &weather::CoverageCell::kind) > 0;
            entry.label->setVisible(isDrawn);
            entry.swatch->setVisible(isDrawn);
        }
    }

    Workspace& workspace_;
    QWidget* cutRow_ = new QWidget;
    QWidget* legendRow_ = new QWidget;
    QLabel* noCoverage_ = dimLabel(Ui::tr("Coverage shows once the map has weather."));
    SliderRow* cut_ = nullptr;
    std::vector<Entry> entries_;
};

} // namespace

QWidget* viewBar(Workspace& workspace) {
    return new ViewBar(workspace);
}

} // namespace squall::app
