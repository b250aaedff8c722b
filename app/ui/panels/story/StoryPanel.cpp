#include "app/ui/panels/story/StoryPanel.h"

#include "app/text/QtText.h"
#include "app/ui/actions/LevelChangeMenu.h"
#include "app/ui/actions/StoryMenus.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/panels/story/StoryView.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/NumberBox.h"
#include "app/ui/widgets/PlainText.h"
#include "weather/story/Rehearsal.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace squall::app {
namespace {

QToolButton* wordedMenuButton(const QString& id, const QString& name, const QString& help,
                              const std::function<void(QMenu&)>& fill) {
    QToolButton* button = menuButton(id, name, help, fill);
    button->setText(name);
    button->setAutoRaise(false);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setMinimumHeight(controlHeight);
    button->setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
    return button;
}

class StoryPanel : public QWidget {
public:
    explicit StoryPanel(WindowActions& actions)
        : actions_(actions), story_(actions.story), document_(actions.context.document()),
          playback_(actions.context.workspace.playback) {
        for (const int factor : {1, 2, 5, 10}) {
            speed_->addItem(QString("×%1").arg(factor), static_cast<double>(factor));
        }
        speed_->setMinimumContentsLength(2);
        loop_->setCheckable(true);

        auto* bar = new QHBoxLayout;
        bar->setSpacing(gap / 2);
        bar->addWidget(wordedMenuButton("add", Ui::tr("Add clip"),
                                        Ui::tr("Add a change of the weather, or fire an entity, in the selected row"),
                                        [this](QMenu& menu) { addNewClipCommands(menu, actions_); }));
        bar->addWidget(firedBy_);
        addBox(*bar, *time_, Ui::tr("At"), Ui::tr("The seconds from the row's start to this clip"),
               &StoryActions::moveClip);
        addBox(*bar, *period_, Ui::tr("Repeat"),
               Ui::tr("The seconds after which this clip and those beside it come again in the game; 0 for never"),
               &StoryActions::repeatClip);
        bar->addWidget(menuButton("more", Ui::tr("More for the story"),
                                  Ui::tr("Duplicate or delete the clip, or follow a level change"),
                                  [this](QMenu& menu) {
                                      addClipCommands(menu, actions_);
                                      menu.addSeparator();
                                      menu.addMenu(levelChanges_);
                                  }));
        bar->addWidget(remark_, 1);
        for (QWidget* control : std::initializer_list<QWidget*>{play_, loop_, speed_}) {
            bar->addWidget(control);
        }

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(gap, gap / 2, gap, 0);
        column->setSpacing(2);
        column->addLayout(bar);
        column->addWidget(new StoryView(actions), 1);

        connect(speed_, &QComboBox::activated, this, [this] { playback_.setSpeed(speed_->currentData().toDouble()); });
        connect(&playback_, &Playback::changed, this, &StoryPanel::refresh);
        connect(&story_, &StoryActions::selectionChanged, this, &StoryPanel::refresh);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void addBox(QBoxLayout& bar, NumberBox& box, const QString& name, const QString& help,
                void (StoryActions::*set)(double)) {
        describe(&box, name, help);
        box.setFixedWidth(64);
        bar.addSpacing(gap / 2);
        bar.addWidget(dimLabel(name));
        bar.addWidget(&box);
        connect(&box, &NumberBox::refused, remark_, &QLabel::setText);
        connect(&box, &NumberBox::edited, this, [this, set](double seconds) {
            if (story_.canMoveClip()) {
                (story_.*set)(seconds);
                document_.endGesture();
            }
            refresh();
        });
    }

    bool isRunning() const { return playback_.rehearsal() && !playback_.rehearsal()->isHeld; }

    void playOrHold() {
        const weather::Row& row = *story_.selection().row;
        const bool isThisRow = playback_.rehearsal() && playback_.rehearsal()->cue == row.cue;
        if (isRunning()) {
            playback_.rehearse(weather::Cue(playback_.rehearsal()->cue), playback_.rehearsedSeconds(), true);
        } else if (isThisRow && playback_.rehearsedSeconds() < weather::lengthOf(row, document_.rainEntities())) {
            playback_.rehearse(row.cue, playback_.rehearsedSeconds(), false);
        } else {
            playback_.rehearse(row.cue, 0, false);
        }
    }

    QString remark(const weather::Firing* firing) const {
        const weather::Timeline& timeline = document_.timeline();
        if (!timeline.wiring().problems.empty()) {
            return toQString(timeline.wiring().problems.front());
        }
        if (firing != nullptr && !firing->lock.empty()) {
            return toQString(firing->lock);
        }
        return timeline.isCutShort() ? Ui::tr("The wiring branches too often for all of it to be shown.") : QString();
    }

    void refresh() {
        if (!isVisible() || !document_.hasMap()) {
            return;
        }
        const weather::Firing* firing = story_.selection().firing;
        firedBy_->setEnabled(story_.hasSubject());
        time_->setEnabled(story_.canMoveClip());
        time_->showValue(firing != nullptr ? firing->time : 0);
        period_->setEnabled(firing != nullptr && firing->clip);
        period_->showValue(firing != nullptr ? firing->period : 0);
        remark_->setText(remark(firing));
        remark_->setToolTip(plainToolTip(remark_->text()));
        play_->setIcon(isRunning() ? symbol("pause", &Colours::accent) : symbol("play"));
        loop_->setChecked(playback_.loops());
        speed_->setCurrentIndex(speed_->findData(playback_.speed()));
    }

    WindowActions& actions_;
    StoryActions& story_;
    Document& document_;
    Playback& playback_;
    QMenu* levelChanges_ = levelChangeMenu(actions_, this);
    QToolButton* firedBy_ =
        wordedMenuButton("place", Ui::tr("Fired by…"), Ui::tr("Choose what sets the selected clip going"),
                         [this](QMenu& menu) { addFiredByCommands(menu, actions_); });
    NumberBox* time_ = new NumberBox(rangeReader(0, weather::longestDelay), 1, Ui::tr("s"));
    NumberBox* period_ = new NumberBox(rangeReader(0, weather::longestDelay), 1, Ui::tr("s"));
    QLabel* remark_ = elidedLabel();
    QToolButton* play_ = iconButton("play", Ui::tr("Play the row"), Ui::tr("Play the selected row, or hold it"),
                                    [this] { playOrHold(); });
    QToolButton* loop_ = iconButton("restart", Ui::tr("Loop"), Ui::tr("Play the row again and again"),
                                    [this] { playback_.setLoops(!playback_.loops()); });
    QComboBox* speed_ = comboBox(Ui::tr("Speed"), Ui::tr("How many times faster than in the game the story plays"));
};

} // namespace

QWidget* storyPanel(WindowActions& actions) {
    return new StoryPanel(actions);
}

} // namespace squall::app
