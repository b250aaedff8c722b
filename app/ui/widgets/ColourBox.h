#pragma once

#include <QColor>
#include <QString>
#include <QWidget>

class QLineEdit;
class QToolButton;

namespace squall::app {

/// A colour as a swatch that opens a picker, and as the three numbers of a map's key. It holds no value of its own: its
/// owner answers `picked` and `typed` with showColour.
class ColourBox : public QWidget {
    Q_OBJECT

public:
    ColourBox(const QString& name, const QString& help);
    void showColour(const QColor& colour);

signals:
    /// Comes as the user moves about in the picker, and with the old colour if that is cancelled.
    void picked(const QColor& colour);
    void typed(const QString& text);
    void gestureEnded();

private:
    void pick();

    QColor colour_;
    QToolButton* swatch_;
    QLineEdit* numbers_;
};

} // namespace squall::app
