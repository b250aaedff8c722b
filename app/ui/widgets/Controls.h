#pragma once

#include <QRgb>
#include <QString>

#include <functional>

class QAbstractButton;
class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QWidget;

// These functions take a control's accessible name and tooltip, so that no control is made without them.
namespace squall::app {

QPushButton* pushButton(const QString& label, const QString& help, const std::function<void()>& act);
/// A small button that shows `sign`, such as "+", and has `name` for screen readers.
QAbstractButton* toolButton(const QString& sign, const QString& name, const QString& help,
                            const std::function<void()>& act);
/// `act` is called only for the user's clicks, not for setChecked.
QCheckBox* checkBox(const QString& label, const QString& help, const std::function<void(bool)>& act);
QComboBox* comboBox(const QString& name, const QString& help);

/// Lets the wheel scroll the panel instead of changing the control that passes under the cursor.
void ignoreWheelUntilFocused(QWidget* control);
/// A text field would take Ctrl+E, Ctrl+K and others for its own editing, and Undo even when nothing has been typed.
void leaveShortcutsToWindow(QWidget* field, const std::function<bool()>& isTyped);

inline constexpr QRgb noticeColour = qRgb(255, 190, 40);
QLabel* tintedLabel(QRgb colour);

/// A label that says beside a field why a value was refused or is dangerous. It is hidden while it has no text.
QLabel* hintLabel();
void showHint(QLabel* label, const QString& text);

} // namespace squall::app
