#include "app/ui/dialogs/PresetDialog.h"

#include "app/model/Preferences.h"
#include "app/model/Task.h"
#include "app/text/QtText.h"
#include "app/ui/dialogs/FormDialog.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"
#include "weather/model/Number.h"

#include <QComboBox>
#include <QHeaderView>
#include <QTreeWidget>

#include <vector>

namespace squall::app {
namespace {

void showPlan(QTreeWidgetItem& item, const PresetPlan& plan) {
    QStringList files;
    for (const std::filesystem::path& file : plan.refusal.empty() ? plan.files : decltype(plan.files)()) {
        files << toQString(fileNameOf(file));
    }
    const Text values = !plan.effectClass.empty() ? Text::compose("{}", plan.effectClass)
                                                  : Text::tr("{}/s, height {}, distance {}", plan.weather.drips,
                                                             weather::formatNumber(plan.weather.height),
                                                             weather::formatNumber(plan.weather.distance));
    item.setText(1, plan.refusal.empty() ? files.join(", ") : Ui::tr("Nothing"));
    item.setText(2, !plan.refusal.empty()  ? toQString(plan.refusal)
                    : plan.replacesWeather ? Ui::tr("{}, in place of its weather", values)
                                           : toQString(values));
    item.setIcon(0, plan.refusal.empty() ? symbol("tick", &Colours::accent) : symbol("warning", &Colours::warning));
    item.setToolTip(2, plainToolTip(item.text(2)));
}

class PresetDialog : public FormDialog {
public:
    PresetDialog(QWidget* parent, const std::vector<std::filesystem::path>& maps, const ModOptions& options)
        : FormDialog(parent, Ui::tr("Apply a preset")), maps_(maps), options_(options) {
        nameAction(Ui::tr("Write"));
        for (const weather::Preset& preset : weather::allPresets()) {
            presets_.push_back(preset);
            choice_->addItem(symbol(toQString(preset.id)), toQString(preset.label()));
        }
        const QMap<QString, weather::Weather> own = Preferences::presets();
        for (auto preset = own.begin(); preset != own.end(); ++preset) {
            presets_.push_back({.weather = preset.value()});
            choice_->addItem(symbol("star"), preset.key());
        }
        choice_->setCurrentText(toQString(weather::defaultPreset().label()));
        addRow(Ui::tr("Preset"), Ui::tr("It is fitted to each map on its own"), choice_);

        describe(table_, Ui::tr("What will be written"), Ui::tr("Nothing is written until you press Write"));
        table_->setHeaderLabels({Ui::tr("Map"), Ui::tr("Writes"), Ui::tr("Weather")});
        table_->setRootIsDecorated(false);
        table_->setUniformRowHeights(true);
        table_->setSelectionMode(QAbstractItemView::NoSelection);
        table_->setMinimumSize(880, 260);
        table_->setTextElideMode(Qt::ElideMiddle);
        table_->header()->setMinimumSectionSize(130);
        table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        table_->header()->setSectionResizeMode(2, QHeaderView::Stretch);
        addRow(table_);

        refuseWhile([this] {
            if (plans_.size() < maps_.size()) {
                return Ui::tr("Some maps are still being fitted.");
            }
            return possiblePlans().empty() ? Ui::tr("There is nothing to write.") : QString();
        });
        connect(choice_, &QComboBox::currentIndexChanged, this, &PresetDialog::plan);
        choice_->setFocus();
        plan();
    }

    std::vector<PresetPlan> possiblePlans() const {
        std::vector<PresetPlan> plans = plans_;
        std::erase_if(plans, [](const PresetPlan& one) { return !one.refusal.empty(); });
        return plans;
    }

private:
    void plan() {
        plans_.clear();
        table_->clear();
        for (const std::filesystem::path& map : maps_) {
            new QTreeWidgetItem(table_, {shown(toUtf8(map.stem())), "…"});
        }
        task_.start(
            [maps = maps_, options = options_,
             preset = presets_[choice_->currentIndex()]](QPromise<PresetPlan>& promise, const std::stop_token& stop) {
                for (std::size_t i = 0; i < maps.size() && !stop.stop_requested(); ++i) {
                    promise.addResult(planPreset(maps[i], preset, options));
                }
            },
            [this](const PresetPlan& one) {
                showPlan(*table_->topLevelItem(static_cast<int>(plans_.size())), one);
                plans_.push_back(one);
                showProblem({});
            });
    }

    std::vector<std::filesystem::path> maps_;
    ModOptions options_;
    std::vector<weather::Preset> presets_;
    std::vector<PresetPlan> plans_;
    QComboBox* choice_ = comboBox({}, {});
    QTreeWidget* table_ = new QTreeWidget;
    Task<PresetPlan> task_;
};

} // namespace

std::vector<PresetPlan> askAboutPreset(QWidget* parent, const std::vector<std::filesystem::path>& maps,
                                       const ModOptions& options) {
    PresetDialog dialog(parent, maps, options);
    return dialog.exec() == QDialog::Accepted ? dialog.possiblePlans() : std::vector<PresetPlan>();
}

} // namespace squall::app
