#include "bsp/base/Limits.h"
#include "bsp/game/TargetIndex.h"
#include "tests/bsp/PlayedMap.h"
#include "tests/support/Allocations.h"
#include "tests/support/MapRows.h"
#include "tests/support/TestPaths.h"

#include <QTest>

#include <cmath>
#include <set>

using namespace squall;
using namespace squall::bsp;
using namespace squall::test;

namespace {

using Kind = LogicEvent::Kind;

// The yard's model *3 is x 448 to 480, y -64 to 64, z 0 to 128.
constexpr glm::vec3 outside(300, 0, 36);
constexpr glm::vec3 inside(464, 0, 36);
constexpr glm::vec3 beyond(700, 0, 36);

} // namespace

class LogicTest : public QObject {
    Q_OBJECT

private slots:
    void wiring_data() {
        QTest::addColumn<QStringList>("entities");
        QTest::addColumn<QString>("heard");
        // "go" is fired at 1 s, 2 s and 3 s.
        const auto row = [](const char* name, const char* heard, const QStringList& entities) {
            QTest::newRow(name) << entities << heard;
        };
        row("auto", "a@0.1 b@2.6", {"trigger_auto target=a", "trigger_auto target=b delay=2.5 targetname=go"});
        row("delays overlap", "a@4 a@5 a@6", {"trigger_relay targetname=go target=a delay=3"});
        row("relay once", "a@1", {"trigger_relay targetname=go target=a spawnflags=1"});
        row("counter", "a@2.75", {"trigger_counter targetname=go target=a delay=0.75"});
        row("busy manager", "b@1.5 a@2 b@2.25 b@3.5 a@4 b@4.25",
            {"multi_manager targetname=go a=1 b#1=1.25 b=0.5 origin=0,0,0"});
        row("threaded manager", "a@2.5 a@3.5 a@4.5", {"multi_manager targetname=go a=1.5 spawnflags=1"});
        row("manager ignores itself", "a@2 a@4", {"multi_manager targetname=go a=1 go=1.5"});
        QString full = "multi_manager targetname=go";
        for (int key = 1; key < 16; ++key) {
            full += QString(" x#%1=5").arg(key);
        }
        row("16 targets", "a@2", {full + " a=1 b=1"});
        row("kill spares a pending firing", "a@4 a@5",
            {"trigger_relay targetname=go target=a delay=3", "trigger_auto killtarget=go delay=2.4"});
        row("kill stops a manager", "a@2",
            {"multi_manager targetname=go a=1 b=2", "trigger_auto killtarget=go delay=2.4"});
        row("kill a listener", "a@1", {"trigger_relay targetname=go target=a", "trigger_auto killtarget=a delay=1"});
        row("multisource", "a@1 a@3",
            {"trigger_auto target=lock", "trigger_relay targetname=go target=lock",
             "multisource targetname=lock target=a"});
        row("multisource has no delay or killtarget", "a@1 a@2 a@3",
            {"multisource targetname=go target=a delay=5 killtarget=a"});
        row("master", "b@3",
            {"trigger_relay targetname=go target=lock", "multisource targetname=lock",
             "trigger_counter targetname=go count=2 master=lock target=a",
             "trigger_counter targetname=go count=3 master=lock target=b"});
        row("changetarget", "a@1 b@2 b@3",
            {"trigger_relay targetname=go target=a", "trigger_changetarget targetname=go target=go m_iszNewTarget=b"});
        row("globals", "a@0.1 c@1 c@3",
            {"env_global globalstate=set initialstate=1 spawnflags=1", "trigger_auto globalstate=set target=a",
             "trigger_auto globalstate=unset target=b", "env_global targetname=go globalstate=unset triggermode=3",
             "multisource targetname=go globalstate=unset target=c"});
        row("Spirit's names", "a@0.1 b@0.1",
            {"trigger_auto target=+a", "trigger_auto target=b(*locus)", "trigger_auto target=c.1"});
        row("the map's weather is passed over", "a@0.1", {"trigger_auto target=a", "rain_modify targetname=a"});
        row("a touch trigger ignores firing", "", {"trigger_multiple model=*3 targetname=go target=a"});
        row("button_target", "a@1 a@2 a@3", {"button_target model=*3 targetname=go target=a"});
        row("breakable", "a@1",
            {"func_breakable model=*3 targetname=go target=a",
             "func_breakable model=*3 targetname=go target=b material=7"});
    }

