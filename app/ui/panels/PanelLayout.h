#pragma once

#include <QByteArray>
#include <QList>
#include <QObject>
#include <QSet>
#include <QString>

class QDockWidget;
class QMainWindow;
class QWidget;

namespace squall::app {

struct WindowActions;

/// The panels round the view. Those at the bottom make a drawer, which shows one at a time. The drawer and Entities
/// stay shut until they have something to show, and once the user has shut them they do not open by themselves.
class PanelLayout : public QObject {
public:
    PanelLayout(QMainWindow& window, WindowActions& actions);
    /// Deletes the docks, whose panels use the actions.
    ~PanelLayout() override;

    QDockWidget& weather() const { return *weather_; }
    QDockWidget& entities() const { return *entities_; }
    QList<QDockWidget*> docks() const { return QList{weather_, entities_, maps_} + drawer_; }
    /// The panels that belong in the drawer, Problems first.
    const QList<QDockWidget*>& drawer() const { return drawer_; }
    /// Null while the drawer is shut.
    QDockWidget* openInDrawer() const;
    /// Opens a panel that has something to show, unless the user has shut it or is using another in its place.
    void offer(QDockWidget& dock);

    QByteArray save();
    /// A layout that cannot be read changes nothing.
    void restore(const QByteArray& layout);
    void reset();

    /// In full screen the window shows only the view.
    bool isFullScreen() const { return !beforeFullScreen_.isEmpty(); }
    void setFullScreen(bool isOn);

private:
    QDockWidget* addDock(const char* id, const QString& title, QWidget* panel);
    void shutOffered();
    bool isInDrawer(QDockWidget* dock) const;
    void followPlace(QDockWidget* dock);
    void followShown(QDockWidget* dock, bool isShown);
    void followFindings();

    QMainWindow& window_;
    WindowActions& actions_;
    QDockWidget* weather_;
    QDockWidget* entities_;
    QDockWidget* maps_;
    QList<QDockWidget*> drawer_;
    /// The panels that opened by themselves. They shut with the map, and are stored as shut.
    QSet<QDockWidget*> offered_;
    QSet<QDockWidget*> refused_;
    bool isArranging_ = false;
    bool wasPlaying_ = false;
    QByteArray beforeFullScreen_;
};

} // namespace squall::app
