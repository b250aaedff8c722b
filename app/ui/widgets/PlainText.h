#pragma once

#include <QString>
#include <QStringList>

class QLabel;
class QWidget;

// Qt guesses whether a string is HTML. These functions always treat it as plain, so text from a file stays text.
namespace squall::app {

QLabel* plainLabel(const QString& text = {});
QLabel* wrappingLabel(const QString& text = {});
QString plainToolTip(const QString& text);
QString plainMenuText(QString text);

/// Gives a control its name for screen readers and its tooltip.
void describe(QWidget* control, const QString& name, const QString& help);

void showError(QWidget* parent, const QString& text);

/// Returns the index of the chosen answer, or -1 for Cancel. The first answer is the default.
int ask(QWidget* parent, const QString& question, const QStringList& answers);

} // namespace squall::app
