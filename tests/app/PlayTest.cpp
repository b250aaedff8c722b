#include "tests/app/User.h"
#include "tests/support/EntityText.h"
#include "tests/support/Pictures.h"

#include <QApplication>
#include <QDockWidget>
#include <QJsonArray>
#include <QTest>
#include <QTreeWidget>

#include <algorithm>

using namespace squall;
using namespace squall::test;

namespace {

/// The yard's canopy as a door over the middle of the yard. It slides 256 units along -x in one second.
constexpr const char* roof = "func_door model=*1 origin=256,-256,0 targetname=roof angles=0,180,0 speed=256 wait=-1";
/// The index of the first entity that is added to the yard.
constexpr std::uint32_t firstAdded = 10;
const viewer::Camera start{{0, 0, 64}, 0, 0};

void open(const Sandbox& home, User& user, const QByteArray& entities) {
    home.writeYard(yardMap, entities);
    user.open(yardMap);
    user.settle();
    user.workspace.view.jumpTo(start);
}

/// Lets time pass for the map alone, with the player where the camera is.
void pass(User& user, double seconds) {
    user.workspace.playback.advance(seconds, user.workspace.view.camera().playerOrigin());
}

QStringList logOf(const User& user) {
    const auto& list = *user.panel("log").findChild<QTreeWidget*>();
    QStringList lines;
    for (int row = 0; row < list.topLevelItemCount(); ++row) {
        lines << list.topLevelItem(row)->text(1);
    }
    return lines;
}

float roofX(const User& user) {
    return user.workspace.playback.entities().brushes.back().pose.origin.x;
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void walksIntoATriggerAndSeesTheRainFadeIn() {
        const Sandbox home;
        User user(home);
        open(home, user, QByteArray(settingsEntity) + stormEntity);
        app::Playback& playback = user.workspace.playback;
        const viewer::Camera upwards{start.eye, -45, 0};
        user.choose("Walk");
        user.click("Play");
        user.workspace.view.jumpTo(upwards);
        user.waitForFrame();
        QVERIFY(playback.client().rain.drips().empty());
        const QImage dry = user.look();

        user.sendKey(QEvent::KeyPress, Qt::Key_W);
        WAIT_UNTIL(user.workspace.view.camera().eye.x > 440);
        user.sendKey(QEvent::KeyRelease, Qt::Key_W);
        user.workspace.view.jumpTo(upwards);
        playback.setSpeed(10);
        WAIT_UNTIL_EQUAL(playback.weather().drips, 1505);

        // A fade of 10 s takes 9 steps, each of an even share of what is left.
        QList<int> rates;
        for (const weather::Message& message : playback.server()->messages()) {
            rates << message.weather.drips;
        }
        QCOMPARE(rates, (QList{0, 167, 334, 501, 668, 835, 1002, 1169, 1337, 1505}));
        WAIT_UNTIL(playback.client().rain.drips().size() > 500);
        user.choose("Pause");
        QVERIFY(differingPixels(dry, user.look(), 2) > 1000);
        user.showPanel("log");
        WAIT_UNTIL_EQUAL(logOf(user), (QStringList{"The player touches trigger_once *3.",
                                                   "trigger_once *3 fires the modifier “storm”."}));
    }

    void keepsTheClockRunningWhileItIsDry() {
        const Sandbox home;
        User user(home);
        open(home, user, settingsEntity + entityText({"trigger_auto target=storm delay=0.5"}) + stormEntity);
        // Nothing in this view moves by itself.
        user.workspace.view.jumpTo({{1152, 576, 64}, 0, 90});
        user.choose("Play");
        WAIT_UNTIL(user.workspace.playback.weather().drips > 0);
    }

    void letsTheRainInWhenTheRoofSlidesOpen() {
        const Sandbox home;
        home.write(yardPcs, "drips 2000 distance 400 height 500");
        User user(home);
        open(home, user, entityText({roof}));
        const app::Playback& playback = user.workspace.playback;
        const auto dripsUnderIt = [&] {
            return std::ranges::count_if(playback.client().rain.drips(), [](const weather::Drip& drip) {
                return std::abs(drip.position.x) < 120 && std::abs(drip.position.y) < 120 && drip.position.z < 190;
            });
        };
        user.workspace.view.jumpTo({start.eye, -89, 0});
        user.waitForFrame();
        QTest::mouseClick(user.view().renderWindow(), Qt::LeftButton, {}, user.pixelOf({0, 0, 192}));
        QCOMPARE(user.workspace.view.switches().selectedEntity.value_or(0), firstAdded);
        QCOMPARE(dripsUnderIt(), 0);

        user.click("Fire");
        pass(user, 1.5);
        pass(user, 1);
        QCOMPARE(roofX(user), 0.0F);
        QVERIFY(dripsUnderIt() > 10);

        user.click("Stop");
        pass(user, 0);
        QCOMPARE(roofX(user), 256.0F);
        QCOMPARE(dripsUnderIt(), 0);
    }

    void usesAButtonWithTheKeyThatOtherwiseGoesUp() {
        const Sandbox home;
        User user(home);
        open(home, user, entityText({"func_button model=*1 origin=424,-256,-132 target=roof spawnflags=1", roof}));
        user.choose("Play");
        user.waitForFrame();
        QCOMPARE(user.view().labels().hint(), "Press E to use func_button");
        user.sendKey(QEvent::KeyPress, Qt::Key_E);
        WAIT_UNTIL_EQUAL(roofX(user), 0.0F);
        user.sendKey(QEvent::KeyRelease, Qt::Key_E);
        QCOMPARE(user.workspace.view.camera().eye.z, 64.0F);

        user.workspace.view.jumpTo({start.eye, 0, 180});
        user.sendKey(QEvent::KeyPress, Qt::Key_E);
        WAIT_UNTIL(user.workspace.view.camera().eye.z > 70);
    }

    void goesOnPlayingWhileTheWeatherIsEdited() {
        const Sandbox home;
        User user(home);
        open(home, user,
             QByteArray(settingsEntity) + stormEntity +
                 entityText({"trigger_auto target=storm", "trigger_auto target=roof", roof}));
        user.choose("Play");
        pass(user, 12);
        user.type("Drips", "700\n");
        QVERIFY(user.workspace.playback.time() >= 12);
        QCOMPARE(user.workspace.playback.weather().drips, 700);
        QCOMPARE(roofX(user), 0.0F);
    }

    void playsOnAfterALevelChange() {
        const Sandbox home;
        home.writeYard("yard/maps/yard2.bsp", settingsEntity);
        User user(home);
        open(home, user, QByteArray(settingsEntity) + stormEntity + entityText({"trigger_auto target=storm"}));
        user.choose("Play");
        pass(user, 12);
        user.workspace.view.jumpTo({{1210, 576, 64}, 0, 0});
        WAIT_UNTIL(user.shows("change to the map “yard2”"));
        user.click("Follow level change");
        user.waitForLoad();
        QVERIFY(user.document().opened()->name() == "yard2");
        QVERIFY(user.workspace.playback.isPlaying());
        QCOMPARE(user.workspace.playback.weather().drips, 1505);
    }

    void logsWhatIsNotPlayedAndWhatRunsAway() {
        const Sandbox home;
        User user(home);
        open(home, user,
             entityText({"trigger_auto target=<b>", "mod_gadget targetname=<b>", "trigger_auto target=a",
                         "trigger_relay targetname=a target=b", "trigger_relay targetname=b target=a"}));
        user.choose("Play");
        WAIT_UNTIL(user.shows("Squall has broken the loop"));
        WAIT_UNTIL(logOf(user).contains("Squall does not play mod_gadget “<b>”."));
        QVERIFY(logOf(user).size() < 12);
        user.choose("Stop");
        QVERIFY(!user.shows("Squall has broken the loop"));
    }

    void logsRepeatsAndNamesakesOnOneLine() {
        const Sandbox home;
        User user(home);
        open(home, user,
             entityText({"trigger_auto target=twice", "multi_manager targetname=twice lamp=1 lamp#1=2",
                         "light targetname=lamp style=32", "light targetname=lamp style=32"}));
        user.choose("Play");
        pass(user, 3);
        WAIT_UNTIL_EQUAL(logOf(user), (QStringList{"trigger_auto fires multi_manager “twice”.",
                                                   "multi_manager “twice” fires light “lamp”.  ×2"}));
    }

    void bringsAStormToTheDemo() {
        const auto weatherWith = [](const QString& options) {
            return Sandbox().run("squall simulate --json " + options).json().value("weather")["drips"].toInt();
        };
        QCOMPARE(weatherWith(""), 2400);
        QCOMPARE(weatherWith("--play"), 2400);
        QCOMPARE(weatherWith("--play --at -176,-228,36"), 3950);
    }

    void showsABoxForAMissingModelUntilModelsAreSwitchedOff() {
        const Sandbox home;
        User user(home);
        open(home, user, entityText({"cycler_sprite model=models/absent.mdl origin=100,0,52"}));
        user.choose("Pause");
        const QImage withBox = user.look();
        user.choose("Models");
        QVERIFY(differingPixels(withBox, user.look()) > 1000);
        QVERIFY(home.run("squall info --json yard/maps/yard.bsp")
                    .json()
                    .value("missing")
                    .toArray()
                    .contains("models/absent.mdl"));
    }

    void simulatesWhatTheMapFires() {
        const Sandbox home;
        home.writeYard(yardMap, QByteArray(settingsEntity) + stormEntity + entityText({roof}));
        const QString simulate = "squall simulate yard/maps/yard.bsp --json --at 464,0,36 --seconds 3.5 ";
        const QJsonObject unplayed = home.run(simulate).json();
        QVERIFY(unplayed["weather"]["drips"] == 0 && !unplayed.contains("fired") && !unplayed.contains("movers"));

        const Output output = home.run(simulate + "--play --trigger roof@3 --trigger nobody@1");
        QCOMPARE(output.err, "squall: Nothing has the name “nobody”.\n");
        const QJsonObject json = output.json();
        QCOMPARE(json["fired"].toArray().size(), 1);
        QCOMPARE(json["fired"][0]["name"].toString(), "storm");
        QVERIFY(json["fired"][0]["time"].toDouble() < 0.05);
        QCOMPARE(json["weather"]["drips"].toInt(), 501);
        const QJsonValue mover = json["movers"].toArray().last();
        QCOMPARE(mover["entity"].toInt(), 12);
        QVERIFY(std::abs(mover["origin"][0].toDouble() - 128) < 256 * 0.03);
        QCOMPARE(mover["angles"].toArray(), (QJsonArray{0, 0, 0}));
    }

    void rendersTheMapAsItHasPlayed() {
        const Sandbox home;
        home.writeYard(yardMap, entityText({roof, "trigger_auto target=roof delay=1"}));
        const auto picture = [&](const QString& options) {
            home.run("squall render yard/maps/yard.bsp --camera 0,0,64,-89,0 --fov 40 --size 64x48 --renderer soft "
                     "-o a.png " +
                     options);
            return QImage(home.path("a.png"));
        };
        const QImage shut = picture("--seconds 3");
        QCOMPARE(differingPixels(shut, picture("--play --seconds 0")), 0);
        QCOMPARE(differingPixels(shut, picture("--play --seconds 3")), 64 * 48);
        QCOMPARE(differingPixels(picture("--play --seconds 3"), picture("--play --seconds 1 --trigger roof@0")), 0);
    }
};

QTEST_MAIN(PlayTest)
#include "PlayTest.moc"
