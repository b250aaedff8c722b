#include "app/ui/dialogs/ClassesDialog.h"

#include "app/text/QtText.h"
#include "app/ui/dialogs/FormDialog.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"
#include "bsp/game/BrushClasses.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QTreeWidget>

#include <algorithm>
#include <set>

namespace squall::app {
namespace {

/// Each row has a widget, and a hostile map has a million classes.
constexpr std::size_t mostClasses = 500;

/// The captions are in the order of bsp::Treatment.
QStringList treatmentCaptions() {
    return {Ui::tr("Solid"), Ui::tr("Passable"), Ui::tr("Hidden")};
}

QString spawnCaption(const bsp::BrushClass& brushClass) {
    QStringList parts;
    for (std::size_t treatment = 0; treatment < brushClass.counts.size(); ++treatment) {
        if (brushClass.counts[treatment] > 0) {
            parts << QString("%1: %2")
                         .arg(treatmentCaptions().at(static_cast<int>(treatment)))
                         .arg(brushClass.counts[treatment]);
        }
    }
    return parts.join(", ");
}

QTreeWidget* classList(const bsp::Map& map, bsp::ModOverrides& overrides) {
    auto* tree = new QTreeWidget;
    tree->setHeaderLabels({Ui::tr("Class"), Ui::tr("In this map"), Ui::tr("Treat as")});
    tree->setRootIsDecorated(false);
    tree->setSelectionMode(QAbstractItemView::NoSelection);
    tree->setMinimumSize(560, 240);
    std::vector<bsp::BrushClass> classes = bsp::brushClassesOf(map);
    std::ranges::stable_partition(
        classes, [&](const bsp::BrushClass& one) { return one.isGuessed || overrides.classes.contains(one.name); });
    classes.resize(std::min(classes.size(), mostClasses));
    for (const bsp::BrushClass& brushClass : classes) {
        auto* item = new QTreeWidgetItem(tree, {toQString(brushClass.name), spawnCaption(brushClass)});
        QComboBox* choice = comboBox(item->text(0), Ui::tr("Solid stops drips and players. Passable is drawn and stops "
                                                           "nothing. Hidden is not drawn either."));
        choice->addItem(brushClass.isGuessed ? Ui::tr("Automatic (a guess)") : Ui::tr("Automatic"));
        choice->addItems(treatmentCaptions());
        if (const auto set = overrides.classes.find(brushClass.name); set != overrides.classes.end()) {
            choice->setCurrentIndex(static_cast<int>(set->second) + 1);
        }
        QObject::connect(choice, &QComboBox::currentIndexChanged, choice,
                         [&overrides, name = brushClass.name](int index) {
                             overrides.classes.erase(name);
                             if (index > 0) {
                                 overrides.classes.emplace(name, static_cast<bsp::Treatment>(index - 1));
                             }
                         });
        item->setSizeHint(2, choice->sizeHint() + QSize(0, gap / 2));
        choice->setMaximumHeight(choice->sizeHint().height());
        tree->setItemWidget(item, 2, choice);
    }
    tree->header()->resizeSections(QHeaderView::ResizeToContents);
    for (const int column : {0, 1}) {
        tree->setColumnWidth(column, tree->columnWidth(column) + 3 * gap);
    }
    return tree;
}

/// Lists the textures that some ceiling has.
QListWidget* textureList(const bsp::Map& map, bsp::ModOverrides& overrides) {
    std::set<std::uint32_t> textures;
    for (const bsp::Face& face : map.faces) {
        if (face.plane.normal.z < 0 && face.surface != bsp::SurfaceType::Sky) {
            textures.insert(face.texture);
        }
    }
    auto* list = new QListWidget;
    list->setFixedHeight(140);
    for (const std::uint32_t texture : textures) {
        const std::string name = bsp::skyTextureKey(map.textures[texture].name);
        auto* item = new QListWidgetItem(toQString(name), list);
        item->setCheckState(overrides.skyTextures.contains(name) ? Qt::Checked : Qt::Unchecked);
    }
    list->sortItems();
    QObject::connect(list, &QListWidget::itemChanged, list, [&overrides](const QListWidgetItem* item) {
        overrides.skyTextures.erase(item->text().toStdString());
        if (item->checkState() == Qt::Checked) {
            overrides.skyTextures.insert(item->text().toStdString());
        }
    });
    return list;
}

} // namespace

std::optional<bsp::ModOverrides> askAboutClasses(QWidget* parent, const bsp::Map& map) {
    bsp::ModOverrides overrides = map.overrides;
    FormDialog dialog(parent, Ui::tr("Classes and sky"));
    const auto addList = [&dialog](const QString& name, const QString& help, QWidget* list) {
        describe(list, name, help);
        dialog.addRow(wrappingLabel(help));
        dialog.addRow(list);
    };
    addList(Ui::tr("Classes"),
            Ui::tr("Only the mod's code knows which of its brush classes stop the rain. What you set here "
                   "holds for all of its maps."),
            classList(map, overrides));
    addList(Ui::tr("Sky textures"),
            Ui::tr("Tick the textures that stand for the open sky. The floor under them counts as outdoors."),
            textureList(map, overrides));
    return dialog.exec() == QDialog::Accepted && overrides != map.overrides ? std::optional(overrides) : std::nullopt;
}

} // namespace squall::app
