#pragma once

#include "app/ui/view/KeyRelay.h"
#include "app/ui/view/RenderWindow.h"
#include "app/ui/view/ViewInput.h"
#include "app/ui/view/ViewLabels.h"
#include "viewer/Scene.h"
#include "viewer/frame/FrameBuilder.h"
#include "viewer/gl/Driver.h"

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QImage>
#include <QString>
#include <QWidget>

#include <exception>
#include <memory>
#include <optional>
#include <vector>

class QEvent;
class QObject;
class QWindow;

namespace squall::app {

/// The map with its live weather. It draws only while something changes and the window is on screen.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(Workspace& workspace);
    ~MapView() override;

    /// Waits for the OpenGL driver, which has been loading since the view was made. Call before any window is shown.
    void start();

    /// Draws the current frame into an image. The image is null unless the view is on screen with a map.
    QImage capture();
    /// The render window receives the mouse events. A change of renderer replaces it.
    QWindow* renderWindow() const;
    bool isSoftware() const { return isSoftware_; }
    QString driverName() const { return renderWindow_->driverName(); }

    const ViewInput& input() const { return input_; }
    const ViewLabels& labels() const { return labels_; }
    /// Shows how to move, until the user has done so once.
    void offerHint();
    /// Takes the keyboard if the pointer is in the view and no field is being edited.
    void takeKeyboard();

    /// True while no frame is due.
    bool isAtRest() const { return !nextFrame_.isActive(); }
    /// stats and frameMilliseconds describe the last frame drawn. The time leaves out the wait for the screen.
    const viewer::FrameStats& stats() const { return stats_; }
    double frameMilliseconds() const { return frameMilliseconds_; }

signals:
    void frameDrawn();
    void fellBack(const QString& reason);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followAssets();
    void followCoverage();
    QString hint() const;
    void chooseRenderer();
    void startRenderer();
    void install(std::unique_ptr<RenderWindow> renderWindow);
    void recover(const std::exception& error);
    void fallBack(const std::exception& error);
    bool canDraw() const;
    void requestFrame();
    void drawFrame();
    const viewer::Frame& buildFrame();

    Workspace& workspace_;
    ViewInput input_;
    ViewLabels labels_;
    bool offersHint_ = false;
    bool isPointedAt_ = false;
    ContextFuture firstContext_;
    QWidget* container_ = nullptr;
    RenderWindow* renderWindow_ = nullptr;
    bool isSoftware_ = false;
    bool wantsSoftware_ = false;
    std::optional<viewer::Quality> wantedQuality_;
    int failuresInARow_ = 0;
    QElapsedTimer sinceFailure_;

    std::optional<viewer::FrameBuilder> builder_;
    std::vector<viewer::OverlayCell> coverageCells_;
    QBasicTimer nextFrame_;
    /// The time since the last frame began.
    QElapsedTimer clock_;
    bool isRunning_ = false;
    viewer::FrameStats stats_;
    double frameMilliseconds_ = 0;
    std::optional<KeyRelay> keyRelay_;
};

} // namespace squall::app
