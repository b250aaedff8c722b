#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QString>

#include <functional>

class QFormLayout;
class QLabel;
class QWidget;

namespace squall::app {

/// Rows of labelled controls above a row of buttons.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title,
               QDialogButtonBox::StandardButtons buttons = QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    /// Also gives the control its accessible name and tooltip.
    void addRow(const QString& label, const QString& help, QWidget* control);
    void addRow(QWidget* widget);
    /// Adds a row with no label, in the column of the controls.
    void addBelowFields(QWidget* widget);
    /// Replaces OK with the word for what the dialog does.
    void nameAction(const QString& verb);
    /// While `findProblem` returns a reason, OK shows that reason and leaves the dialog open.
    void refuseWhile(const std::function<QString()>& findProblem) { findProblem_ = findProblem; }
    void showProblem(const QString& reason);

    void accept() override;

private:
    QFormLayout* form_;
    QLabel* hint_;
    std::function<QString()> findProblem_;
};

} // namespace squall::app
