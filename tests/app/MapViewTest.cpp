#include "tests/app/User.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QLineEdit>
#include <QListView>
#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>

using namespace squall;
using namespace squall::test;

class MapViewTest : public QObject {
    Q_OBJECT

    static constexpr quint32 scanCodeOfW = 25;

    static void sendKey(User& user, QEvent::Type type, int key, quint32 scanCode = 0, bool isRepeat = false) {
        QKeyEvent event(type, key, {}, scanCode, 0, 0, {}, isRepeat);
        QApplication::sendEvent(&user.view(), &event);
    }

    static glm::vec3 eyeOf(const User& user) { return user.workspace.view.camera().eye; }

    static QPoint pixelOf(const User& user, glm::vec3 point) {
        const QSize size = user.view().size();
        const glm::vec2 pixel =
            viewer::Projection(user.workspace.view.camera(), {size.width(), size.height()}).toPixel(point);
        return QPointF(pixel.x, pixel.y).toPoint();
    }

    /// Whether the view comes to want no more frames.
    static bool comesToRest(const User& user) {
        user.settle();
        return QTest::qWaitFor([&] { return user.view().isAtRest(); }, patienceMilliseconds);
    }

    static void addRenderers() {
        QTest::addColumn<bool>("isSoftware");
        QTest::newRow("gl") << false;
        QTest::newRow("soft") << true;
    }

private slots:
    void movesByThePlaceOfAKey_data() {
        QTest::addColumn<int>("key");
        QTest::addColumn<quint32>("scanCode");
        QTest::newRow("Russian") << int{u'Ц'} << scanCodeOfW;
        QTest::newRow("Russian, remote") << int{u'Ц'} << 0U;
        QTest::newRow("French") << int{Qt::Key_Z} << scanCodeOfW;
    }
    void movesByThePlaceOfAKey() {
        QFETCH(int, key);
        QFETCH(quint32, scanCode);
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        sendKey(user, QEvent::KeyPress, key, scanCode);
        sendKey(user, QEvent::KeyRelease, key, scanCode, true);
        WAIT_UNTIL(eyeOf(user).x > 30);
        sendKey(user, QEvent::KeyRelease, key, scanCode);
        const glm::vec3 stopped = eyeOf(user);
        user.waitForFrame();
        user.waitForFrame();
        QVERIFY(eyeOf(user) == stopped && std::abs(stopped.y) < 1);
    }

