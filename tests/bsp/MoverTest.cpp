#include "bsp/Trace.h"
#include "bsp/disk/EntityLump.h"
#include "tests/bsp/MapParts.h"
#include "tests/bsp/MapQueries.h"
#include "tests/bsp/PlayedMap.h"
#include "tests/support/TestPaths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <cmath>

using namespace squall;
using namespace squall::bsp;
using namespace squall::test;

namespace {

/// A reference case's map with its entities added, and a listener for each modifier among them.
PlayedMap playedFrom(const QJsonObject& recording) {
    const std::string bytes = sharedBytes("maps/" + recording["map"].toString().toStdString());
    const std::string added = recording["added"].toString().toStdString();
    LogicSetup setup;
    for (const Entity& entity : parseEntities(added).entities) {
        if (entity.className() == "rain_modify") {
            setup.listeners.emplace_back(entity.value("targetname"));
        }
    }
    const std::string entities = std::string(readEntityLump("map", bytes)) + added;
    return PlayedMap(loadMapFromBytes("map", replaceEntityLump("map", bytes, entities), GameFiles()).map, setup);
}

/// The least time by which our motion is off the engine's pose, looking 0.05 s to each side; 1 if it never meets it.
double timeOffPose(PlayedMap& play, std::uint32_t entity, const QJsonValue& pose) {
    double least = 1;
    for (int step = -5; step <= 5; ++step) {
        play.runTo(pose["time"].toDouble() + step * 0.01);
        for (const MoverPlace& place : play.logic.movers()) {
            if (place.entity == entity && glm::distance(place.origin, vectorOf(pose["origin"])) < 1 &&
                glm::distance(place.angles, vectorOf(pose["angles"])) < 1) {
                least = std::min(least, std::abs(step) * 0.01);
            }
        }
    }
    return least;
}

} // namespace

/// The yard's model *1 is x -384 to -128, y 128 to 384, z 192 to 200, and *3 is x 448 to 480, y -64 to 64, z 0 to 128.
class MoverTest : public QObject {
    Q_OBJECT

private slots:
    void moves_data() {
        QTest::addColumn<QStringList>("entities");
        // Each step is "TIME fire NAME", "TIME walk X Y Z", "TIME origin X Y Z", "TIME angles P Y R" or
        // "TIME heard FIRINGS". Places are the first mover's.
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("fixture");
        doorRows();
        liftRows();
        trainRows();
        rotorRows();
        quakeRows();
    }

    void moves() {
        QFETCH(QStringList, entities);
        QFETCH(QString, steps);
        QFETCH(QString, fixture);
        PlayedMap play(entities, qPrintable(fixture));
        for (const QString& step : steps.split("; ")) {
            const QStringList words = step.split(' ');
            const double time = words[0].toDouble();
            const QString start = words[0] + ' ' + words[1] + ' ';
            if (words[1] == "fire") {
                play.fireAt(time, qPrintable(words[2]));
            } else if (words[1] == "walk") {
                play.moveAt(time, {words[2].toFloat(), words[3].toFloat(), words[4].toFloat()});
            } else if (words[1] == "heard") {
                QCOMPARE(start + play.heardBy(time), step);
            } else {
                const MoverPlace place = play.firstMoverAt(time);
                QCOMPARE(start + text(words[1] == "origin" ? place.origin : place.angles), step);
            }
        }
    }

    void tracesFindADoorWhereItIs() {
        PlayedMap play(
            {"func_door model=*1 targetname=go speed=256 wait=-1", "func_wall model=*3", "momentary_door model=*3"});
        const auto isRoofed = [&] {
            return traceBrushEntity(*play.map, play.states, 0, {-256, 256, 500}, {-256, 256, 0}).hit();
        };
        play.fireAt(1, "go");
        QVERIFY(isRoofed() && !play.logic.takeBrushChange());
        play.runTo(3);
        QVERIFY(!isRoofed() && play.logic.takeBrushChange());
        play.runTo(4);
        QVERIFY(!play.logic.takeBrushChange());
        QCOMPARE(play.logic.movers().size(), 2U);
    }