    void wiring() {
        QFETCH(QStringList, entities);
        PlayedMap play(entities);
        for (const double time : {1, 2, 3}) {
            play.fireAt(time, "go");
        }
        QTEST(play.heardBy(10), "heard");
        QCOMPARE(play.count(Kind::Loop) + play.count(Kind::Overflow) + play.count(Kind::NotPlayed), 0);
    }

    void logsWhatFiredWhat() {
        PlayedMap play({"multi_manager targetname=go gib=0 spot=0 nothing=0 exit=0", "gibshooter targetname=gib",
                        "info_target targetname=spot", "trigger_changelevel targetname=exit map=maps/next.bsp"});
        QVERIFY(!play.logic.fire("nothing"));
        QVERIFY(play.logic.fire("go"));
        QStringList log;
        for (const LogicEvent& event : play.logic.takeEvents()) {
            const QHash<Kind, QString> words{{Kind::Fired, "fired"},
                                             {Kind::NotPlayed, "unplayed"},
                                             {Kind::NoTarget, "missed"},
                                             {Kind::LevelChange, "exit"}};
            log << QString("%1 %2 %3%4")
                       .arg(event.source.value_or(0))
                       .arg(words[event.kind])
                       .arg(event.entity.value_or(0))
                       .arg(event.name.c_str());
        }
        QCOMPARE(log.join(", "),
                 "0 fired 1, 1 fired 2, 0 unplayed 2, 1 fired 3, 1 missed 0nothing, 1 fired 4, 0 exit 4next");
    }

    void switchesByUseType() {
        PlayedMap play({"trigger_relay targetname=off target=x", "trigger_relay targetname=on target=x triggerstate=1",
                        "trigger_relay targetname=plus target=+x",
                        "light targetname=x style=32 pattern=az spawnflags=1", "func_wall model=*1 targetname=x",
                        "func_wall_toggle model=*3 targetname=x spawnflags=1", "env_sprite model=a.spr targetname=x",
                        "info_target targetname=end", "env_laser targetname=x texture=a.spr LaserTarget=end"});
        for (const auto& [name, isOn] : std::initializer_list<std::pair<const char*, bool>>{
                 {"off", false}, {"on", true}, {"on", true}, {"x", false}, {"plus", true}, {"off", false}}) {
            const bool wasOn = play.states.sprites[0].isOn;
            play.logic.fire(name);
            QCOMPARE(play.states.lightStyles[32], isOn ? "az" : "a");
            QCOMPARE(play.states.brushes[0].showsAlternate, isOn);
            QCOMPARE(play.states.brushes[1].isDrawn(), isOn);
            QCOMPARE(play.states.brushes[1].contents, isOn ? Contents::Solid : Contents::Empty);
            QCOMPARE(play.states.sprites[0].isOn, isOn);
            QCOMPARE(play.states.beams[0].isOn, isOn);
            QCOMPARE(play.logic.takeBrushChange(), isOn != wasOn);
        }
    }

    void switchesEffects() {
        const QString bolt = "env_beam targetname=x texture=a.spr life=1 Radius=64";
        PlayedMap play({"func_conveyor model=*1 targetname=x speed=50",
                        "trigger_hurt model=*3 targetname=x dmg=5 spawnflags=2",
                        "env_sprite model=a.spr targetname=x spawnflags=2 framerate=2", bolt, bolt + " spawnflags=2"});
        play.fireAt(1, "x");
        play.runTo(1.09);
        QCOMPARE(play.states.brushes[0].scrollSpeed, 50);
        QVERIFY(play.states.brushes[1].hurts && play.states.sprites[0].isOn);
        QCOMPARE(play.states.sprites[0].startTime, 1);
        QCOMPARE(play.states.beams[0].startTime, 1.1);
        // The sprite has one frame, so the game hides it when it next looks.
        play.runTo(1.1);
        QVERIFY(!play.states.sprites[0].isOn);
        play.fireAt(2, "x");
        QVERIFY(!play.states.brushes[1].hurts && play.states.beams[0].isOn && !play.states.beams[1].isOn);
    }

    void countsABeamAsOffUntilItsFirstStrike() {
        PlayedMap play(QStringList{"env_beam targetname=x texture=a.spr life=1 Radius=64 spawnflags=3"});
        play.fireAt(0.5, "x");
        QVERIFY(play.states.beams[0].isOn);
        QCOMPARE(play.states.beams[0].startTime, 0.6);
        play.fireAt(0.6, "x");
        QVERIFY(!play.states.beams[0].isOn);
    }

