#pragma once

#include "app/model/ViewState.h"

#include <QKeySequence>
#include <QString>

#include <functional>

class QAction;
class QMenu;
class QWidget;

namespace squall::app {

class Workspace;

/// Adds actions to a menu, and keeps them enabled and checked as the workspace changes.
class MenuBuilder {
public:
    using Condition = std::function<bool()>;

    MenuBuilder(QMenu& menu, QWidget& window, Workspace& workspace);

    QMenu& menu() const { return menu_; }
    MenuBuilder submenu(const QString& title) const;
    void separate() const;

    /// An empty `isPossible` always holds.
    QAction* add(const QString& text, const QString& help, const QKeySequence& keys, const Condition& isPossible,
                 const std::function<void()>& act) const;
    QAction* addCheck(const QString& text, const QString& help, const QKeySequence& keys, const Condition& isOn,
                      const std::function<void(bool)>& set) const;
    /// Adds one of the menu's choices that exclude each other.
    QAction* addChoice(const QString& text, const QString& help, const Condition& isOn,
                       const std::function<void()>& choose) const;
    QAction* addSwitch(const QString& text, const QString& help, const QKeySequence& keys,
                       bool ViewState::Switches::* which) const;
    /// Adds an action that was made elsewhere.
    void adopt(QAction* action) const;
    /// Calls `refresh` now and whenever the workspace changes.
    void keepUp(QAction* action, const std::function<void()>& refresh) const;

    Condition hasMap() const;

private:
    QMenu& menu_;
    QWidget& window_;
    Workspace& workspace_;
};

} // namespace squall::app