    void carriesSprites() {
        PlayedMap play(
            {"func_rotating model=*1 targetname=fan speed=90", "env_sprite model=a.spr movewith=fan origin=10,0,5"});
        play.fireAt(1, "fan");
        play.runTo(2);
        QCOMPARE(text(play.states.sprites[0].origin), "0 10 5");
    }

    void sendsOnlyAToggledTrainOnFromANegativeWait() {
        for (const int flags : {0, 2}) {
            PlayedMap play({QString("func_train model=*1 targetname=go target=p spawnflags=%1").arg(flags),
                            "path_corner targetname=p target=q",
                            "path_corner targetname=q target=r origin=100,0,0 wait=-1",
                            "path_corner targetname=r origin=200,0,0 pathtarget=a"},
                           quake2Yard);
            play.fireAt(1, "go");
            play.fireAt(5, "go");
            QCOMPARE(play.heardBy(9), flags == 2 ? "a@6" : "");
        }
    }

    void agreesWithTheEngine_data() {
        SKIP_WITHOUT_SHARED_MAPS();
        QTest::addColumn<QJsonObject>("recording");
        const QJsonArray cases = sharedJson("reference/logic.json").array();
        QVERIFY(!cases.empty());
        for (const QJsonValue& recording : cases) {
            QTest::newRow(qPrintable(recording["name"].toString())) << recording.toObject();
        }
    }

    void agreesWithTheEngine() {
        QFETCH(const QJsonObject, recording);
        PlayedMap play = playedFrom(recording);
        double worst = 0;
        for (const QJsonValue& pose : recording["poses"].toArray()) {
            worst = std::max(worst, timeOffPose(play, recording["entity"].toInt(), pose));
        }
        play.runTo(recording["seconds"].toDouble());
        std::erase_if(play.events, [](const LogicEvent& event) { return event.kind != LogicEvent::Kind::Heard; });
        const QJsonArray fired = recording["fired"].toArray();
        QCOMPARE(std::ssize(play.events), fired.size());
        for (qsizetype i = 0; i < fired.size(); ++i) {
            QCOMPARE(QString::fromStdString(play.events[i].name), fired[i]["name"].toString());
            worst = std::max(worst, std::abs(play.events[i].time - fired[i]["time"].toDouble()));
        }
        qInfo("Off by at most %.3f s", worst);
        QVERIFY(worst <= 0.05);
    }

private:
    static void row(const char* name, const QStringList& entities, const char* steps,
                    const char* fixture = halfLifeYard) {
        QTest::newRow(name) << entities << steps << fixture;
    }