    void picksAmongABeamsEndsOnlyForStrikes() {
        const QString beam = "env_beam texture=a.spr LightningStart=a LightningEnd=b";
        const auto map = mapWith({"info_target targetname=a", "info_target targetname=b", "info_target targetname=b",
                                  beam, beam + " life=1 StrikeTime=-0.5"});
        QCOMPARE(map->beamEntities.at(0).ends, std::vector<std::uint32_t>{2});
        QCOMPARE(map->beamEntities.at(1).ends, (std::vector<std::uint32_t>{2, 3}));
        QCOMPARE(map->beamEntities.at(1).pause, 0);
    }

    void findsNamesWithDotsAndBrackets_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("fires");
        QTest::newRow("rain.heavy") << "rain.heavy" << true;
        QTest::newRow("rain.heavy.1") << "rain.heavy" << true;
        QTest::newRow("+rain.heavy(*locus)") << "rain.heavy" << true;
        QTest::newRow("rain(2)(*locus)") << "rain(2)" << true;
        QTest::newRow("rain(2).1") << "rain(2)" << true;
        QTest::newRow("rain(2)") << "rain" << false;
        QTest::newRow("rain.heavyish") << "rain.heavy" << false;
        QTest::newRow("rain.taken") << "rain" << false;
    }

    void findsNamesWithDotsAndBrackets() {
        QFETCH(const QString, name);
        const TargetSyntax syntax{.takesValue = true};
        PlayedMap play(
            mapWith({QString("trigger_auto target=") + QTest::currentDataTag(), "info_target targetname=rain.taken"}),
            {.syntax = syntax, .listeners = {name.toStdString()}});
        QTEST(!entitiesTargeting(*play.map, name.toStdString(), syntax).empty(), "fires");
        QTEST(!play.heardBy(1).isEmpty(), "fires");
    }

    void changesAndRemovesWhatIsShown() {
        Map map = *mapWith({"env_model targetname=x", "func_wall model=*1 targetname=x renderamt=7 rendercolor=1,2,3",
                            "env_sprite model=a.spr targetname=x spawnflags=1",
                            "env_beam targetname=x texture=a.spr life=1 spawnflags=1",
                            "env_render targetname=tint target=x rendermode=1 renderamt=99 spawnflags=10",
                            "env_render targetname=fade target=x renderamt=50 rendercolor=9,9,9 spawnflags=4",
                            "trigger_relay targetname=axe killtarget=x",
                            "trigger_relay targetname=on target=x triggerstate=1"});
        map.modelEntities = {{.entity = 1, .switchedAnimation = ModelAnimation{.sequence = 3}}};
        map.spawnStates.models.resize(1);
        PlayedMap play(std::make_shared<const Map>(map));
        const EntityStates& states = play.states;
        play.logic.fire("tint");
        QVERIFY((states.brushes[0].appearance == Appearance{RenderMode::Colour, {1, 2, 3, 7}}));
        play.logic.fire("fade");
        QVERIFY((states.sprites[0].appearance == Appearance{RenderMode::Colour, {9, 9, 9, 50}}));
        QCOMPARE(states.models[0].appearance.colour.a, 50);
        QVERIFY((states.beams[0].colour == Rgba{9, 9, 9, 50}));
        play.logic.fire("on");
        QCOMPARE(states.models[0].animation.sequence, 0U);
        play.fireAt(1, "x");
        QCOMPARE(states.models[0].animation.sequence, 3U);
        play.fireAt(2, "x");
        QCOMPARE(states.models[0].animation.sequence, 0U);
        QCOMPARE(states.models[0].startTime, 2);

        PlayedMap killed(play.map);
        killed.logic.fire("axe");
        QCOMPARE(killed.count(Kind::Killed), 4);
        QVERIFY(!killed.states.brushes[0].isDrawn() && killed.logic.takeBrushChange());
        QVERIFY(!killed.states.sprites[0].isOn && !killed.states.models[0].isOn && !killed.states.beams[0].isOn);
    }

    void triggersFireWhileThePlayerIsInside_data() {
        QTest::addColumn<QString>("heard");
        QTest::newRow("trigger_once") << "a@1";
        QTest::newRow("trigger_multiple") << "a@1 a@1.2 a@1.4";
        QTest::newRow("trigger_multiple wait=5 delay=1") << "a@2";
        QTest::newRow("trigger_multiple spawnflags=2") << "";
        QTest::newRow("trigger_hurt") << "a@1 a@1.5";
        QTest::newRow("trigger_hurt spawnflags=2") << "";
    }

    void triggersFireWhileThePlayerIsInside() {
        PlayedMap play(QStringList{QString(QTest::currentDataTag()) + " model=*3 target=a"});
        play.moveAt(0.5, outside);
        play.moveAt(1, inside);
        play.moveAt(1.55, outside);
        QTEST(play.heardBy(10), "heard");
    }

    void touchesAlongTheWayButNotAcrossAJump() {
        PlayedMap play({"trigger_once model=*3 target=b origin=64,0,0", "trigger_once model=*3 target=a",
                        "trigger_relay targetname=game_playerspawn target=c",
                        "trigger_relay targetname=game_playerjoin target=c"});
        QCOMPARE(play.heardBy(0.5), "");
        play.moveAt(1, beyond);
        play.moveAt(2, outside, true);
        play.moveAt(3, beyond);
        QCOMPARE(play.heardBy(4), "c@1 a@3 b@3");
    }

    void touchesTheBrushRatherThanItsBounds() {
        // Turned by 45 degrees, the slab runs from about (373, 283) to (283, 373).
        PlayedMap play(QStringList{"mod_volume model=*3 angles=0,45,0 origin=0,0,0 rendermode=2"});
        play.moveAt(1, {380, 380, 36});
        QCOMPARE(play.count(Kind::NotPlayed), 0);
        play.moveAt(2, {350, 350, 36});
        play.moveAt(3, {330, 330, 36});
        play.runTo(5);
        QCOMPARE(play.count(Kind::NotPlayed), 1);
    }

    void reportsOnceOnEntering() {
        PlayedMap play({"trigger_teleport model=*3", "trigger_changelevel model=*3 map=next",
                        "trigger_changelevel model=*3 map=next spawnflags=2",
                        "trigger_multiple model=*3 master=lock target=a", "multisource targetname=lock",
                        "trigger_relay targetname=key target=lock"});
        play.moveAt(1, inside);
        play.moveAt(2, inside + 1.0F);
        play.fireAt(3, "key");
        QCOMPARE(play.heardBy(3.1), "a@3.01");
        for (const Kind kind : {Kind::NotPlayed, Kind::LevelChange, Kind::Locked, Kind::Touched}) {
            QCOMPARE(play.count(kind), 1);
        }
    }

    void useKeyReachesWhatIsNearAndInSight() {
        const glm::vec3 east(1, 0, 0);
        PlayedMap play({"func_button model=*3", "func_button model=*3 origin=128,160,0",
                        "func_wall model=*3 origin=-40,0,0 targetname=screen",
                        "trigger_relay targetname=axe killtarget=screen"});
        QVERIFY(!play.logic.usableFrom({380, 0, 64}, east));
        play.logic.fire("axe");
        QCOMPARE(play.logic.usableFrom({380, 0, 64}, east), 1U);
        QCOMPARE(play.logic.usableFrom({380, -80, 64}, east), 1U);
        QVERIFY(!play.logic.usableFrom({380, 0, 64}, -east));
        QVERIFY(!play.logic.usableFrom({340, 0, 64}, east));
        // The second button lies inside the yard's wall.
        QVERIFY(!play.logic.usableFrom({500, 160, 64}, east));
    }

    void playsQuakeTriggers() {
        PlayedMap quake({"trigger_multiple model=*1 targetname=go target=two spawnflags=1",
                         "trigger_counter targetname=two target=pass", "trigger_relay targetname=pass target=lamp",
                         "light targetname=lamp style=33 spawnflags=1",
                         "trigger_relay targetname=go target=a spawnflags=1792"},
                        quakeYard);
        quake.fireAt(1, "go");
        quake.fireAt(1.1, "go");
        QCOMPARE(quake.states.lightStyles[33], "a");
        quake.fireAt(2, "go");
        QCOMPARE(quake.states.lightStyles[33], "m");
        QCOMPARE(quake.heardBy(3), "");

        PlayedMap quake2({"trigger_once model=*1 targetname=go target=a spawnflags=4",
                          "func_wall model=*1 targetname=go spawnflags=1", "trigger_always target=b delay=1"},
                         quake2Yard);
        quake2.fireAt(2, "go");
        quake2.fireAt(3, "go");
        QCOMPARE(quake2.heardBy(4), "b@1 a@3");
        QVERIFY(quake2.states.brushes[1].isDrawn());
        QCOMPARE(PlayedMap({"trigger_always target=a delay=0.05"}, quake2Yard).heardBy(1), "a@0.2");
    }

    void stopsLoops_data() {
        QTest::addColumn<QStringList>("entities");
        const QString self = "trigger_relay targetname=go target=go";
        QTest::newRow("one relay") << QStringList{self};
        QTest::newRow("many namesakes") << QStringList(50, self);
        QTest::newRow("managers") << QStringList{"multi_manager targetname=go x=0", "multi_manager targetname=x go=0"};
        QTest::newRow("threaded") << QStringList{"multi_manager targetname=go go=0 go#1=0 spawnflags=1"};
        QStringList ring{"trigger_relay targetname=go target=r0", "trigger_relay targetname=r5000 target=go"};
        for (int i = 0; i < 5000; ++i) {
            ring << QString("trigger_relay targetname=r%1 target=r%2").arg(i).arg(i + 1);
        }
        QTest::newRow("long ring") << ring;
    }

    void stopsLoops() {
        QFETCH(QStringList, entities);
        PlayedMap play(entities << "trigger_auto target=a delay=2.9");
        play.fireAt(1, "go");
        play.fireAt(2, "go");
        QCOMPARE(play.heardBy(60), "a@3");
        QCOMPARE(play.count(Kind::Loop), 1);
        QCOMPARE(play.count(Kind::Overflow), 0);
    }

    void boundsFiringsThatMultiply_data() {
        QTest::addColumn<QStringList>("entities");
        QTest::newRow("with delays") << QStringList(2, "trigger_relay targetname=r0 target=r0 delay=0.01");
        QTest::newRow("threaded") << QStringList{"multi_manager targetname=r0 r0=0.1 r0#1=0.2 spawnflags=1"};
        QStringList doubling;
        for (int i = 0; i < 80; ++i) {
            doubling << QString("trigger_relay targetname=r%1 target=r%2").arg(i / 2).arg(i / 2 + 1);
        }
        QTest::newRow("at once") << doubling;
    }

    void boundsFiringsThatMultiply() {
        QFETCH(QStringList, entities);
        PlayedMap play(entities << "trigger_auto target=a delay=29.9");
        play.logic.fire("r0");
        QCOMPARE(play.heardBy(3600), "a@30");
        QCOMPARE(play.count(Kind::Overflow), 1);
        QCOMPARE(play.count(Kind::Loop), 0);
        QVERIFY(play.events.size() < 50000);
        play.logic.advanceTo(3601);
        QVERIFY(play.logic.takeEvents().empty());
    }

    void playsAChainOfAsManyEntitiesAsAMapCanHave() {
        QStringList chain;
        for (std::size_t i = 2; i < limits::entities; ++i) {
            chain << QString("trigger_relay targetname=r%1 target=r%2").arg(i).arg(i + 1);
        }
        PlayedMap play(chain << QString("trigger_relay targetname=r%1 target=a").arg(limits::entities));
        play.fireAt(1, "r2");
        QCOMPARE(play.heardBy(2), "a@1");
        QCOMPARE(play.count(Kind::Loop) + play.count(Kind::Overflow), 0);
    }

    void idleStepsAllocateNothing() {
        PlayedMap play({"func_rotating model=*1 speed=90 spawnflags=1", "trigger_teleport model=*3"});
        play.moveAt(2, inside);
        const auto oneTurn = [&] {
            for (int step = 0; step < 400; ++step) {
                play.logic.movePlayer(inside);
                play.logic.advanceTo(play.logic.time() + 0.01);
            }
        };
        // The fan's list of clusters grows during the first turn.
        oneTurn();
        QCOMPARE(allocationsDuring(oneTurn), 0U);
    }

    void playsRealMapsWithEveryNameFired_data() {
        SKIP_WITHOUT_SHARED_MAPS();
        addMapRows(sharedMaps());
    }

    void playsRealMapsWithEveryNameFired() {
        QFETCH(std::filesystem::path, path);
        PlayedMap play(loadMap(path).map);
        std::set<std::string> names;
        for (const Entity& entity : play.map->entities()) {
            names.emplace(entity.value("targetname"));
        }
        double time = 0;
        for (const std::string& name : names) {
            play.fireAt(time += 50.0 / static_cast<double>(names.size()), name.c_str());
        }
        play.runTo(60);
        QCOMPARE(play.count(Kind::Loop) + play.count(Kind::Overflow), 0);
        for (const BrushState& brush : play.states.brushes) {
            QVERIFY(std::isfinite(glm::length(brush.bounds.max - brush.bounds.min)));
        }
    }
};

QTEST_GUILESS_MAIN(LogicTest)
#include "LogicTest.moc"
