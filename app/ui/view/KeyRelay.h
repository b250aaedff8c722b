#pragma once

#include <QObject>

class QEvent;
class QWidget;

namespace squall::app {

/// Weston leaves the keyboard with a floating panel when the main window is clicked, as if the panel were modal. This
/// hands the keys on to the main window until another one is clicked.
class KeyRelay : public QObject {
public:
    /// The view is told when the keys stop coming.
    explicit KeyRelay(QWidget& view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& view_;
    bool isRelaying_ = false;
};

} // namespace squall::app
