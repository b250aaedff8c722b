#include "app/ui/panels/weather/ModifierList.h"

#include "app/ui/actions/Captions.h"
#include "app/ui/actions/ContextMenus.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"

#include <QListWidget>
#include <QScopedValueRollback>

#include <algorithm>

namespace squall::app {
namespace {

QString summaryOf(const weather::Timeline& timeline, const weather::Modifier& modifier) {
    const QString rate = Ui::tr("{}/s", modifier.drips);
    if (modifier.isConstant()) {
        return rate;
    }
    const QString firings = timeline.isFired(modifier.name) ? firingsCaption(timeline, modifier) : Ui::tr("not fired");
    return firings.isEmpty() ? rate : rate + " · " + firings;
}

class ModifierList : public QListWidget {
public:
    explicit ModifierList(WindowActions& actions) : document_(actions.context.document()) {
        describe(this, Ui::tr("Modifiers"), Ui::tr("The modifier that the panel edits and the view shows"));
        setObjectName(modifierListName);
        showDetails(*this);
        setFrameShape(NoFrame);
        setUniformItemSizes(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
        setContextMenu(*this, [&actions](QMenu& menu) { addModifierCommands(menu, actions); });
        const auto select = [this, &actions] {
            if (!isRefreshing_ && currentRow() >= 0) {
                actions.context.workspace.navigator.selectModifier(currentRow());
            }
        };
        connect(this, &QListWidget::currentRowChanged, this, select);
        connect(this, &QListWidget::itemClicked, this, select);
        connect(&document_, &Document::changed, this, &ModifierList::refresh);
        refresh();
    }

    QSize sizeHint() const override { return {0, std::min(count(), 4) * sizeHintForRow(0)}; }
    QSize minimumSizeHint() const override { return {0, std::min(count(), 2) * sizeHintForRow(0)}; }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QListWidget::resizeEvent(event);
        scrollToItem(currentItem());
    }

private:
    void refresh() {
        const QScopedValueRollback guard(isRefreshing_, true);
        const std::vector<weather::Modifier>& modifiers = document_.rainEntities().modifiers;
        if (count() != std::ssize(modifiers)) {
            clear();
            addItems(QStringList(std::ssize(modifiers)));
            updateGeometry();
        }
        for (int row = 0; row < count(); ++row) {
            item(row)->setText(modifierCaption(modifiers[row]));
            item(row)->setData(detailRole, summaryOf(document_.timeline(), modifiers[row]));
        }
        setCurrentRow(document_.selected() ? static_cast<int>(*document_.selected()) : -1);
    }

    Document& document_;
    bool isRefreshing_ = false;
};

} // namespace

QWidget* modifierList(WindowActions& actions) {
    return new ModifierList(actions);
}

} // namespace squall::app