    void letsGoOfKeysWhenTheFocusIsLost() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        sendKey(user, QEvent::KeyPress, Qt::Key_W);
        WAIT_UNTIL(eyeOf(user).x > 10);
        user.find<QLineEdit>("Filter").setFocus();
        const glm::vec3 stopped = eyeOf(user);
        user.waitForFrame();
        user.waitForFrame();
        QVERIFY(eyeOf(user) == stopped);
    }

    void takesTheKeysWhenPointedAt() {
        const Sandbox home;
        home.write(yardPcs, "drips 100 distance 400 height 150");
        User user(home);
        user.open(yardMap);
        user.type("Drips", "900");
        QEnterEvent enter({}, {}, {});
        QApplication::sendEvent(user.view().renderWindow(), &enter);
        QTest::keyPress(user.window().windowHandle(), Qt::Key_W);
        WAIT_UNTIL(eyeOf(user).x > 10);
        QCOMPARE(user.document().weather().drips, 900);
    }

    void facesTheOpenWhenSentToAPlace() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        // Arriving in the south-west corner while facing it, the view must turn to the open yard.
        user.workspace.view.jumpTo({{0, 0, 64}, 0, 225});
        user.workspace.lookAroundAt({-480, -480, 36});
        QVERIFY(user.workspace.view.camera().yaw > 15 && user.workspace.view.camera().yaw < 75);
    }

    void looksByDragAndMovesByWheel() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        QWindow* renderWindow = user.view().renderWindow();
        QWheelEvent wheel({5, 5}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(renderWindow, &wheel);
        QVERIFY(eyeOf(user).x > 30);
        const auto send = [&](QEvent::Type type, QPointF place) {
            QMouseEvent event(type, place, renderWindow->mapToGlobal(place), Qt::RightButton, Qt::RightButton, {});
            QApplication::sendEvent(renderWindow, &event);
        };
        send(QEvent::MouseButtonPress, {100, 100});
        send(QEvent::MouseMove, {50, 200});
        send(QEvent::MouseButtonRelease, {50, 200});
        send(QEvent::MouseMove, {300, 300});
        QCOMPARE(user.workspace.view.camera().yaw, 10.0F);
        QCOMPARE(user.workspace.view.camera().pitch, 20.0F);
    }

    void walksAtEyeHeight() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        user.workspace.view.standAt({0, 0, 150});
        sendKey(user, QEvent::KeyPress, Qt::Key_G);
        WAIT_UNTIL(std::abs(eyeOf(user).z - 64) < 1);
    }

    void picksWhatIsUnderTheCursor() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        user.choose("Pause");
        user.workspace.view.jumpTo({{0, 0, 64}, -10, 110});
        const QImage before = user.look();
        const QPoint canopy = pixelOf(user, {-256, 256, 192});
        QTest::mouseClick(user.view().renderWindow(), Qt::LeftButton, {}, canopy);
        QCOMPARE(user.workspace.view.switches().selectedEntity.value_or(0), 5U);
        QCOMPARE(user.find<QListView>("Entities").currentIndex().data(), "func_wall");
        QVERIFY(differingPixels(before, user.look()) > 100);
        QTest::mouseClick(user.view().renderWindow(), Qt::LeftButton, {}, pixelOf(user, {0, 512, 64}));
        QVERIFY(!user.workspace.view.switches().selectedEntity);
    }

    void fillsTheViewWithThePicture_data() { addRenderers(); }
    void fillsTheViewWithThePicture() {
        QFETCH(bool, isSoftware);
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        if (isSoftware) {
            user.choose("Software renderer");
        }
        user.choose("Pause");
        user.workspace.view.jumpTo({{0, 0, 64}, 0, 0});
        const QImage onScreen = user.look();
        QCOMPARE(user.view().isSoftware(), isSoftware);
        QCOMPARE(onScreen.size(), user.view().size() * qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
        const Output output =
            home.shell(QString("squall render %1 -o cli.png --camera 0,0,64,0,0 --size %2x%3 --renderer %4")
                           .arg(yardMap)
                           .arg(onScreen.width())
                           .arg(onScreen.height())
                           .arg(isSoftware ? "soft" : "gl"));
        QCOMPARE(output.status, 0);
        // A few pixels may differ: the pools ripple with time, and a window's rows are filled in the opposite order.
        QVERIFY(differingPixels(onScreen, QImage(home.path("cli.png"))) < onScreen.width() * onScreen.height() / 20);

        user.choose("Screenshot");
        QCOMPARE(differingPixels(QImage(home.path("yard-0001.png")), onScreen), 0);
    }

    void followsABrushEntityThatMoves() {
        const Sandbox home;
        home.write(yardPcs, "drips 2000 distance 400 height 500");
        User user(home);
        user.open(yardMap);
        user.choose("Pause");
        app::Playback& playback = user.workspace.playback;
        // The canopy goes from x -384...-128, y 128...384 to the middle of the yard, over the camera.
        user.workspace.view.jumpTo({{0, 0, 64}, -89, 0});
        const QImage sky = user.look();
        playback.moveBrushEntity(0, {.origin = {256, -256, 0}});
        QVERIFY(differingPixels(sky, user.look()) > sky.width() * sky.height() / 4);

        QTest::mouseClick(user.view().renderWindow(), Qt::LeftButton, {}, pixelOf(user, {0, 0, 192}));
        QCOMPARE(user.workspace.view.switches().selectedEntity.value_or(0), 5U);
        const auto dripsUnderIt = [&] {
            return std::ranges::count_if(playback.simulation().drips(), [](const weather::Drip& drip) {
                return std::abs(drip.position.x) < 120 && std::abs(drip.position.y) < 120 && drip.position.z < 190;
            });
        };
        QVERIFY(dripsUnderIt() > 10);
        playback.setPaused(false);
        playback.advance(1, {0, 0, 36});
        QCOMPARE(dripsUnderIt(), 0);
    }

    void survivesDocksFloatedTenTimes_data() { addRenderers(); }
    void survivesDocksFloatedTenTimes() {
        QFETCH(bool, isSoftware);
        const Sandbox home;
        User user(home);
        user.workspace.preferences.change([&](auto& values) { values.prefersSoftware = isSoftware; });
        user.open(yardMap);
        user.choose("Pause");
        for (int i = 0; i < 10; ++i) {
            for (const bool isFloating : {true, false}) {
                for (QDockWidget* dock : user.window().findChildren<QDockWidget*>()) {
                    dock->setFloating(isFloating);
                }
                user.waitForFrame();
            }
        }
        QVERIFY(comesToRest(user));
        const QImage onScreen = user.look();
        QCOMPARE(differingPixels(onScreen, user.view().capture()), 0);
        QVERIFY(qGray(onScreen.pixel(onScreen.width() / 4, onScreen.height() / 2)) > 10);
    }

    void dragsTheSpawnPlaneAsOneEdit() {
        const Sandbox home;
        home.write(yardPcs, "drips 100 distance 400 height 150");
        User user(home);
        user.open(yardMap);
        user.choose("Spawn plane");
        QWindow* renderWindow = user.view().renderWindow();
        QTest::mousePress(renderWindow, Qt::LeftButton, {}, pixelOf(user, {300, 0, 150}));
        QTest::mouseMove(renderWindow, pixelOf(user, {300, 0, 170}));
        QTest::mouseMove(renderWindow, pixelOf(user, {300, 0, 200}));
        QTest::mouseRelease(renderWindow, Qt::LeftButton, {}, pixelOf(user, {300, 0, 200}));
        QVERIFY(std::abs(user.document().weather().height - 200) < 4);
        user.press(Qt::Key_Z);
        QCOMPARE(user.document().weather().height, 150.0F);
    }

    void filtersEntitiesAndGoesToOne() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        user.type("Filter", "INFO_LAND");
        auto& list = user.find<QListView>("Entities");
        QCOMPARE(list.model()->rowCount(), 1);
        list.setCurrentIndex(list.model()->index(0, 0));
        user.press(Qt::Key_U);
        QVERIFY(glm::distance(eyeOf(user), {1152, 576, 32}) < 200);
    }

    void drawsOnlyWhileSomethingMovesOnScreen() {
        const Sandbox home;
        home.write(yardPcs, "drips 0 distance 400 height 100");
        User user(home);
        user.open(yardMap);
        user.workspace.view.standAt({1152, 576, 36});
        QVERIFY(comesToRest(user));
        user.type("Drips", "900\n");
        const QSignalSpy frames(&user.view(), &app::MapView::frameDrawn);
        WAIT_UNTIL(frames.size() > 10);
        user.window().hide();
        QVERIFY(comesToRest(user));
    }

    void remembersTheLayout() {
        const Sandbox home;
        {
            User user(home);
            user.window().findChild<QDockWidget*>("entities")->close();
            QVERIFY(user.window().close());
        }
        const User user(home);
        QVERIFY(user.window().findChild<QDockWidget*>("entities")->isHidden());
    }

    void servesASmallScreenAndTheKeyboard_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("fileMenu");
        QTest::newRow("English") << "English" << "&File";
        QTest::newRow("Russian") << "Русский" << "&Файл";
    }
    void servesASmallScreenAndTheKeyboard() {
        QFETCH(QString, language);
        QFETCH(QString, fileMenu);
        const Sandbox home;
        home.writeYard(yardMap, QByteArray(settingsEntity) + stormEntity);
        User user(home);
        user.open(yardMap);
        user.type("Drips", "900\n");
        user.expect([&](QDialog& dialog) {
            user.pick("Language", language);
            user.pick("Colours", "Dark");
            dialog.reject();
        });
        const QPointer<QWidget> first = &user.window();
        user.choose("Settings…");
        WAIT_UNTIL(first.isNull());
        QVERIFY(QApplication::palette().color(QPalette::Window).lightness() < 100);
        user.waitForLoad();
        QCOMPARE(user.window().menuWidget()->actions().front()->text(), fileMenu);
        QVERIFY(user.document().weather().drips == 900 && user.window().isWindowModified());

        // The room that a title bar and a task bar leave on a screen of 1366 by 768.
        user.window().resize(1366, 690);
        user.waitForFrame();
        WAIT_UNTIL_EQUAL(user.window().size(), QSize(1366, 690));
        user.settle();
        const auto* panel = user.window().findChild<QDockWidget*>("weather")->findChild<QScrollArea*>();
        QCOMPARE(panel->verticalScrollBar()->maximum(), 0);
        QVERIFY(panel->widget()->width() <= panel->viewport()->width());

        int controls = 0;
        for (const QWidget* widget : user.window().findChildren<QWidget*>()) {
            const bool isOurs = widget->objectName().isEmpty() &&
                                !widget->parentWidget()->inherits("QAbstractSpinBox") &&
                                !widget->parentWidget()->inherits("QLineEdit");
            const bool isInPanel = widget->window() == &user.window() && widget->parentWidget() != &user.window() &&
                                   !widget->parentWidget()->inherits("QTabBar") &&
                                   !widget->parentWidget()->inherits("QToolBar");
            const bool isControl = widget->inherits("QAbstractButton") || widget->inherits("QSlider") ||
                                   widget->inherits("QAbstractSpinBox") || widget->inherits("QComboBox") ||
                                   widget->inherits("QLineEdit");
            if (isOurs && isInPanel && isControl) {
                QVERIFY2(!widget->accessibleName().isEmpty() && !widget->toolTip().isEmpty(),
                         widget->metaObject()->className());
                QVERIFY(widget->inherits("QRadioButton") || (widget->focusPolicy() & Qt::TabFocus) != 0);
                ++controls;
            }
        }
        QVERIFY(controls > 40);
    }
};

QTEST_MAIN(MapViewTest)
#include "MapViewTest.moc"