    static void doorRows() {
        const QString door = "func_door model=*3 angle=-1 lip=28 target=a netname=b ";
        row("door", {door + "targetname=go wait=2"},
            "0.5 walk 440 0 36; 1 fire go; 1.5 fire go; 1.5 origin 0 0 50; 4.25 origin 0 0 75; 9 heard a@2 a@5 b@5");
        row("door with no wait", {door + "targetname=go"}, "1 fire go; 5 fire go; 9 origin 0 0 100");
        row("door toggles", {door + "targetname=go wait=1 spawnflags=32"}, "1 fire go; 5 fire go; 5.25 origin 0 0 75");
        row("door starts open", {door + "targetname=go wait=1 spawnflags=1"},
            "1 origin 0 0 100; 1 fire go; 2.5 origin 0 0 0; 9 heard b@2 a@2 a@4");
        row("door is touched", {door + "wait=1"}, "0.5 walk 400 0 36; 1 walk 431 0 36; 9 heard a@2 a@4 b@4");
        row("door is use only", {door + "spawnflags=256"}, "1 walk 440 0 36; 2 origin 0 0 0");
        row("water", {"func_water model=*3 skin=-3 angle=-2 speed=10 targetname=go"}, "1 fire go; 3 origin 0 0 -20");
        const QString hinged = "func_door_rotating model=*3 distance=90 speed=45 wait=1 ";
        row("swings away from the south", {hinged}, "1 walk 464 -81 36; 2 angles 0 45 0; 5 angles 0 45 0");
        row("swings away from the north", {hinged}, "1 walk 464 81 36; 2 angles 0 -45 0");
        row("swings one way", {hinged + "spawnflags=16"}, "1 walk 464 81 36; 2 angles 0 45 0");
        row("pitches backwards", {hinged + "targetname=go spawnflags=130"}, "1 fire go; 2 angles -45 0 0");
        row("stays shut", {hinged + "targetname=go spawnflags=1"}, "1 fire go; 2 angles 0 45 0; 9 angles 0 0 0");
        row("movewith", {"func_wall model=*1 movewith=go origin=5,0,0", door + "targetname=go"},
            "1 fire go; 1.5 origin 5 0 50");

        const QString button = "func_button model=*3 targetname=go ";
        row("button", {button + "target=a"}, "1 fire go; 2 fire go; 2 origin 28 0 0; 3 origin 16 0 0; 9 heard a@1.7");
        row("button stays in", {button + "target=a wait=-1"}, "1 fire go; 5 fire go; 9 origin 28 0 0; 9 heard a@1.7");
        row("button toggles", {button + "target=a spawnflags=33"},
            "1 fire go; 2 origin 0 0 0; 5 fire go; 9 heard a@1.01 a@5.01");
        row("button is touched", {button + "target=a spawnflags=256"}, "1 fire go; 2 walk 431 0 36; 9 heard a@2.7");
        row("toggled button is touched out", {button + "target=a spawnflags=289"},
            "1 walk 431 0 36; 3 walk 431 1 36; 9 heard a@1.01 a@3 a@3.01");
        row("toggled button flips a multisource twice",
            {button + "target=lock spawnflags=33", "multisource targetname=lock target=a"},
            "1 fire go; 5 fire go; 9 heard a@1.01 a@5.01");
        row("button holds a master",
            {button + "target=lock", "multisource targetname=lock",
             "trigger_multiple model=*1 master=lock target=a wait=1"},
            "0.5 walk -256 256 200; 1 fire go; 9 heard a@1.7 a@2.7");
        row("lever", {"func_rot_button model=*3 targetname=go distance=80 spawnflags=64 target=a"},
            "1 fire go; 2 angles 0 0 40; 9 heard a@3");
    }

    static void liftRows() {
        row("plat", {"func_plat model=*1 height=150"},
            "1 walk -256 256 86; 1.5 origin 0 0 -75; 5 walk 0 0 86; 6.5 origin 0 0 -75; 9 origin 0 0 -150");
        row("named plat", {"func_plat model=*1 height=150 targetname=go"},
            "1 walk -256 256 236; 3 walk 0 0 236; 5 origin 0 0 0; 5 fire go; 7 fire go; 7.5 origin 0 0 -150");
        row("platrot", {"func_platrot model=*1 height=300 rotation=90 targetname=go spawnflags=1"},
            "1 angles 0 90 0; 1 fire go; 2 angles 0 45 0; 9 fire go; 9.5 origin 0 0 -225");
    }

