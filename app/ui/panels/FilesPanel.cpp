#include "app/files/ImageFile.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/panels/Panels.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/FileDialogs.h"
#include "app/ui/widgets/PlainText.h"
#include "bsp/base/Text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace squall::app {
namespace {

QString kindCaption(bsp::AssetKind kind) {
    switch (kind) {
    case bsp::AssetKind::Wad:
        return "WAD";
    case bsp::AssetKind::Texture:
        return Ui::tr("Texture");
    case bsp::AssetKind::Sky:
        return Ui::tr("Sky");
    case bsp::AssetKind::Sprite:
        return Ui::tr("Sprite");
    case bsp::AssetKind::Model:
        return Ui::tr("Model");
    case bsp::AssetKind::GamePalette:
        return Ui::tr("Palette");
    case bsp::AssetKind::Lighting:
        return Ui::tr("Lighting");
    case bsp::AssetKind::Entities:
        return Ui::tr("Entities");
    }
    return {};
}

QString mountCaption(std::string_view mount) {
    return mount.starts_with(builtInMount) ? Ui::tr("built in") + shown(mount.substr(builtInMount.size()))
                                           : shown(mount);
}

class FilesPanel : public QWidget {
public:
    explicit FilesPanel(const ActionContext& context) : context_(context) {
        tree_->setHeaderLabels({Ui::tr("Name"), Ui::tr("Kind"), Ui::tr("Where")});
        tree_->setUniformRowHeights(true);
        tree_->setTextElideMode(Qt::ElideMiddle);
        tree_->header()->resizeSection(0, 240);
        describe(tree_, Ui::tr("Files"),
                 Ui::tr("What the map asks for, where it was found, and where the rest was sought"));
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(gap, gap / 2, gap, 0);
        tree_->setFrameShape(QFrame::NoFrame);
        row->addWidget(tree_, 1);
        row->addWidget(
            pushButton(Ui::tr("Add folder…"), Ui::tr("Search one more folder for every map"), [this] { addFolder(); }),
            0, Qt::AlignTop);
        connect(&context.workspace, &Workspace::assetsChanged, this, [this] {
            isStale_ = true;
            refresh();
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh() {
        if (!isVisible() || !context_.document().hasMap() || !std::exchange(isStale_, false)) {
            return;
        }
        tree_->clear();
        auto* missing = new QTreeWidgetItem(tree_);
        auto* warnings = new QTreeWidgetItem(tree_);
        auto* inUse = new QTreeWidgetItem(tree_);
        auto* found = new QTreeWidgetItem(tree_);
        auto* order = new QTreeWidgetItem(tree_);
        const OpenedMap& opened = context_.opened();
        for (const bsp::SoughtAsset& asset : context_.workspace.soughtAssets()) {
            addAsset(asset.isMissing() ? missing : found, asset);
        }
        const viewer::WeatherSprites& sprites = *context_.workspace.sprites();
        for (const viewer::WeatherSprite* sprite : sprites.usedBy(context_.document().profile())) {
            addLine(warnings, toQString(sprite->problem));
            auto* item =
                new QTreeWidgetItem(inUse, {shown(sprite->name), Ui::tr("Sprite"),
                                            sprite->where.empty() ? Ui::tr("Squall's own") : shown(sprite->where)});
            item->setIcon(0, spriteIcon(toQImage(sprite->image)));
        }
        for (const Text& warning : opened.report.warnings) {
            addLine(warnings, toQString(warning));
        }
        for (const std::string& place : opened.files.mountNames()) {
            addLine(order, mountCaption(place));
        }
        entitle(missing, Ui::tr("Missing: {}", missing->childCount()), true);
        entitle(warnings, Ui::tr("Warnings: {}", warnings->childCount()), true);
        entitle(inUse, Ui::tr("Weather sprites in use"), true);
        entitle(found, Ui::tr("Found: {}", found->childCount()), missing->childCount() == 0);
        entitle(order, Ui::tr("Places searched, in order: {}", order->childCount()), false);
    }

    static void addAsset(QTreeWidgetItem* group, const bsp::SoughtAsset& asset) {
        const QString whenMissing =
            asset.kind == bsp::AssetKind::Wad ? Ui::tr("Not found") : Ui::tr("A stand-in is drawn");
        const QString where = asset.isMissing() ? whenMissing : mountCaption(asset.foundAt);
        auto* item = new QTreeWidgetItem(group, {shown(asset.name), kindCaption(asset.kind), where});
        item->setToolTip(0, plainToolTip(item->text(0)));
        item->setToolTip(2, plainToolTip(where));
        if (asset.isMissing()) {
            for (const std::string& place : asset.soughtIn) {
                addLine(item, Ui::tr("Sought in {}", mountCaption(place).toStdString()));
            }
        }
    }

    static void addLine(QTreeWidgetItem* parent, const QString& text) {
        if (!text.isEmpty()) {
            auto* item = new QTreeWidgetItem(parent, {text});
            item->setFirstColumnSpanned(true);
            item->setToolTip(0, plainToolTip(item->text(0)));
        }
    }

    static void entitle(QTreeWidgetItem* group, const QString& title, bool isOpen) {
        group->setFont(0, headingFont());
        group->setText(0, title);
        group->setFirstColumnSpanned(true);
        group->setHidden(group->childCount() == 0);
        group->setExpanded(isOpen);
    }

    void addFolder() const {
        if (const auto folder = chooseFolder(&context_.window, Ui::tr("Add a search folder")); !folder.empty()) {
            context_.workspace.preferences.addExtraFolder(pathText(folder));
        }
    }

    const ActionContext& context_;
    QTreeWidget* tree_ = new QTreeWidget;
    bool isStale_ = true;
};

} // namespace

QWidget* filesPanel(WindowActions& actions) {
    return new FilesPanel(actions.context);
}

} // namespace squall::app
