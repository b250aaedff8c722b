#include "app/ui/actions/Captions.h"
#include "app/ui/actions/LevelChangeMenu.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/panels/FadePlot.h"
#include "app/ui/panels/Panels.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/Controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>

namespace squall::app {
namespace {

class FadesPanel : public QWidget {
public:
    explicit FadesPanel(WindowActions& actions)
        : workspace_(actions.context.workspace), editing_(actions.editing), document_(actions.context.document()),
          playback_(actions.context.workspace.playback) {
        for (const int factor : {1, 2, 5, 10}) {
            speed_->addItem(QString("×%1").arg(factor), static_cast<double>(factor));
        }
        trigger_->setIcon(symbol("play"));
        restart_->setIcon(symbol("restart"));
        stop_->setIcon(symbol("stop"));
        follow_->setMenu(levelChangeMenu(actions, this));

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(gap, gap, gap, gap);
        grid->setVerticalSpacing(6);
        grid->addWidget(new FadePlot(actions.context.workspace), 0, 0, 5, 1);
        grid->addWidget(trigger_, 0, 1);
        grid->addWidget(restart_, 0, 2);
        grid->addWidget(stop_, 1, 1);
        grid->addWidget(speed_, 1, 2);
        grid->addWidget(pause_, 2, 1);
        grid->addWidget(deathmatch_, 2, 2);
        grid->addWidget(follow_, 3, 1, 1, 2);
        grid->setColumnStretch(0, 1);
        grid->setRowStretch(4, 1);

        connect(speed_, &QComboBox::activated, this, [this] { playback_.setSpeed(speed_->currentData().toDouble()); });
        connect(&playback_, &Playback::changed, this, &FadesPanel::refresh);
        refresh();
    }

private:
    void refresh() {
        const bool isNamed = document_.selected() && !document_.selectedModifier()->isConstant();
        trigger_->setEnabled(isNamed);
        restart_->setEnabled(isNamed);
        stop_->setEnabled(playback_.server() != nullptr);
        speed_->setCurrentIndex(speed_->findData(playback_.speed()));
        pause_->setChecked(playback_.isPaused());
        deathmatch_->setChecked(playback_.isDeathmatch().value_or(false));
    }

    Workspace& workspace_;
    EditActions& editing_;
    const Document& document_;
    Playback& playback_;
    QPushButton* trigger_ = pushButton(Ui::tr("Trigger"), triggerHelp(), [this] { editing_.trigger(); });
    QPushButton* restart_ = pushButton(Ui::tr("Restart"), Ui::tr("Start the map again and fire the selected modifier"),
                                       [this] { playback_.restart(); });
    QPushButton* stop_ = pushButton(Ui::tr("Stop"), Ui::tr("Show the selected modifier at full strength again"),
                                    [this] { playback_.stop(); });
    QComboBox* speed_ = comboBox(Ui::tr("Speed"), Ui::tr("How many times faster than in the game a fade plays"));
    QCheckBox* pause_ = checkBox(Ui::tr("Pause"), Ui::tr("Freeze the weather and the map's animation"),
                                 [this](bool isOn) { playback_.setPaused(isOn); });
    QCheckBox* deathmatch_ = checkBox(
        Ui::tr("Deathmatch"), Ui::tr("Follow the game's rules for deathmatch, where only a constant modifier works"),
        [this](bool isOn) { workspace_.chooseDeathmatch(isOn); });
    QPushButton* follow_ = pushButton(Ui::tr("Follow level change"),
                                      Ui::tr("Open the next map with the player's rain and running fade"), [] {});
};

} // namespace

QWidget* fadesPanel(WindowActions& actions) {
    return new FadesPanel(actions);
}

} // namespace squall::app
