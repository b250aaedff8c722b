#include "app/ui/actions/Captions.h"
#include "app/ui/actions/ContextMenus.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/panels/EntityTree.h"
#include "app/ui/panels/Panels.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QSplitter>
#include <QTreeView>
#include <QTreeWidget>

#include <algorithm>

namespace squall::app {
namespace {

class EntitiesPanel : public QWidget {
public:
    explicit EntitiesPanel(WindowActions& actions)
        : context_(actions.context), playing_(actions.playing), view_(context_.workspace.view) {
        filter_->setPlaceholderText(Ui::tr("Find"));
        filter_->setClearButtonEnabled(true);
        filter_->addAction(symbol("find", &Colours::dim), QLineEdit::LeadingPosition);
        guardField(filter_, [this] { return !filter_->text().isEmpty(); }, [this] { filter_->clear(); });
        describe(filter_, Ui::tr("Filter"), Ui::tr("List only the entities that have this text in a key or a value"));
        setFocusProxy(filter_);
        list_->setModel(&entities_);
        list_->setHeaderHidden(true);
        list_->setIconSize({10, 10});
        list_->setIndentation(2 * gap);
        list_->setTextElideMode(Qt::ElideMiddle);
        showDetails(*list_);
        setContextMenu(*list_, [this, &actions](QMenu& menu) {
            if (entities_.entityAt(list_->currentIndex())) {
                addEntityCommands(menu, actions);
            }
        });
        describe(list_, Ui::tr("Entities"), Ui::tr("The map's entities. Double-click one to go to it."));
        keys_->setHeaderLabels({Ui::tr("Key"), Ui::tr("Value")});
        keys_->setRootIsDecorated(false);
        keys_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        describe(keys_, Ui::tr("Keys and values"), Ui::tr("The keys and values of the selected entity"));

        auto* splitter = new QSplitter(Qt::Vertical);
        for (QTreeView* tree : std::initializer_list<QTreeView*>{list_, keys_}) {
            tree->setFrameShape(QFrame::NoFrame);
            tree->setUniformRowHeights(true);
            splitter->addWidget(tree);
        }
        splitter->setSizes({500, 500});
        fire_->setIcon(symbol("play"));

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(gap, 0, gap, gap);
        column->addWidget(filter_);
        column->addWidget(nothing_);
        column->addWidget(splitter, 1);
        column->addWidget(fire_);

        connect(filter_, &QLineEdit::returnPressed, this, &EntitiesPanel::enterList);
        new QShortcut(Qt::Key_Down, filter_, this, &EntitiesPanel::enterList, Qt::WidgetShortcut);
        connect(filter_, &QLineEdit::textChanged, this, &EntitiesPanel::showEntities);
        connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
            if (const std::optional<std::uint32_t> entity = entities_.entityAt(index);
                entity && entity != view_.switches().selectedEntity) {
                view_.select(entity);
            }
        });
        connect(list_, &QTreeView::activated, this, [this](const QModelIndex& index) {
            if (entities_.entityAt(index)) {
                context_.goToSelection();
            }
        });
        connect(&view_, &ViewState::switched, this, &EntitiesPanel::showSelection);
        connect(&context_.document(), &Document::mapChanged, this, [this](bool isSameFile) {
            if (!isSameFile) {
                filter_->clear();
            }
            showEntities();
        });
        showEntities();
    }

    QSize sizeHint() const override { return {260, 300}; }

private:
    void enterList() {
        list_->setCurrentIndex(entities_.index(0, 0, entities_.index(0, 0, {})));
        list_->setFocus(Qt::TabFocusReason);
    }

    void showEntities() {
        constexpr int mostOpenClasses = 100;
        entities_.show(context_.document().hasMap() ? context_.opened().map : nullptr, filter_->text().trimmed());
        const bool isFiltered = !filter_->text().trimmed().isEmpty();
        if (isFiltered && entities_.rowCount({}) <= mostOpenClasses) {
            list_->expandAll();
        }
        nothing_->setVisible(isFiltered && entities_.rowCount({}) == 0);
        showSelection();
    }

    void showSelection() {
        const std::optional<std::uint32_t> selected = view_.switches().selectedEntity;
        list_->setCurrentIndex(selected ? entities_.indexOf(*selected) : QModelIndex());
        list_->scrollTo(list_->currentIndex());
        keys_->clear();
        keys_->setVisible(selected.has_value());
        if (selected) {
            const bsp::Entity& entity = context_.document().map().entities()[*selected];
            std::vector<bsp::KeyValue> pairs = entity.pairs;
            for (const char* first : {"targetname", "classname"}) {
                std::ranges::stable_partition(pairs, [first](const bsp::KeyValue& pair) { return pair.key == first; });
            }
            for (const bsp::KeyValue& pair : pairs) {
                auto* row = new QTreeWidgetItem(keys_, {shown(pair.key), shown(pair.value)});
                row->setToolTip(0, plainToolTip(row->text(0)));
                row->setToolTip(1, plainToolTip(row->text(1)));
            }
        }
        fire_->setVisible(playing_.canFireSelection());
    }

    const ActionContext& context_;
    const PlayActions& playing_;
    ViewState& view_;
    EntityTree entities_;
    QLineEdit* filter_ = new QLineEdit;
    QLabel* nothing_ = dimLabel(Ui::tr("No entity has this text."));
    QTreeView* list_ = new QTreeView;
    QTreeWidget* keys_ = new QTreeWidget;
    QPushButton* fire_ = pushButton(Ui::tr("Fire"), fireHelp(), [this] { playing_.fireSelection(); });
};

} // namespace

QWidget* entitiesPanel(WindowActions& actions) {
    return new EntitiesPanel(actions);
}

} // namespace squall::app
