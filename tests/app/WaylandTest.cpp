#include "tests/app/User.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QFile>
#include <QMouseEvent>
#include <QPointer>
#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>
#include <QWindow>

#include <sys/prctl.h>

#include <csignal>

using namespace squall;
using namespace squall::test;

namespace {

/// Wherever weston puts the test's window on a screen of this size, the view covers the centre.
constexpr QSize screenSize(1200, 800);
constexpr double degreesPerPixel = 0.2;

QString xdotool(const QString& command) {
    QProcess process;
    process.start("xdotool", QProcess::splitCommand(command));
    if (!process.waitForFinished(patienceMilliseconds) || process.exitCode() != 0) {
        throw std::runtime_error("xdotool failed: " + command.toStdString());
    }
    return process.readAllStandardOutput().trimmed();
}

/// Weston in a window on the X display. While it lives, a new QApplication connects to it.
class Weston {
public:
    Weston() {
        QFile settings(folder_.filePath("weston.ini"));
        if (settings.open(QIODevice::WriteOnly)) {
            settings.write(
                "[shell]\npanel-position=none\nstartup-animation=none\nclose-animation=none\n[input-method]\npath=\n");
            settings.close();
        }
        qputenv("XDG_RUNTIME_DIR", folder_.path().toUtf8());
        // Weston ends with the test, even if that crashes.
        process_.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
        process_.setProcessChannelMode(QProcess::MergedChannels);
        process_.start("weston", {"--backend=x11-backend.so", "--use-pixman", "--socket=weston", "--idle-time=0",
                                  "--config=" + settings.fileName(), QString("--width=%1").arg(screenSize.width()),
                                  QString("--height=%1").arg(screenSize.height())});
        QString log;
        // The shell is launched last, when the window and the socket are there.
        while (!log.contains("launching")) {
            if (!process_.waitForReadyRead(patienceMilliseconds)) {
                qFatal("Weston did not start: %s\n%s", qPrintable(process_.errorString()), qPrintable(log));
            }
            log += process_.readAll();
        }
        window_ = captures("window id (\\d+)", log).constFirst();
        qputenv("WAYLAND_DISPLAY", "weston");
        qputenv("QT_QPA_PLATFORM", "wayland");
    }
    ~Weston() {
        process_.terminate();
        process_.waitForFinished();
    }

    /// X's id of the window.
    const QString& window() const { return window_; }

private:
    QString window_;
    QTemporaryDir folder_;
    QProcess process_;
};

} // namespace

class WaylandTest : public QObject {
    Q_OBJECT

public:
    explicit WaylandTest(const Weston& weston) : screen_(weston.window()) {}

private:
    /// A Wayland program is not told where its windows are, so the pointer is steered by the events that it causes.
    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* window = qobject_cast<QWindow*>(watched);
        if (window == nullptr) {
            return false;
        }
        if (event->type() == QEvent::MouseMove || event->type() == QEvent::Enter) {
            const bool isChild = window->parent() != nullptr;
            pointedAt_ = isChild ? window->parent() : window;
            pointer_ = static_cast<QSinglePointEvent*>(event)->position().toPoint() +
                       (isChild ? window->position() : QPoint());
        } else if (event->type() == QEvent::Leave) {
            pointedAt_ = nullptr;
        } else if (event->type() == QEvent::MouseButtonRelease) {
            ++releases_;
        }
        return false;
    }

    void moveTo(QPoint onScreen) const {
        xdotool(QString("mousemove --window %1 %2 %3").arg(screen_).arg(onScreen.x()).arg(onScreen.y()));
    }

    static void moveBy(QPoint pixels) {
        xdotool(QString("mousemove_relative -- %1 %2").arg(pixels.x()).arg(pixels.y()));
    }

    /// Runs a command that ends in a button's release, and waits until that has come through.
    void release(const QString& command) {
        const int before = releases_;
        xdotool(command);
        User::waitUntil([&] { return releases_ > before; }, "the release of a button");
    }

    /// Waits for all input so far, by clicking a button that neither weston nor the window uses.
    void catchUp() {
        // This sends Qt's requests, so that weston has them too by the time it passes the click on.
        QApplication::processEvents();
        release("click 10");
    }

    void start(User& user) {
        user.open(yardMap);
        // Weston's pointer parts from X's while it is locked. The corners bring them together again.
        const QRect screen({}, screenSize);
        moveTo(screen.topLeft());
        moveTo(screen.bottomRight());
        moveTo(screen.center());
        User::waitUntil([&] { return pointedAt_ == user.window().windowHandle(); }, "the pointer");
        catchUp();
    }

    /// Tries places across the screen, since weston puts a floating panel anywhere.
    void search(const QWidget& widget) {
        int step = 0;
        User::waitUntil(
            [&] {
                moveTo({150 + 180 * (step++ % 6), screenSize.height() / 2});
                catchUp();
                return pointedAt_ == widget.window()->windowHandle() &&
                       widget.rect().contains(widget.mapFrom(widget.window(), pointer_));
            },
            "the pointer to find its place");
    }

    void pointAt(const QWidget& widget) {
        search(*widget.window());
        moveBy(widget.mapTo(widget.window(), widget.rect().center()) - pointer_);
        catchUp();
    }

    /// Moves the mouse to the right, and waits until the view has turned by just so much.
    static void turn(const User& user, int pixels) {
        const double wanted = user.workspace.view.camera().yaw - pixels * degreesPerPixel;
        moveBy({pixels, 0});
        User::waitUntil([&] { return std::abs(std::remainder(user.workspace.view.camera().yaw - wanted, 360)) < 0.1; },
                        "the view to turn");
    }

    static void walk(const User& user) {
        const glm::vec3 from = user.workspace.view.camera().eye;
        xdotool("keydown w");
        User::waitUntil([&] { return user.workspace.view.camera().eye != from; }, "a step");
        xdotool("keyup w");
    }

    QString screen_;
    QString formerPointer_;
    QPointer<QWindow> pointedAt_;
    QPoint pointer_;
    int releases_ = 0;

