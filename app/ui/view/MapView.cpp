#include "app/ui/view/MapView.h"

#include "app/model/Workspace.h"
#include "app/text/QtText.h"
#include "app/ui/actions/Captions.h"
#include "app/ui/view/PointerLock.h"
#include "app/ui/widgets/Controls.h"
#include "bsp/base/Error.h"
#include "viewer/CoverageOverlay.h"
#include "weather/host/EffectClasses.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLoggingCategory>
#include <QScreen>

namespace squall::app {
namespace {

Q_LOGGING_CATEGORY(frameLog, "squall.frames", QtWarningMsg)

/// A frame's time step is capped, so that after a stall the camera and the weather go on from where they were.
constexpr double longestFrameSeconds = 0.25;

double secondsOn(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

/// The square in which BUzer's drips are born, or the top of the box of an emitter that follows the player.
std::optional<weather::Weather> spawnSquare(const Workspace& workspace) {
    const Document& document = workspace.document;
    if (const weather::EffectIndex shown = document.shownEffect(weather::EffectKind::Precipitation)) {
        const weather::Emitter emitter =
            emitterOf(document.rainEntities().effects[*shown], *document.shownClass(weather::EffectKind::Precipitation),
                      document.map());
        const float top = emitter.birthBox(workspace.view.camera().playerOrigin()).max.z;
        return emitter.followsPlayer() ? std::optional(weather::Weather{.distance = emitter.distance, .height = top})
                                       : std::nullopt;
    }
    return document.hasPrecipitation() ? std::optional(document.weather()) : std::nullopt;
}

} // namespace

MapView::MapView(Workspace& workspace) : workspace_(workspace), input_(workspace), labels_(workspace) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 120);
    setAccessibleName(Ui::tr("Map view"));
    (new QVBoxLayout(this))->setContentsMargins({});
    clock_.start();

    connect(&workspace, &Workspace::assetsChanged, this, &MapView::followAssets);
    connect(&workspace.playback, &Playback::changed, this, &MapView::requestFrame);
    connect(&workspace.view, &ViewState::cameraMoved, this, &MapView::requestFrame);
    connect(&workspace.view, &ViewState::jumped, this, &MapView::requestFrame);
    connect(&workspace.view, &ViewState::topViewMoved, this, &MapView::requestFrame);
    connect(&workspace.view, &ViewState::switched, this, [this] {
        labels_.followSelection();
        followCoverage();
    });
    connect(&input_, &ViewInput::steered, this, [this] {
        if (std::exchange(offersHint_, false)) {
            workspace_.preferences.change([](Preferences::Values& values) { values.hasMoved = true; });
        }
    });
    connect(&workspace.analysis, &Analysis::coverageChanged, this, &MapView::followCoverage);
    connect(&workspace.preferences, &Preferences::changed, this, &MapView::chooseRenderer);
    if (isWayland()) {
        keyRelay_.emplace(*this);
    }
    if (!workspace.usesSoftware()) {
        firstContext_ = startGlContext();
    }
}

void MapView::start() {
    chooseRenderer();
    if (workspace_.document.hasMap()) {
        followAssets();
        followCoverage();
    }
}

MapView::~MapView() {
    input_.releaseAll();
    delete container_;
}

QWindow* MapView::renderWindow() const {
    return renderWindow_;
}

void MapView::followAssets() {
    renderWindow_->forgetMap();
    builder_.emplace(workspace_.document.map());
    input_.followMap();
    labels_.followSelection();
    requestFrame();
}

void MapView::followCoverage() {
    coverageCells_.clear();
    const weather::Coverage* coverage = workspace_.analysis.coverage();
    if (coverage != nullptr && workspace_.view.switches().showsCoverage) {
        // From above the colours are what is read, and a floor's own colour must not tint them.
        coverageCells_ =
            workspace_.view.isTop() ? viewer::overlayCells(*coverage, 200) : viewer::overlayCells(*coverage);
    }
    requestFrame();
}

void MapView::offerHint() {
    offersHint_ = !workspace_.preferences.values().hasMoved;
    requestFrame();
}

