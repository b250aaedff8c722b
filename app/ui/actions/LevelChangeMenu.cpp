#include "app/ui/actions/LevelChangeMenu.h"

#include "app/ui/actions/WindowActions.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"
#include "bsp/base/Encoding.h"

#include <QMenu>

namespace squall::app {

QMenu* levelChangeMenu(WindowActions& actions, QWidget* parent) {
    QMenu* changes = filledOnShow(parent, [&actions](QMenu& menu) {
        if (const Document& document = actions.context.document(); document.hasMap()) {
            for (const bsp::LevelChange& change : bsp::findLevelChanges(document.map())) {
                const QString caption = change.landmark.empty() ? shown(change.map)
                                                                : Ui::tr("{}, at {}", displayText(change.map),
                                                                         displayText(change.landmark));
                menu.addAction(plainMenuText(caption), &menu, [&actions, change] { actions.opening.follow(change); });
            }
        }
        if (menu.isEmpty()) {
            menu.addAction(Ui::tr("This map leads to no other"))->setEnabled(false);
        }
    });
    changes->setTitle(Ui::tr("Follow level change"));
    return changes;
}

} // namespace squall::app
