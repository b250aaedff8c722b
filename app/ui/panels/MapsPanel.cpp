#include "app/files/PresetPlan.h"
#include "app/files/WeatherOutput.h"
#include "app/model/Task.h"
#include "app/text/QtText.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/dialogs/PresetDialog.h"
#include "app/ui/panels/MapCards.h"
#include "app/ui/panels/Panels.h"
#include "app/ui/theme/Theme.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

#include <utility>

namespace squall::app {
namespace {

class MapsPanel : public QWidget {
public:
    explicit MapsPanel(WindowActions& actions)
        : actions_(actions), workspace_(actions.context.workspace), mod_(workspace_.mod) {
        describe(list_, Ui::tr("Maps"), Ui::tr("Double-click a map to open it"));
        showAsMapCards(*list_);
        list_->setFrameShape(QFrame::NoFrame);
        list_->setSelectionMode(QAbstractItemView::ExtendedSelection);

        auto* top = new QHBoxLayout;
        top->setSpacing(0);
        top->addWidget(count_, 1);
        top->addWidget(iconButton("restart", Ui::tr("Look again"), Ui::tr("Read the maps that are new or have changed"),
                                  [this] { workspace_.refreshMod(); }));
        top->addWidget(iconButton("open", Ui::tr("Open a mod…"), Ui::tr("List all the maps of a mod"),
                                  [this] { actions_.opening.openModByDialog(); }));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(gap, 0, gap, gap);
        column->addLayout(top);
        column->addWidget(list_, 1);
        column->addWidget(apply_);

        connect(list_, &QListWidget::itemActivated, this,
                [this](const QListWidgetItem* item) { actions_.opening.open(mod_.maps()[list_->row(item)].path); });
        connect(list_, &QListWidget::itemSelectionChanged, this, &MapsPanel::showButton);
        connect(&mod_, &ModMaps::changed, this, &MapsPanel::refresh);
        refresh();
    }

    QSize sizeHint() const override { return {300, 400}; }

private:
    void refresh() {
        const std::vector<MapSummary>& maps = mod_.maps();
        if (list_->count() != std::ssize(maps) || mod_.folder() != shownFolder_) {
            shownFolder_ = mod_.folder();
            list_->clear();
            list_->addItems(QStringList(std::ssize(maps)));
        }
        const std::vector<std::vector<ModMaps::Way>> ways = mod_.ways();
        const Document& document = workspace_.document;
        for (int row = 0; row < list_->count(); ++row) {
            fillMapCard(*list_->item(row), maps[row], ways[row],
                        document.hasMap() && document.opened()->path == maps[row].path);
        }
        const std::string name = fileNameOf(mod_.folder());
        if (maps.empty()) {
            count_->setText(Ui::tr("No mod is open"));
        } else if (const std::size_t unread = mod_.unreadCount(); unread > 0) {
            count_->setText(Ui::tr("{}: reading {} of {}", name, maps.size() - unread + 1, maps.size()));
        } else {
            count_->setText(Ui::trn("{}: {} maps", "{}: {} map", std::ssize(maps), name, maps.size()));
        }
        showButton();
    }

    void showButton() {
        const bool hasSelection = !list_->selectedItems().isEmpty();
        apply_->setText(hasSelection ? Ui::tr("Apply a preset…") : Ui::tr("Select maps for a preset"));
        apply_->setEnabled(hasSelection && toWrite_ == 0);
    }

    void applyPreset() {
        std::vector<std::filesystem::path> chosen;
        for (int row = 0; row < list_->count(); ++row) {
            if (list_->item(row)->isSelected()) {
                chosen.push_back(mod_.maps()[row].path);
            }
        }
        const std::vector<PresetPlan> plans = askAboutPreset(this, chosen, mod_.options());
        toWrite_ = plans.size();
        written_ = 0;
        remarks_.clear();
        showButton();
        writing_.start(
            [plans, options = mod_.options()](QPromise<PresetPlan>& promise, const std::stop_token&) {
                // The user has agreed to all of these, so not even closing the window leaves some out.
                for (const PresetPlan& plan : plans) {
                    promise.addResult(carryOut(plan, options));
                }
            },
            [this](const PresetPlan& plan) { noteWritten(plan); });
    }

    void noteWritten(const PresetPlan& plan) {
        if (plan.refusal.empty()) {
            ++written_;
            append(remarks_, plan.remarks);
            if (plan.advice && !std::exchange(hasAdvised_, true)) {
                remarks_.insert(remarks_.begin(), *plan.advice);
            }
        } else {
            remarks_.insert(remarks_.begin(), Text::compose("{}: {}", fileNameOf(plan.map), plan.refusal));
        }
        if (--toWrite_ == 0) {
            actions_.context.report(
                Ui::trn("Saved the weather of {} maps.", "Saved the weather of {} map.", written_, written_), remarks_);
            workspace_.refreshMod();
        }
    }

    WindowActions& actions_;
    Workspace& workspace_;
    const ModMaps& mod_;
    QLabel* count_ = elidedLabel();
    QListWidget* list_ = new QListWidget;
    QPushButton* apply_ = pushButton(Ui::tr("Apply a preset…"),
                                     Ui::tr("Fit a preset to each selected map, and see it before it is written"),
                                     [this] { applyPreset(); });
    std::filesystem::path shownFolder_;
    std::size_t toWrite_ = 0;
    std::int64_t written_ = 0;
    bool hasAdvised_ = false;
    Remarks remarks_;
    Task<PresetPlan> writing_;
};

} // namespace

QWidget* mapsPanel(WindowActions& actions) {
    return new MapsPanel(actions);
}

} // namespace squall::app