QString MapView::hint() const {
    if (const std::optional<std::uint32_t> entity = input_.usable()) {
        return Ui::tr("Press E to use {}", entityCaption(workspace_.document.map().entities()[*entity]).toStdString());
    }
    if (input_.holdsLook()) {
        return Ui::tr("Esc ends mouse look.");
    }
    return offersHint_ && !workspace_.view.isTop() ? Ui::tr("Right-drag to look · W A S D to move · F1 for all keys")
                                                   : QString();
}

void MapView::takeKeyboard() {
    // The view takes the focus on hover, as in level editors, so that WASD does not go to the last control.
    if (isPointedAt_ && isActiveWindow() && !isBeingEdited(QApplication::focusWidget())) {
        setFocus(Qt::MouseFocusReason);
    }
}

void MapView::chooseRenderer() {
    const std::optional<viewer::Quality> quality =
        viewer::findQuality(workspace_.preferences.values().quality.toStdString());
    const bool isSameKind = workspace_.usesSoftware() == std::exchange(wantsSoftware_, workspace_.usesSoftware());
    const bool isSameQuality = quality == std::exchange(wantedQuality_, quality);
    if (renderWindow_ == nullptr || !isSameKind || !isSameQuality) {
        startRenderer();
    }
    requestFrame();
}

void MapView::startRenderer() {
    try {
        isSoftware_ = wantsSoftware_;
        install(isSoftware_ ? makeSoftWindow() : makeGlWindow(std::move(firstContext_), wantedQuality_));
    } catch (const Error& error) {
        fallBack(error);
    }
}

void MapView::recover(const std::exception& error) {
    // A context is lost in a suspend or a reset of the driver, and a new one will do. Failures in a row mean that
    // OpenGL is broken here.
    constexpr int mostInARow = 2;
    constexpr int calmMilliseconds = 10'000;
    failuresInARow_ = sinceFailure_.isValid() && !sinceFailure_.hasExpired(calmMilliseconds) ? failuresInARow_ + 1 : 1;
    sinceFailure_.start();
    if (isSoftware_ || failuresInARow_ > mostInARow) {
        fallBack(error);
    } else {
        startRenderer();
    }
}

void MapView::fallBack(const std::exception& error) {
    isSoftware_ = true;
    install(makeSoftWindow());
    // The signal is queued, since nothing may be connected to it yet while the window is being built.
    const QString reason = Ui::tr("{} The software renderer draws instead.", error.what());
    QMetaObject::invokeMethod(this, [this, reason] { emit fellBack(reason); }, Qt::QueuedConnection);
}

void MapView::install(std::unique_ptr<RenderWindow> renderWindow) {
    input_.releaseAll();
    delete container_;
    renderWindow_ = renderWindow.release();
    // The keyboard stays with this widget, so that shortcuts and Tab work as they do everywhere else.
    renderWindow_->setFlag(Qt::WindowDoesNotAcceptFocus);
    renderWindow_->installEventFilter(this);
    input_.setWindow(*renderWindow_);
    container_ = createWindowContainer(renderWindow_, this);
    container_->setFocusPolicy(Qt::NoFocus);
    // The container refuses drops, so that they go to the main window.
    container_->setAcceptDrops(false);
    if (isWayland()) {
        // Weston gives the keyboard to the subsurface that is clicked, and Qt then takes the main window for inactive.
        // So the pointer goes through the render window, to the container under it. Qt 6.4 ignores
        // WindowTransparentForInput here, but a mask outside the window does the same and clips nothing.
        renderWindow_->setMask(QRect(-1, -1, 1, 1));
        container_->setMouseTracking(true);
        container_->installEventFilter(this);
    }
    layout()->addWidget(container_);
}

bool MapView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (builder_ && input_.handleKey(*static_cast<QKeyEvent*>(event))) {
            requestFrame();
            return true;
        }
        break;
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate:
        input_.releaseAll();
        requestFrame();
        break;
    case QEvent::Timer:
        if (static_cast<QTimerEvent*>(event)->timerId() == nextFrame_.timerId()) {
            drawFrame();
            return true;
        }
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

