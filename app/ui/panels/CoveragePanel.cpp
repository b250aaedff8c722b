#include "app/files/ImageFile.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/panels/CoverageMap.h"
#include "app/ui/panels/Panels.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/FileDialogs.h"
#include "app/ui/widgets/PlainText.h"
#include "weather/analysis/CoveragePicture.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace squall::app {
namespace {

class CoveragePanel : public QWidget {
public:
    explicit CoveragePanel(const ActionContext& context) : context_(context), map_(new CoverageMap(context.workspace)) {
        auto* grid = new QGridLayout(legend_);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(1);
        for (const weather::LegendEntry& entry : weather::coverageLegend()) {
            const bsp::Rgba colour = weather::colourOf(entry.kind);
            QPixmap swatch(12, 12);
            swatch.fill(QColor(colour.r, colour.g, colour.b));
            QLabel* key = plainLabel();
            key->setPixmap(swatch);
            QLabel* name = plainLabel(toQString(entry.name));
            name->setToolTip(plainToolTip(toQString(entry.explanation)));
            QLabel* share = shares_.emplace_back(entry.kind, plainLabel()).second;
            share->setAlignment(Qt::AlignRight);
            share->setMinimumWidth(fontMetrics().horizontalAdvance("100%"));
            const int row = grid->rowCount();
            grid->addWidget(key, row, 0);
            grid->addWidget(name, row, 1);
            grid->addWidget(share, row, 2);
        }
        grid->setColumnStretch(1, 1);

        auto* buttons = new QVBoxLayout;
        buttons->addWidget(overlay_);
        buttons->addWidget(save_);
        buttons->addStretch();
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(4, 4, 6, 4);
        row->setSpacing(12);
        row->addWidget(map_, 1);
        row->addWidget(legend_, 0, Qt::AlignTop);
        row->addLayout(buttons);

        connect(&context.workspace.analysis, &Analysis::coverageChanged, this, &CoveragePanel::refresh);
        connect(&context.workspace.view, &ViewState::switched, this, &CoveragePanel::showSwitch);
        showSwitch();
        refresh();
    }

private:
    void showSwitch() { overlay_->setChecked(context_.workspace.view.switches().showsCoverage); }

    void refresh() {
        const weather::Coverage* coverage = context_.workspace.analysis.coverage();
        for (const auto& [kind, label] : shares_) {
            label->setText(coverage != nullptr ? toQString(weather::shareText(coverage->share(kind))) : QString());
        }
        save_->setEnabled(coverage != nullptr);
    }

    /// The coverage picture, enlarged, with the legend beside it.
    QImage poster() const {
        constexpr int margin = 12;
        constexpr int leastSide = 800;
        const QImage cells = map_->picture();
        const QSize size = cells.size() * std::max(1, leastSide / std::max({1, cells.width(), cells.height()}));
        QImage image(size.width() + legend_->width() + 3 * margin,
                     std::max(size.height(), legend_->height()) + 2 * margin, QImage::Format_RGB32);
        image.fill(palette().color(QPalette::Window));
        QPainter painter(&image);
        painter.drawImage(QRect({margin, margin}, size), cells);
        legend_->render(&painter, {size.width() + 2 * margin, margin});
        return image;
    }

    void savePicture() const {
        context_.attempt([this] {
            const QImage image = poster();
            const auto target = chooseFileToSave(&context_.window, Ui::tr("Save the coverage"),
                                                 context_.suggest(context_.opened().name() + "-coverage.png"),
                                                 Ui::tr("Pictures (*.png)"));
            if (!target.empty()) {
                saveImage(target, image);
                context_.report(Ui::tr("Saved {}.", fileNameOf(target)));
            }
            return true;
        });
    }

    const ActionContext& context_;
    CoverageMap* map_;
    QWidget* legend_ = new QWidget;
    std::vector<std::pair<weather::CoverageKind, QLabel*>> shares_;
    QCheckBox* overlay_ =
        checkBox(Ui::tr("Show in the view"), Ui::tr("Colour each floor by the weather that a player gets there"),
                 [this](bool isOn) { context_.workspace.view.set(&ViewState::Switches::showsCoverage, isOn); });
    QPushButton* save_ =
        pushButton(Ui::tr("Save as PNG…"), Ui::tr("Save the picture with its legend"), [this] { savePicture(); });
};

} // namespace

QWidget* coveragePanel(WindowActions& actions) {
    return new CoveragePanel(actions.context);
}

} // namespace squall::app
