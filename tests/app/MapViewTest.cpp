#include "tests/app/User.h"
#include "tests/support/Systems.h"
#include "viewer/gl/GlObject.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QMenu>
#include <QPointer>
#include <QSignalSpy>
#include <QTest>
#include <QTreeView>

using namespace squall;
using namespace squall::test;

class MapViewTest : public QObject {
    Q_OBJECT

    /// X11 and Wayland add 8 to the keyboard's own code.
    static constexpr quint32 scanCodeOfW = isWindows ? 17 : 25;

    static glm::vec3 eyeOf(const User& user) { return user.workspace.view.camera().eye; }

    static void dragWith(const User& user, Qt::MouseButton button, QPointF from, QPointF to) {
        QWindow* renderWindow = user.view().renderWindow();
        for (const auto& [type, place] :
             {std::pair(QEvent::MouseButtonPress, from), {QEvent::MouseMove, to}, {QEvent::MouseButtonRelease, to}}) {
            QMouseEvent event(type, place, renderWindow->mapToGlobal(place), button, button, {});
            QApplication::sendEvent(renderWindow, &event);
        }
    }

    static QColor colourAt(const User& user, glm::vec3 point) { return user.look().pixelColor(user.pixelOf(point)); }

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
        user.sendKey(QEvent::KeyPress, key, scanCode);
        user.sendKey(QEvent::KeyRelease, key, scanCode, true);
        WAIT_UNTIL(eyeOf(user).x > 30);
        user.sendKey(QEvent::KeyRelease, key, scanCode);
        const glm::vec3 stopped = eyeOf(user);
        user.waitForFrame();
        user.waitForFrame();
        QVERIFY(eyeOf(user) == stopped && std::abs(stopped.y) < 1);
    }

    void letsGoOfKeysWhenTheFocusIsLost() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        user.sendKey(QEvent::KeyPress, Qt::Key_W);
        WAIT_UNTIL(eyeOf(user).x > 10);
        user.find<QComboBox>("Mod").setFocus();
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
        user.type("Drips", "900\n");
        user.pointAtView();
        QTest::keyPress(user.window().windowHandle(), Qt::Key_W);
        WAIT_UNTIL(eyeOf(user).x > 10);
        QCOMPARE(user.document().weather().drips, 900);
    }

    void leavesTheKeysToAFieldThatIsBeingEdited() {
        const Sandbox home;
        home.writeYard(yardMap, QByteArray(settingsEntity) + stormEntity);
        User user(home);
        user.open(yardMap);
        const auto typeOn = [&](std::string_view letters) {
            for (const char letter : letters) {
                QTest::keyClick(user.window().windowHandle(), letter);
            }
        };
        user.type("Name", "sn");
        user.pointAtView();
        typeOn("owfall\r");
        QVERIFY(user.document().selectedModifier()->name == "snowfall");
        QVERIFY(!user.workspace.view.switches().hasFlashlight);
        typeOn("f");
        QVERIFY(user.workspace.view.switches().hasFlashlight);

        user.type("Drips", "7");
        user.press(Qt::Key_Escape, {});
        QVERIFY(user.view().hasFocus());
        QCOMPARE(user.document().weather().drips, 1505);
    }

    void facesTheOpenWhenSentToAPlace() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        // Arriving in the south-west corner while facing it, the view must turn to the open yard.
        user.workspace.view.jumpTo({{0, 0, 64}, 0, 225});
        user.workspace.navigator.lookAroundAt({-480, -480, 36});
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
        dragWith(user, Qt::RightButton, {100, 100}, {50, 200});
        QTest::mouseMove(renderWindow, {300, 300});
        QCOMPARE(user.workspace.view.camera().yaw, 10.0F);
        QCOMPARE(user.workspace.view.camera().pitch, 20.0F);
        QVERIFY(QApplication::activePopupWidget() == nullptr);

        user.workspace.preferences.change([](auto& values) {
            values.mouseSpeed = 2;
            values.invertsMouse = true;
        });
        dragWith(user, Qt::RightButton, {100, 100}, {50, 200});
        QCOMPARE(user.workspace.view.camera().yaw, 30.0F);
        QCOMPARE(user.workspace.view.camera().pitch, -20.0F);
    }

    void walksAtEyeHeight() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        user.workspace.view.jumpTo({{0, 0, 178}});
        user.sendKey(QEvent::KeyPress, Qt::Key_G);
        WAIT_UNTIL(std::abs(eyeOf(user).z - 64) < 1);
    }

    void picksWhatIsUnderTheCursor() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        user.choose("Pause");
        user.showPanel("entities");
        user.workspace.view.jumpTo({{0, 0, 64}, -10, 110});
        const QImage before = user.look();
        const QPoint canopy = user.pixelOf({-256, 256, 192});
        QTest::mouseClick(user.view().renderWindow(), Qt::LeftButton, {}, canopy);
        QCOMPARE(user.workspace.view.switches().selectedEntity.value_or(0), 5U);
        QCOMPARE(user.find<QTreeView>("Entities").currentIndex().parent().data(), "func_wall");
        QVERIFY(differingPixels(before, user.look()) > 100);
        QTest::mouseClick(user.view().renderWindow(), Qt::LeftButton, {}, user.pixelOf({0, 512, 64}));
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
            home.run(QString("squall render %1 -o cli.png --camera 0,0,64,0,0 --size %2x%3 --renderer %4")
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

    void takesThePictureOfTheSettings() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        user.choose("Pause");
        user.workspace.view.jumpTo({{0, 0, 64}, 0, 0});
        const auto lookWith = [&](const QString& choice) {
            user.expect([&](QDialog& dialog) {
                user.pick("Picture", choice);
                dialog.reject();
            });
            user.choose("Settings…");
            // Wine paints a new child window's background over its first frames.
            user.waitForFrame();
            QImage drawn = user.view().capture();
            User::waitUntil([&] { return differingPixels(user.look(), drawn) == 0; }, "the new picture");
            return drawn;
        };
        const QImage smooth = lookWith("Smooth");
        QCOMPARE(app::Preferences().values().quality, "smooth");
        QVERIFY(!user.view().isSoftware() && !user.view().driverName().isEmpty());
        const QImage fast = lookWith("Fast");
        const int pixels = fast.width() * fast.height();
        QVERIFY(differingPixels(smooth, fast) > pixels / 10 && differingPixels(smooth, fast, 60) < pixels / 50);
    }

    void drawsOnAfterTheDriverLosesItsObjects() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        user.choose("Pause");
        const QImage before = user.look();
        for (int loss = 0; loss < 2; ++loss) {
            const QPointer<QWindow> first = user.view().renderWindow();
            viewer::Gl& gl = viewer::currentGl();
            gl.glUseProgram(0);
            for (GLuint name = 1; name < 500; ++name) {
                gl.glDeleteProgram(name);
            }
            user.choose("Flashlight");
            user.waitForFrame();
            user.choose("Flashlight");
            WAIT_UNTIL(differingPixels(user.look(), before) == 0);
            QVERIFY(first.isNull() && !user.view().isSoftware());
        }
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
        QTest::mousePress(renderWindow, Qt::LeftButton, {}, user.pixelOf({300, 0, 150}));
        QTest::mouseMove(renderWindow, user.pixelOf({300, 0, 170}));
        QTest::mouseMove(renderWindow, user.pixelOf({300, 0, 200}));
        QTest::mouseRelease(renderWindow, Qt::LeftButton, {}, user.pixelOf({300, 0, 200}));
        QVERIFY(std::abs(user.document().weather().height - 200) < 4);
        user.press(Qt::Key_Z);
        QCOMPARE(user.document().weather().height, 150.0F);
    }

    void labelsAWallAndOffersItsMenu_data() { addRenderers(); }
    void labelsAWallAndOffersItsMenu() {
        QFETCH(bool, isSoftware);
        const Sandbox home;
        User user(home);
        user.workspace.preferences.change([&](auto& values) { values.prefersSoftware = isSoftware; });
        user.open(yardMap);
        user.choose("Pause");
        user.workspace.view.jumpTo({{0, 0, 64}, 0, 90});
        const QRect corner(12, 12, 100, 80);
        const QImage before = user.look().copy(corner);
        const QPoint floor = user.pixelOf({0, 200, 0});
        QTest::mouseClick(user.view().renderWindow(), Qt::LeftButton, {}, floor);
        QVERIFY(differingPixels(before, user.look().copy(corner)) > 6000);
        QCOMPARE(differingPixels(before, user.view().capture().copy(corner)), 0);
        const bsp::Face& face = user.document().map().faces.at(user.workspace.view.switches().selectedFace.value());
        QVERIFY(face.plane.normal == glm::vec3(0, 0, 1) && face.plane.distance == 0);

        dragWith(user, Qt::RightButton, floor, floor);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        user.choose("Copy the texture's name");
        QCOMPARE(QApplication::clipboard()->text(), shown(user.document().map().textures[face.texture].name));
        user.choose("Stand here");
        menu->close();
        QVERIFY(glm::distance(eyeOf(user), {0, 200, 64}) < 8);
    }

    void drawsALineFromTheTriggerToItsTarget() {
        const Sandbox home;
        home.writeYard(yardMap, QByteArray(settingsEntity) + stormEntity);
        User user(home);
        user.open(yardMap);
        const std::vector<bsp::Entity>& entities = user.document().map().entities();
        const auto trigger = std::ranges::find(entities, "trigger_once", &bsp::Entity::className);
        user.workspace.view.jumpTo({{-400, 0, 200}, -10, 0});
        for (const std::ptrdiff_t end : {trigger - entities.begin(), std::ssize(entities) - 1}) {
            user.workspace.view.select(end);
            user.waitForFrame();
            QCOMPARE(user.view().labels().targetLines().size(), 1U);
            QVERIFY(user.view().labels().targetLines().front().to == glm::vec3(0, 0, 400));
            const QPoint name = user.pixelOf({0, 0, 400});
            user.waitForFrame();
            QVERIFY(std::ranges::any_of(user.view().labels().labels(), [&](const app::ViewLabel& label) {
                return (QRect(label.place, label.image.size()).center() - name).manhattanLength() < 40;
            }));
        }
    }

    void cutsTheRoofsOffInTheTopView_data() { addRenderers(); }
    void cutsTheRoofsOffInTheTopView() {
        QFETCH(bool, isSoftware);
        const Sandbox home;
        home.write(yardPcs, drizzle);
        User user(home);
        user.workspace.preferences.change([&](auto& values) { values.prefersSoftware = isSoftware; });
        user.open(yardMap);
        user.click("Top");
        user.choose("Pause");
        QVERIFY(user.reads("Sheltered"));
        QCOMPARE(colourAt(user, eyeOf(user)), QColor(Qt::white));
        const QColor wet = colourAt(user, {100, -100, 0});
        QVERIFY(wet.blue() > wet.red() + 40);
        QVERIFY(colourAt(user, {1100, 600, 0}) != QColor(Qt::black));
        QCOMPARE(colourAt(user, {900, -300, 0}), QColor(Qt::black));

        // The canopy is at a height of 192, and can be clicked only while the cut is above it.
        user.type("Cut at", "100\n");
        const QColor underCanopy = colourAt(user, {-256, 256, 0});
        QTest::mouseClick(user.view().renderWindow(), Qt::LeftButton, {}, user.pixelOf({-256, 256, 0}));
        QVERIFY(!user.workspace.view.switches().selectedEntity);
        user.type("Cut at", "400\n");
        QVERIFY(colourAt(user, {-256, 256, 0}) != underCanopy);
        QTest::mouseClick(user.view().renderWindow(), Qt::LeftButton, {}, user.pixelOf({-256, 256, 0}));
        QCOMPARE(user.workspace.view.switches().selectedEntity.value_or(0), 5U);
    }

    void pansAndZoomsTheTopViewAndGoesDown() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        user.settle();
        user.sendKey(QEvent::KeyPress, Qt::Key_T);
        user.waitForFrame();
        const glm::vec3 place(100, -100, 0);
        const QPoint start = user.pixelOf(place);
        dragWith(user, Qt::LeftButton, {50, 50}, {80, 30});
        const QPoint moved = user.pixelOf(place);
        QVERIFY((moved - start - QPoint(30, -20)).manhattanLength() <= 2);
        const int before = user.pixelOf(place + glm::vec3(200, 0, 0)).x() - moved.x();
        QWheelEvent wheel(moved, {}, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(user.view().renderWindow(), &wheel);
        QVERIFY((user.pixelOf(place) - moved).manhattanLength() <= 2);
        QVERIFY(user.pixelOf(place + glm::vec3(200, 0, 0)).x() - moved.x() > before * 3 / 2);

        QTest::mouseDClick(user.view().renderWindow(), Qt::LeftButton, {}, moved);
        QVERIFY(!user.workspace.view.isTop() && !user.workspace.view.switches().showsCoverage);
        QVERIFY(glm::distance(eyeOf(user), {100, -100, 64}) < 8);
        user.click("Back");
        QVERIFY(user.workspace.view.isTop());
    }

    void keepsBookmarksWithTheMap() {
        const Sandbox home;
        const viewer::Camera kept{{100, 200, 64}, 10, 45};
        {
            User user(home);
            user.open(yardMap);
            user.workspace.view.jumpTo(kept);
            user.press(Qt::Key_3);
            user.workspace.view.jumpTo({{0, 0, 64}});
            QVERIFY(user.window().close());
        }
        User user(home);
        user.open(yardMap);
        user.sendKey(QEvent::KeyPress, Qt::Key_2);
        QVERIFY(user.workspace.view.camera() != kept);
        user.sendKey(QEvent::KeyPress, Qt::Key_3);
        QVERIFY(user.workspace.view.camera() == kept);
        user.open({});
        QVERIFY(user.workspace.navigator.bookmarks().empty());
    }

    void hintsAtMovingUntilTheUserHasMoved() {
        const Sandbox home;
        for (const bool isFirstStart : {true, false}) {
            User user(home);
            user.view().offerHint();
            user.open(yardMap);
            QCOMPARE(user.view().labels().hint().contains("W A S D"), isFirstStart);
            user.sendKey(QEvent::KeyPress, Qt::Key_W);
            user.waitForFrame();
            QVERIFY(user.view().labels().labels().empty());
        }
    }

    void drawsOnlyWhileSomethingMovesOnScreen() {
        const Sandbox home;
        home.write(yardPcs, "drips 0 distance 400 height 100");
        User user(home);
        user.open(yardMap);
        user.workspace.view.jumpTo({{1152, 576, 64}});
        QVERIFY(comesToRest(user));
        user.type("Drips", "900\n");
        const QSignalSpy frames(&user.view(), &app::MapView::frameDrawn);
        WAIT_UNTIL(frames.size() > 10);
        user.window().hide();
        QVERIFY(comesToRest(user));
    }
};

QTEST_MAIN(MapViewTest)
#include "MapViewTest.moc"