bool MapView::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::Expose:
    case QEvent::Resize:
        requestFrame();
        return false;
    case QEvent::CursorChange:
        if (isWayland() && watched == renderWindow_) {
            container_->setCursor(renderWindow_->cursor());
        }
        return false;
    case QEvent::Enter:
    case QEvent::Leave:
        isPointedAt_ = event->type() == QEvent::Enter;
        takeKeyboard();
        return false;
    case QEvent::MouseButtonPress:
        if (!isWayland()) {
            activateWindow();
        }
        setFocus(Qt::MouseFocusReason);
        [[fallthrough]];
    case QEvent::MouseButtonRelease:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
        if (builder_) {
            input_.handleMouse(*static_cast<QMouseEvent*>(event));
        }
        return true;
    case QEvent::Wheel:
        if (builder_) {
            input_.handleWheel(*static_cast<QWheelEvent*>(event));
        }
        return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return QCoreApplication::sendEvent(window()->windowHandle(), event);
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop:
        return QCoreApplication::sendEvent(window(), event);
    default:
        return false;
    }
}

bool MapView::canDraw() const {
    return builder_ && renderWindow_->isExposed() && isVisible() && !window()->isMinimized();
}

void MapView::requestFrame() {
    if (!nextFrame_.isActive()) {
        // Frames are paced to the refresh rate, or the view would spin with a driver that does not wait for vsync.
        const double wait = 1 / std::max(30.0, screen()->refreshRate()) - secondsOn(clock_);
        nextFrame_.start(std::max(0, static_cast<int>(wait * 1000)), Qt::PreciseTimer, this);
    }
}

const viewer::Frame& MapView::buildFrame() {
    const ViewState::Switches& switches = workspace_.view.switches();
    const Preferences::Values& preferences = workspace_.preferences.values();
    const QSize pixels = renderWindow_->size() * renderWindow_->devicePixelRatio();

    labels_.setHint(hint());
    labels_.update(renderWindow_->size(), renderWindow_->devicePixelRatio());

    const glm::ivec2 size(pixels.width(), pixels.height());
    viewer::Scene scene{workspace_.shownCamera(size), size, workspace_.playback.time(), switches};
    scene.options.brightness = static_cast<float>(preferences.brightness);
    scene.entities = &workspace_.playback.entities();
    scene.sprites = workspace_.sprites().get();
    if (workspace_.view.isTop()) {
        // The top view is for finding one's way, so even a night map is lit well enough to read.
        scene.options.brightness *= 1.5F;
        scene.player = workspace_.view.camera();
    } else {
        scene.show(workspace_.playback.client());
    }
    const auto square = switches.showsSpawnPlane || scene.player ? spawnSquare(workspace_) : std::nullopt;
    scene.spawnPlane = square ? &*square : nullptr;
    scene.cells = coverageCells_;
    scene.targetLines = labels_.targetLines();
    return builder_->build(scene);
}

void MapView::drawFrame() {
    const double seconds = std::exchange(isRunning_, false) ? std::min(secondsOn(clock_), longestFrameSeconds) : 0;
    if (!canDraw()) {
        nextFrame_.stop();
        return;
    }
    clock_.restart();
    Playback& playback = workspace_.playback;
    const bool isCameraMoving = input_.advance(static_cast<float>(seconds));
    playback.advance(seconds, workspace_.view.camera().playerOrigin());
    // The timer is stopped after the input and the playback advance, so that their signals schedule no extra frame.
    nextFrame_.stop();
    try {
        const viewer::Frame& frame = buildFrame();
        renderWindow_->draw(workspace_.document.map(), frame, labels_.labels());
        frameMilliseconds_ = secondsOn(clock_) * 1000;
        renderWindow_->present(frame);
    } catch (const Error& error) {
        recover(error);
        return;
    }
    stats_ = builder_->stats();
    qCDebug(frameLog) << secondsOn(clock_) * 1000 << renderWindow_->width() << renderWindow_->height();
    isRunning_ = isCameraMoving ||
                 (playback.isMoving() && (!workspace_.view.isTop() || playback.server() != nullptr)) ||
                 (stats_.isAnimated && !playback.isPaused());
    if (isRunning_) {
        requestFrame();
    }
    emit frameDrawn();
}

QImage MapView::capture() {
    if (!canDraw()) {
        return {};
    }
    workspace_.playback.advance(0, workspace_.view.camera().playerOrigin());
    return renderWindow_->capture(workspace_.document.map(), buildFrame());
}

} // namespace squall::app
