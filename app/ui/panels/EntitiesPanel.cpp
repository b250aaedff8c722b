#include "app/ui/actions/WindowActions.h"
#include "app/ui/panels/Panels.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"
#include "bsp/game/EntityClass.h"
#include "viewer/ClassColours.h"
#include "viewer/Material.h"

#include <QAbstractListModel>
#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QListView>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QTreeWidget>

namespace squall::app {
namespace {

class EntityList : public QAbstractListModel {
public:
    /// The role that gives all of an entity's keys and values as one string, which the filter searches.
    static constexpr int wholeTextRole = Qt::UserRole;

    void show(std::shared_ptr<const bsp::Map> map) {
        beginResetModel();
        map_ = std::move(map);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return map_ && !parent.isValid() ? static_cast<int>(map_->entities().size()) : 0;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const bsp::Entity& entity = map_->entities()[index.row()];
        if (role == Qt::DisplayRole) {
            return QStringList{shown(entity.className()), shown(entity.value("targetname"))}.join("  ").trimmed();
        }
        if (role == Qt::DecorationRole) {
            const bsp::Rgba colour = viewer::classColour(entity.className());
            return swatch(qRgb(colour.r, colour.g, colour.b));
        }
        if (role == wholeTextRole) {
            QStringList words;
            for (const bsp::KeyValue& pair : entity.pairs) {
                words << shown(pair.key) << shown(pair.value);
            }
            return words.join(' ');
        }
        return {};
    }

private:
    /// Given a bare colour, the view would make and cache a new picture at every repaint.
    QIcon swatch(QRgb colour) const {
        QIcon& icon = swatches_[colour];
        if (icon.isNull()) {
            QPixmap square(32, 32);
            square.fill(colour);
            icon = square;
        }
        return icon;
    }

    std::shared_ptr<const bsp::Map> map_;
    mutable QHash<QRgb, QIcon> swatches_;
};

class EntitiesPanel : public QWidget {
public:
    explicit EntitiesPanel(const ActionContext& context) : context_(context), view_(context.workspace.view) {
        filtered_.setSourceModel(&entities_);
        filtered_.setFilterRole(EntityList::wholeTextRole);
        filtered_.setFilterCaseSensitivity(Qt::CaseInsensitive);
        auto* filter = new QLineEdit;
        filter->setPlaceholderText(Ui::tr("Filter"));
        filter->setClearButtonEnabled(true);
        leaveShortcutsToWindow(filter, [filter] { return !filter->text().isEmpty(); });
        describe(filter, Ui::tr("Filter"), Ui::tr("List only the entities that have this text in a key or a value"));
        list_->setModel(&filtered_);
        list_->setUniformItemSizes(true);
        list_->setIconSize({10, 10});
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        describe(list_, Ui::tr("Entities"), Ui::tr("The map's entities. Double-click one to go to it."));
        keys_->setHeaderLabels({Ui::tr("Key"), Ui::tr("Value")});
        keys_->setRootIsDecorated(false);
        keys_->header()->setDefaultSectionSize(90);
        describe(keys_, Ui::tr("Keys and values"), Ui::tr("The keys and values of the selected entity"));

        auto* splitter = new QSplitter(Qt::Vertical);
        splitter->addWidget(list_);
        splitter->addWidget(keys_);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(3, 2, 3, 2);
        column->setSpacing(3);
        column->addWidget(filter);
        column->addWidget(splitter, 1);
        column->addWidget(switchLight_);

        connect(filter, &QLineEdit::textChanged, &filtered_, &QSortFilterProxyModel::setFilterFixedString);
        connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &EntitiesPanel::selectFromList);
        connect(list_, &QListView::activated, this, [this] { context_.goToSelection(); });
        connect(&view_, &ViewState::switched, this, &EntitiesPanel::showSelection);
        connect(&context.document(), &Document::mapChanged, this, &EntitiesPanel::showMap);
        showMap();
    }

    QSize sizeHint() const override { return {200, 300}; }

private:
    void showMap() {
        entities_.show(context_.document().hasMap() ? context_.opened().map : nullptr);
        showSelection();
    }

    void selectFromList(const QItemSelection& selection) {
        if (!selection.isEmpty()) {
            view_.change([&](ViewState::Switches& switches) {
                switches.selectedEntity = filtered_.mapToSource(selection.indexes().front()).row();
            });
        }
    }

    void showSelection() {
        const std::optional<std::uint32_t> selected = view_.switches().selectedEntity;
        list_->setCurrentIndex(selected ? filtered_.mapFromSource(entities_.index(static_cast<int>(*selected)))
                                        : QModelIndex());
        keys_->clear();
        keys_->setVisible(selected.has_value());
        style_ = 0;
        if (selected) {
            const bsp::Entity& entity = context_.document().map().entities()[*selected];
            for (const bsp::KeyValue& pair : entity.pairs) {
                auto* row = new QTreeWidgetItem(keys_, {shown(pair.key), shown(pair.value)});
                row->setToolTip(0, plainToolTip(row->text(0)));
                row->setToolTip(1, plainToolTip(row->text(1)));
            }
            style_ =
                bsp::classOf(context_.document().map(), entity).role == bsp::Role::Light ? entity.integer("style") : 0;
        }
        const bool isSwitched = std::cmp_greater_equal(style_, viewer::firstSwitchedStyle) &&
                                std::cmp_less(style_, view_.switches().toggledStyles.size());
        switchLight_->setVisible(isSwitched);
        switchLight_->setChecked(isSwitched && view_.switches().toggledStyles[style_]);
    }

    const ActionContext& context_;
    ViewState& view_;
    EntityList entities_;
    QSortFilterProxyModel filtered_;
    int style_ = 0;
    QListView* list_ = new QListView;
    QTreeWidget* keys_ = new QTreeWidget;
    QCheckBox* switchLight_ =
        checkBox(Ui::tr("Switch this light"), Ui::tr("Show the map as it is after this light has been triggered"),
                 [this](bool isOn) {
                     view_.change([&](ViewState::Switches& switches) { switches.toggledStyles[style_] = isOn; });
                 });
};

} // namespace

QWidget* entitiesPanel(WindowActions& actions) {
    return new EntitiesPanel(actions.context);
}

} // namespace squall::app
