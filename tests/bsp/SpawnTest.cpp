#include "bsp/Visibility.h"
#include "bsp/game/BrushClasses.h"
#include "bsp/game/SpawnPoints.h"
#include "tests/bsp/MapParts.h"
#include "tests/bsp/MapQueries.h"
#include "tests/support/TestPaths.h"

#include <QTest>

using namespace squall;
using namespace squall::bsp;
using namespace squall::test;

namespace {

const char* const stage = "checks/stage.bsp";

} // namespace

/// The yard's model *1 is the canopy: x -384 to -128, y 128 to 384, z 192 to 200.
class SpawnTest : public QObject {
    Q_OBJECT

private slots:
    void posesBrushEntitiesByClass_data() {
        QTest::addColumn<QString>("centre");
        const char* const unmoved = "-256 256 196";
        QTest::newRow("func_wall angles=0,90,0") << unmoved;
        QTest::newRow("func_wall origin=6,0,4") << "-250 256 200";
        QTest::newRow("func_door angle=90") << unmoved;
        QTest::newRow("func_breakable angles=0,90,0") << unmoved;
        QTest::newRow("mod_thing angles=0,90,0") << unmoved;
        QTest::newRow("mod_thing angles=0,90,0 origin=0,0,4") << "-256 -256 200";
        QTest::newRow("func_rotating angles=90,0,0") << "196 256 256";
        QTest::newRow("func_rotating angles=0,0,90") << "-256 -196 256";
        QTest::newRow("func_door_rotating angle=90") << "-256 -256 196";
        QTest::newRow("func_door_rotating spawnflags=3 distance=90") << "256 256 196";
        QTest::newRow("func_door spawnflags=1 angle=90 lip=6") << "-256 506 196";
        QTest::newRow("func_door spawnflags=1 angle=-1") << "-256 256 204";
        QTest::newRow("func_door spawnflags=1 angles=90,0,0") << "-256 256 188";
        QTest::newRow("func_plat height=96") << "-256 256 100";
        QTest::newRow("func_plat height=96 targetname=lift") << unmoved;
        QTest::newRow("func_train target=stop") << "10 20 30";
        QTest::newRow("func_tracktrain target=stop height=4") << "266 276 230";
    }
    void posesBrushEntitiesByClass() {
        const auto map = mapWith({QString(QTest::currentDataTag()) + " model=*1",
                                  "path_corner targetname=stop origin=10,20,30 target=next",
                                  "path_corner targetname=next origin=10,90,30"});
        QTEST(text(map->spawnStates.brushes.at(0).bounds.centre()), "centre");
    }

    void showsAndBlocksByClass_data() {
        QTest::addColumn<bool>("isDrawn");
        QTest::addColumn<Contents>("contents");
        QTest::newRow("func_wall renderamt=0") << true << Contents::Solid;
        QTest::newRow("func_wall rendermode=2") << false << Contents::Solid;
        QTest::newRow("func_wall effects=128") << false << Contents::Empty;
        QTest::newRow("func_illusionary") << true << Contents::Empty;
        QTest::newRow("func_illusionary skin=-3") << true << Contents::Water;
        QTest::newRow("func_water skin=-5") << true << Contents::Lava;
        QTest::newRow("func_water skin=0") << true << Contents::Solid;
        QTest::newRow("func_door spawnflags=8") << true << Contents::Empty;
        QTest::newRow("func_wall_toggle") << true << Contents::Solid;
        QTest::newRow("func_wall_toggle spawnflags=1") << false << Contents::Empty;
        QTest::newRow("trigger_hurt") << false << Contents::Empty;
        QTest::newRow("func_ladder") << false << Contents::Empty;
        QTest::newRow("func_buyzone") << false << Contents::Empty;
        QTest::newRow("func_shine") << false << Contents::Empty;
        QTest::newRow("func_button spawnflags=128") << true << Contents::Empty;
        QTest::newRow("func_clock") << true << Contents::Empty;
        QTest::newRow("func_monitor") << true << Contents::Solid;
        QTest::newRow("func_monitor spawnflags=2") << true << Contents::Empty;
        QTest::newRow("mod_thing") << true << Contents::Solid;
        QTest::newRow("mod_thing rendermode=2") << false << Contents::Empty;
    }
    void showsAndBlocksByClass() {
        const auto map = mapWith({QString(QTest::currentDataTag()) + " model=*1"});
        QTEST(map->spawnStates.brushes.at(0).isDrawn(), "isDrawn");
        QTEST(map->spawnStates.brushes.at(0).contents, "contents");
    }

    void judgesAModsClassesByTheirFacesUnlessTold() {
        const auto treatments = [](const ModOverrides& overrides) {
            QStringList lines;
            for (const BrushClass& one : brushClassesOf(*loadMap(fixturePath(stage), {}, {}, overrides).map)) {
                const auto most = static_cast<Treatment>(std::ranges::max_element(one.counts) - one.counts.begin());
                lines << QString::fromStdString(one.name + (one.isGuessed ? "? " : " ") + std::string(idOf(most)));
            }
            return lines.join(", ");
        };
        QCOMPARE(treatments({}), "mod_awning? solid, mod_clear? hidden, mod_marker? hidden, mod_zone? hidden");
        QCOMPARE(treatments({{{"mod_awning", Treatment::Passable}, {"mod_zone", Treatment::Solid}}}),
                 "mod_awning passable, mod_clear? hidden, mod_marker? hidden, mod_zone solid");
        QVERIFY(treatments({{{"mod_awning", Treatment::Hidden}}}).startsWith("mod_awning hidden"));
    }

