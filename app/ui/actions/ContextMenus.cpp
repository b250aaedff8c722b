#include "app/ui/actions/ContextMenus.h"

#include "app/ui/actions/StoryMenus.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/dialogs/WeatherDialogs.h"
#include "bsp/game/Player.h"
#include "viewer/navigation/Picking.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace squall::app {
namespace {

void addCopy(QMenu& menu, const QString& label, const QString& text) {
    if (!text.isEmpty()) {
        menu.addAction(label, &menu, [text] { QGuiApplication::clipboard()->setText(text); });
    }
}

} // namespace

void addEntityCommands(QMenu& menu, WindowActions& actions) {
    const ActionContext& context = actions.context;
    const std::optional<std::uint32_t> selected = context.workspace.view.switches().selectedEntity;
    if (!selected) {
        return;
    }
    const bsp::Entity& entity = context.document().map().entities()[*selected];
    if (actions.playing.canFireSelection()) {
        menu.addAction(Ui::tr("Fire"), &menu, [&actions] { actions.playing.fireSelection(); });
    }
    addStoryRoleCommands(menu, actions);
    menu.addAction(Ui::tr("Go to selection"), &menu, [&context] { context.goToSelection(); });
    addCopy(menu, Ui::tr("Copy the name"), shown(entity.value("targetname")));
    QStringList lines;
    for (const bsp::KeyValue& pair : entity.pairs) {
        lines << QString(R"("%1" "%2")").arg(shown(pair.key), shown(pair.value));
    }
    addCopy(menu, Ui::tr("Copy the keys and values"), lines.join('\n'));
}

void addModifierCommands(QMenu& menu, WindowActions& actions) {
    const ActionContext& context = actions.context;
    EditActions& editing = actions.editing;
    if (const weather::Modifier* modifier = context.document().selectedModifier()) {
        menu.addAction(Ui::tr("Trigger"), &menu, [&editing] { editing.trigger(); })
            ->setEnabled(!modifier->isConstant());
        addFiredByMenu(menu, actions);
        menu.addAction(Ui::tr("Other keys…"), &menu,
                       [&context] { editOtherKeys(&context.window, context.document(), weather::Owner::Modifier); });
        menu.addSeparator();
        menu.addAction(Ui::tr("Duplicate modifier"), &menu, [&editing] { editing.duplicateModifier(); });
        menu.addAction(Ui::tr("Delete modifier"), &menu, [&editing] { editing.deleteModifier(); });
    }
}

void addPickCommands(QMenu& menu, WindowActions& actions, const viewer::Pick& pick) {
    const ActionContext& context = actions.context;
    if (pick.entity) {
        menu.addAction(Ui::tr("Show in Entities"), &menu, [&context] { context.showPanel("entities"); });
        addEntityCommands(menu, actions);
        menu.addSeparator();
    }
    if (pick.point) {
        const glm::ivec3 point = glm::round(*pick.point);
        const bsp::Map& map = context.document().map();
        if (pick.face && map.faces[*pick.face].plane.normal.z >= bsp::walkableSlope) {
            menu.addAction(Ui::tr("Stand here"), &menu,
                           [&context, point] { context.workspace.navigator.standOn(point); });
        }
        addCopy(menu, Ui::tr("Copy the position"), QString("%1 %2 %3").arg(point.x).arg(point.y).arg(point.z));
        addCopy(menu, Ui::tr("Copy the texture's name"),
                pick.face ? shown(map.textures[map.faces[*pick.face].texture].name) : QString());
    }
}

void popUpMenu(QWidget& parent, const QPoint& globalPosition, const std::function<void(QMenu&)>& fill) {
    auto* menu = new QMenu(&parent);
    fill(*menu);
    if (menu->isEmpty()) {
        delete menu;
        return;
    }
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(globalPosition);
}

void setContextMenu(QAbstractItemView& list, const std::function<void(QMenu&)>& fill) {
    list.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&list, &QWidget::customContextMenuRequested, &list, [&list, fill](const QPoint& position) {
        popUpMenu(list, list.viewport()->mapToGlobal(position), fill);
    });
}

} // namespace squall::app
