#include "app/ui/menus/MenuBuilder.h"

#include "app/model/Workspace.h"
#include "app/ui/widgets/PlainText.h"

#include <QActionGroup>
#include <QMenu>

namespace squall::app {

MenuBuilder::MenuBuilder(QMenu& menu, QWidget& window, Workspace& workspace)
    : menu_(menu), window_(window), workspace_(workspace) {
    menu.setToolTipsVisible(true);
}

MenuBuilder MenuBuilder::submenu(const QString& title) const {
    return {*menu_.addMenu(title), window_, workspace_};
}

void MenuBuilder::separate() const {
    menu_.addSeparator();
}

void MenuBuilder::keepUp(QAction* action, const std::function<void()>& refresh) const {
    QObject::connect(&workspace_.playback, &Playback::changed, action, refresh);
    QObject::connect(&workspace_.view, &ViewState::switched, action, refresh);
    QObject::connect(&workspace_.preferences, &Preferences::changed, action, refresh);
    QObject::connect(&workspace_.navigator, &Navigator::changed, action, refresh);
    QObject::connect(&workspace_.analysis, &Analysis::coverageChanged, action, refresh);
    QObject::connect(&menu_, &QMenu::aboutToShow, action, refresh);
    refresh();
}

void MenuBuilder::adopt(QAction* action) const {
    menu_.addAction(action);
    // The shortcut must work in floating docks, which are separate windows, and in full screen, which has no menu bar.
    action->setShortcutContext(Qt::ApplicationShortcut);
    window_.addAction(action);
}

QAction* MenuBuilder::add(const QString& text, const QString& help, const QKeySequence& keys,
                          const Condition& isPossible, const std::function<void()>& act) const {
    auto* action = new QAction(text, &menu_);
    action->setIconText(text.section('\t', 0, 0).remove(u'…'));
    action->setToolTip(plainToolTip(help));
    action->setShortcut(keys);
    adopt(action);
    QObject::connect(action, &QAction::triggered, &window_, act);
    if (isPossible) {
        keepUp(action, [action, isPossible] { action->setEnabled(isPossible()); });
    }
    return action;
}

QAction* MenuBuilder::addCheck(const QString& text, const QString& help, const QKeySequence& keys,
                               const Condition& isOn, const std::function<void(bool)>& set) const {
    QAction* action = add(text, help, keys, {}, [isOn, set] { set(!isOn()); });
    action->setCheckable(true);
    keepUp(action, [action, isOn] { action->setChecked(isOn()); });
    return action;
}

QAction* MenuBuilder::addChoice(const QString& text, const QString& help, const Condition& isOn,
                                const std::function<void()>& choose) const {
    auto* group = menu_.findChild<QActionGroup*>({}, Qt::FindDirectChildrenOnly);
    return (group != nullptr ? group : new QActionGroup(&menu_))
        ->addAction(addCheck(text, help, {}, isOn, [choose](bool) { choose(); }));
}

QAction* MenuBuilder::addSwitch(const QString& text, const QString& help, const QKeySequence& keys,
                                bool ViewState::Switches::* which) const {
    ViewState& view = workspace_.view;
    return addCheck(
        text, help, keys, [&view, which] { return view.switches().*which; },
        [&view, which](bool isOn) { view.set(which, isOn); });
}

MenuBuilder::Condition MenuBuilder::hasMap() const {
    return [&document = workspace_.document] { return document.hasMap(); };
}

} // namespace squall::app