    void aStockWallStopsRainEvenWhereItIsClear() {
        QCOMPARE(mapWith({"func_wall model=*2 rendermode=4 renderamt=255"}, stage)->spawnStates.brushes.at(0).contents,
                 Contents::Solid);
    }

    void findsTheSkyRoom() {
        QCOMPARE(text(mapWith({"env_sky origin=0,0,900", "env_sky origin=1,2,3"})->sky.room.value_or(glm::vec3(0))),
                 "0 0 0");
        QCOMPARE(text(mapWith({"env_sky origin=0,0,9 spawnflags=1", "env_sky origin=1,2,3"})->sky.room.value()),
                 "1 2 3");
    }

    void takesOneStraySpawnPointForNoDeathmatch() {
        const QString spawn = "info_player_deathmatch";
        QVERIFY(!looksLikeDeathmatch(*mapWith({"info_player_start", spawn})));
        QVERIFY(looksLikeDeathmatch(*mapWith({"info_player_start", spawn, spawn})));
        QVERIFY(looksLikeDeathmatch(*mapWith({spawn})));
        QVERIFY(!looksLikeDeathmatch(*mapWith({spawn, spawn, "trigger_changelevel"})));
    }

    void readsRenderModesAndScrolling() {
        const auto map = mapWith({"func_wall model=*1 rendermode=1 renderamt=96 rendercolor=1,2,16",
                                  "func_conveyor model=*1", "func_wall model=*99", "func_wall model=*x"});
        QCOMPARE(map->brushEntities.size(), 2U);
        QCOMPARE(map->spawnStates.brushes[0].appearance.mode, RenderMode::Colour);
        QVERIFY(map->spawnStates.brushes[0].appearance.colour == (Rgba{1, 2, 16, 96}));
        QCOMPARE(map->spawnStates.brushes[0].scrollSpeed, 33);
        QCOMPARE(map->spawnStates.brushes[1].scrollSpeed, -100);
    }

    void setsLightStyles() {
        const auto map = mapWith({"light style=32", "light_spot style=33 spawnflags=1", "light style=34 pattern=aZ!",
                                  "light style=4 spawnflags=1", "light style=999"});
        QCOMPARE(map->spawnStates.lightStyles.size(), 256U);
        QCOMPARE(map->spawnStates.lightStyles[4], "mamamamamama");
        QCOMPARE(map->spawnStates.lightStyles[32] + map->spawnStates.lightStyles[33] + map->spawnStates.lightStyles[34],
                 "maaz");
    }

    void spawnsSprites() {
        const auto map = mapWith({"env_sprite model=sprites/a.spr targetname=off",
                                  "env_sprite model=sprites/a.spr targetname=on spawnflags=1 scale=0.5 framerate=10",
                                  "env_glow model=Sprites\\A.spr rendermode=3 renderamt=50 origin=1,2,3",
                                  "env_glow model=sprites/a.spr rendermode=3", "cycler_sprite model=models/a.mdl"});
        QCOMPARE(map->sprites.size(), 1U);
        const std::vector<SpriteState>& sprites = map->spawnStates.sprites;
        QCOMPARE(sprites.size(), 4U);
        QVERIFY(!sprites[0].isDrawn() && sprites[1].isDrawn() && sprites[2].isDrawn() && !sprites[3].isDrawn());
        QVERIFY(sprites[1].scale == 0.5F && sprites[1].framesPerSecond == 10);
        QCOMPARE(text(sprites[2].origin), "1 2 3");
        QVERIFY(sprites[2].appearance.colour == (Rgba{255, 255, 255, 50}));
    }

    void findsAStart() {
        const QString spawn = "info_player_deathmatch origin=64,0,36 angle=90";
        QCOMPARE(text(findStart(*mapWith({spawn, "info_player_start origin=8,0,36"})).origin), "8 0 36");
        QCOMPARE(findStart(*mapWith({"info_player_start origin=0,0,9000", spawn})).yaw, 90);
        const auto bare = mapWith({});
        QCOMPARE(contentsAt(*bare, findStart(*bare).origin), Contents::Empty);
    }

    void findsAnEmptyPointAtTheSameHeight() {
        const auto map = mapWith({});
        QVERIFY(leakFreePointNear(*map, {0.5F, 0, 500}) == glm::vec3(0.5F, 0, 500));
        const glm::vec3 moved = leakFreePointNear(*map, {140, 256, 200.5F}).value();
        QCOMPARE(contentsAt(*map, moved), Contents::Empty);
        QVERIFY(moved.z == 200.5F && glm::distance(moved, {140, 256, 200}) < 32);
        // Compilers do not flood from a sky brush.
        QVERIFY(leakFreePointNear(*map, {0, 0, 776}) == glm::vec3(0, 0, 776));
        QVERIFY(!leakFreePointNear(*map, {0, 0, 800}));
    }
};

QTEST_APPLESS_MAIN(SpawnTest)
#include "SpawnTest.moc"
