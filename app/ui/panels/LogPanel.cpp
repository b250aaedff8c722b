#include "app/text/EventText.h"
#include "app/text/QtText.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/panels/Panels.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/theme/Theme.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"

#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace squall::app {
namespace {

using Kind = bsp::LogicEvent::Kind;

constexpr int entityRole = Qt::UserRole + 1;

QIcon iconOf(Kind kind) {
    switch (kind) {
    case Kind::Heard:
        return symbol("drip", &Colours::accent);
    case Kind::Touched:
    case Kind::Used:
    case Kind::LevelChange:
        return symbol("place");
    case Kind::NoTarget:
    case Kind::Loop:
    case Kind::Overflow:
        return symbol("warning", &Colours::warning);
    case Kind::Locked:
    case Kind::NotPlayed:
        return symbol("note", &Colours::dim);
    case Kind::Fired:
    case Kind::Killed:
        break;
    }
    return symbol("forward", &Colours::dim);
}

class LogPanel : public QWidget {
public:
    explicit LogPanel(const ActionContext& context) : context_(context), playback_(context.workspace.playback) {
        list_->setColumnCount(2);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setUniformRowHeights(true);
        list_->setFrameShape(QFrame::NoFrame);
        list_->header()->resizeSection(0, fontMetrics().horizontalAdvance(Ui::tr("{:.2f} s", 1000.0)) + 2 * gap);
        describe(list_, Ui::tr("Log"), Ui::tr("What has fired what. Double-click a line to go to its entity."));
        empty_->setAlignment(Qt::AlignCenter);
        empty_->setWordWrap(true);

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(gap, gap / 2, gap, 0);
        column->addWidget(list_);
        column->addWidget(empty_);

        connect(list_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
            if (const QVariant entity = item->data(0, entityRole); entity.isValid()) {
                context_.workspace.view.select(entity.toUInt());
                context_.goToSelection();
            }
        });
        // A busy map changes the log in every frame.
        delay_.setSingleShot(true);
        delay_.setInterval(100);
        connect(&delay_, &QTimer::timeout, this, &LogPanel::refresh);
        connect(&playback_, &Playback::logChanged, this, [this] {
            if (playback_.log().entries().empty()) {
                refresh();
            } else if (isVisible() && !delay_.isActive()) {
                delay_.start();
            }
        });
        connect(&playback_, &Playback::changed, this, &LogPanel::showEmpty);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void showEmpty() {
        empty_->setText(playback_.isPlaying()
                            ? Ui::tr("Nothing has fired yet. Walk into a trigger, press E at a button, or right-click "
                                     "an entity to fire it.")
                            : Ui::tr("Play runs the map from its start. What fires what is then listed here."));
        list_->setVisible(list_->topLevelItemCount() > 0);
        empty_->setVisible(list_->topLevelItemCount() == 0);
    }

    /// The rows are written over, not made anew, so that the list keeps its place while it is read.
    void refresh() {
        const QScrollBar* bar = list_->verticalScrollBar();
        const bool followsEnd = bar->value() == bar->maximum();
        const std::deque<PlayLog::Entry>& entries = playback_.log().entries();
        while (list_->topLevelItemCount() > std::ssize(entries)) {
            delete list_->topLevelItem(list_->topLevelItemCount() - 1);
        }
        for (int row = 0; const PlayLog::Entry& entry : entries) {
            fill(row < list_->topLevelItemCount() ? *list_->topLevelItem(row) : *new QTreeWidgetItem(list_), entry);
            ++row;
        }
        showEmpty();
        if (followsEnd) {
            list_->scrollToBottom();
        }
    }

    void fill(QTreeWidgetItem& item, const PlayLog::Entry& entry) const {
        const bsp::LogicEvent& event = entry.event;
        const std::optional<std::uint32_t> entity = event.entity ? event.entity : event.source;
        const QString text = toQString(eventText(playback_.logEntities(), event));
        item.setText(0, Ui::tr("{:.2f} s", event.time));
        item.setTextAlignment(0, Qt::AlignRight | Qt::AlignVCenter);
        item.setForeground(0, palette().placeholderText());
        item.setData(0, entityRole,
                     entity && *entity < context_.document().map().entities().size() ? QVariant(*entity) : QVariant());
        item.setText(1, entry.count > 1 ? text + QString("  ×") + QString::number(entry.count) : text);
        item.setIcon(1, iconOf(event.kind));
    }

    const ActionContext& context_;
    const Playback& playback_;
    QTreeWidget* list_ = new QTreeWidget;
    QLabel* empty_ = dimLabel();
    QTimer delay_;
};

} // namespace

QWidget* logPanel(WindowActions& actions) {
    return new LogPanel(actions.context);
}

} // namespace squall::app
