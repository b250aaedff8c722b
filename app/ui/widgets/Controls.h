#pragma once

#include "app/ui/theme/Theme.h"

#include <QList>
#include <QString>

#include <functional>

class QAbstractItemView;
class QCheckBox;
class QComboBox;
class QLabel;
class QMenu;
class QPushButton;
class QToolButton;
class QWidget;

// These functions take a control's accessible name and tooltip, so that no control is made without them.
namespace squall::app {

QPushButton* pushButton(const QString& label, const QString& help, const std::function<void()>& act);
QToolButton* toolButton(const QString& label, const QString& help, const std::function<void()>& act);
/// A flat button that shows the symbol `id`, and has `name` for screen readers.
QToolButton* iconButton(const QString& id, const QString& name, const QString& help, const std::function<void()>& act);
/// An icon button that opens a menu, which `fill` fills each time.
QToolButton* menuButton(const QString& id, const QString& name, const QString& help,
                        const std::function<void(QMenu&)>& fill);
QMenu* filledOnShow(QWidget* parent, const std::function<void(QMenu&)>& fill);
/// `act` is called only for the user's clicks, not for setChecked.
QCheckBox* checkBox(const QString& label, const QString& help, const std::function<void(bool)>& act);
QComboBox* comboBox(const QString& name, const QString& help);
/// Puts checkable buttons side by side in a well, as the choices of one control.
QWidget* segments(const QList<QToolButton*>& buttons);

/// Makes a list show each row's text of this role at the right, small and dim.
inline constexpr int detailRole = Qt::UserRole;
void showDetails(QAbstractItemView& list);

/// Lets the wheel scroll the panel instead of changing the control that passes under the cursor.
void ignoreWheelUntilFocused(QWidget* control);
/// Makes a text field leave Ctrl+E, Ctrl+K and the like to the window, and Undo too while nothing has been typed.
/// Esc calls `revert`.
void guardField(QWidget* field, const std::function<bool()>& isTyped, const std::function<void()>& revert);
/// Whether the user has gone into this guarded field and has not pressed Return or Esc since.
bool isBeingEdited(const QWidget* field);

QLabel* dimLabel(const QString& text = {});
QLabel* headingLabel(const QString& text = {});
/// A dim label that ends in an ellipsis where it is too long, and so never widens its window.
QLabel* elidedLabel(Qt::Alignment alignment = Qt::AlignLeft);
QLabel* tintedLabel(ColourRole role);
QWidget* symbolLabel(const QString& id, ColourRole role);
/// A thin line across a panel.
QWidget* rule();

/// A label that says beside a field why a value was refused or is dangerous. It is hidden while it has no text.
QLabel* hintLabel();
void showHint(QLabel* label, const QString& text);

} // namespace squall::app