private slots:
    void initTestCase() {
        QCOMPARE(QApplication::platformName(), "wayland");
        QApplication::instance()->installEventFilter(this);
        xdotool("windowmap --sync " + screen_ + " windowfocus " + screen_);
        formerPointer_ = captures("[xy]:(\\d+)", xdotool("getmouselocation")).join(' ');
    }

    /// Other tests use the display next.
    void cleanup() { xdotool("keyup w mouseup 1 mouseup 3 mousemove " + formerPointer_); }

    void takesTheFirstDragAndTheKeysAfterIt_data() {
        QTest::addColumn<bool>("isSoftware");
        QTest::newRow("gl") << false;
        QTest::newRow("soft") << true;
    }
    void takesTheFirstDragAndTheKeysAfterIt() {
        QFETCH(bool, isSoftware);
        const Sandbox home;
        User user(home);
        if (isSoftware) {
            user.choose("Software renderer");
        }
        start(user);
        QCOMPARE(user.view().isSoftware(), isSoftware);
        xdotool("mousedown 3");
        catchUp();
        turn(user, 50);
        release("mouseup 3");
        walk(user);
    }

    void takesADragThatFollowsAClickAtOnce() {
        const Sandbox home;
        User user(home);
        start(user);
        // However slow the machine, the second press makes a double click.
        const int interval = QApplication::doubleClickInterval();
        QApplication::setDoubleClickInterval(patienceMilliseconds);
        const auto restore = qScopeGuard([&] { QApplication::setDoubleClickInterval(interval); });
        xdotool("key z");
        WAIT_UNTIL(user.view().input().holdsLook());
        release("click 3");
        xdotool("key z mousedown 3");
        catchUp();
        turn(user, 50);
    }

    void looksPastTheEdgeOfTheView() {
        const Sandbox home;
        User user(home);
        start(user);
        release("click 1");
        const QPoint before = pointer_;
        xdotool("key z");
        WAIT_UNTIL(user.view().input().holdsLook());
        catchUp();
        turn(user, 300);
        turn(user, 290);
        xdotool("key Escape");
        WAIT_UNTIL(!user.view().input().holdsLook());
        catchUp();
        moveBy({0, 5});
        WAIT_UNTIL_EQUAL(pointer_, before + QPoint(0, 5));
    }

    void movesAndDocksAFloatedPanel() {
        const Sandbox home;
        User user(home);
        start(user);
        const auto& dock = user.panel("weather");
        user.choose("Float Weather");
        pointAt(*dock.titleBarWidget());
        const QPoint grip = pointer_;
        xdotool("mousedown 1");
        // Weston takes the pointer away while it moves a window.
        WAIT_UNTIL(pointedAt_ == nullptr);
        moveBy({20, 10});
        xdotool("mouseup 1");
        WAIT_UNTIL(pointedAt_ == dock.windowHandle());
        QCOMPARE(pointer_, grip);

        pointAt(user.find<QAbstractButton>("Dock", &dock));
        xdotool("click 1");
        WAIT_UNTIL(!dock.isFloating() && dock.isVisible());
    }

    void takesTheKeysWhileAPanelFloats() {
        const Sandbox home;
        User user(home);
        start(user);
        const auto& dock = user.panel("weather");
        user.choose("Float Weather");
        search(dock);
        search(user.view());
        release("click 1");
        walk(user);
    }
};

int main(int argc, char** argv) {
    const Weston weston;
    const QApplication application(argc, argv);
    WaylandTest test(weston);
    return QTest::qExec(&test, argc, argv);
}

#include "WaylandTest.moc"