    static void trainRows() {
        // The corners put the train's origin at x 0, 100 and 300.
        const QString train = "func_train model=*3 target=p0 ";
        const QString p0 = "path_corner targetname=p0 target=p1 origin=464,0,64";
        const QString p1 = "path_corner targetname=p1 target=p2 origin=564,0,64 message=a ";
        const QString p2 = "path_corner targetname=p2 target=p0 origin=764,0,64 ";
        row("train", {train + "targetname=go", p0, p1 + "wait=2 speed=200", p2},
            "1 fire go; 3 origin 100 0 0; 4.5 origin 200 0 0; 6 origin 100 0 0; 8 heard a@2 a@7");
        row("train starts itself", {train, p0, p1, p2}, "0.4 origin 50 0 0");
        row("train is stopped", {train + "targetname=go", p0, p1, p2},
            "1 fire go; 1.5 fire go; 4 fire go; 5 origin 150 0 0");
        row("train is held and teleports",
            {train + "targetname=go", p0, p1 + "spawnflags=1", p2 + "spawnflags=2 wait=1"},
            "1 fire go; 5 origin 100 0 0; 5 fire go; 5.5 origin 300 0 0");

        const QString car = "func_tracktrain model=*3 target=t0 targetname=go height=4 wheels=10 ";
        const QString t0 = "path_track targetname=t0 target=t1";
        const QString t1 = "path_track targetname=t1 target=t2 origin=100,0,0 message=a netname=c speed=50 ";
        const QString t2 = "path_track targetname=t2 origin=100,200,0 netname=b ";
        row("track train", {car, t0, t1, t2},
            "1 fire go; 1.5 origin 50 0 4; 1.5 angles 0 180 0; 3 origin 100 100 4; 3 angles 0 270 0; 9 origin 100 200 "
            "4; 9 heard a@2 b@4");
        row("track sets the speed", {car + "startspeed=100 spawnflags=2", t0, t1, t2},
            "2 origin 100 50 4; 2 fire go; 3 origin 100 50 4");
        row("track is shut", {car, t0, t1, t2 + "spawnflags=1"},
            "1 fire go; 3 origin 100 0 4; 3 heard a@2 c@2; 4 fire t2; 4 fire go; 5 origin 100 100 4");
        row("points", {car, t0, t1 + "altpath=t3", t2, "path_track targetname=t3 origin=300,0,0"},
            "1 fire t1; 1 fire go; 3 origin 200 0 4");
    }

    static void rotorRows() {
        const QString fan = "func_rotating model=*1 speed=100 targetname=go ";
        row("fan starts itself", {fan + "spawnflags=7"}, "1.3 angles 0 0 0; 11.3 angles 0 0 -1000");
        row("fan runs down", {fan + "fanfriction=50"}, "1 fire go; 2 fire go; 9 angles 0 115 0");
        row("fan gathers speed", {fan + "fanfriction=25 spawnflags=24"},
            "1 fire go; 1.4 angles 15 0 0; 2.4 angles 115 0 0");
        // It gains 10 degrees a second with each tenth of a second, up to the middle of its swing.
        const QString pendulum = "func_pendulum model=*1 distance=50 targetname=go ";
        row("pendulum", {pendulum}, "1 fire go; 1.5 angles 0 10 0; 2.4 angles 0 49 0; 2.4 fire go; 9 angles 0 49 0");
        row("pendulum returns", {pendulum + "spawnflags=17"}, "1.4 angles 0 10 0; 1.4 fire go; 2 angles 0 0 0");
        row("pendulum is damped", {pendulum + "damp=500"}, "1 fire go; 9 angles 0 25 0");
    }

    static void quakeRows() {
        // Quake measures the canopy as 258 by 258 by 10.
        const QString door = "func_door model=*1 ";
        row("Quake door", {door + "target=a speed=250"},
            "1 walk -256 60 200; 1.5 walk -256 -200 200; 1.5 origin 125 0 0; 5.5 origin 125 0 0; 9 heard a@1",
            quakeYard);
        row("Quake doors link", {door + "speed=250", door + "origin=0,256,0 targetname=go"},
            "1 walk -256 60 200; 2 fire go; 2.5 origin 125 0 0", quakeYard);
        row("Quake button", {"func_button model=*1 angle=-2 lip=2 target=a"},
            "1 walk -256 256 237; 2 origin 0 0 -8; 9 heard a@1.2", quakeYard);
        row("Quake plat", {"func_plat model=*1 height=150"}, "1 walk -256 256 86; 1.5 origin 0 0 -75", quakeYard);
        row("Quake II team", {door + "team=t speed=250", door + "team=t origin=0,900,0 targetname=go"},
            "1 fire go; 1.2 origin 50 0 0", quake2Yard);
        // Here the model's lowest corner is at (-64, 256, 96).
        row("Quake II train",
            {"func_train model=*1 target=p0 targetname=go", "path_corner targetname=p0 target=p1 origin=-65,255,95",
             "path_corner targetname=p1 target=p0 origin=35,255,95 wait=-1 pathtarget=a"},
            "1 fire go; 1.5 fire go; 4 origin 100 0 0; 4 heard a@2; 4 fire go; 4.25 origin 100 0 0", quake2Yard);
    }
};

QTEST_GUILESS_MAIN(MoverTest)
#include "MoverTest.moc"
