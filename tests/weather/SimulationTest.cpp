#include "weather/systems/buzer/Simulation.h"
#include "bsp/base/File.h"
#include "bsp/base/Limits.h"
#include "bsp/game/TargetIndex.h"
#include "bsp/game/Targets.h"
#include "bsp/load/LoadMap.h"
#include "tests/support/Allocations.h"
#include "tests/support/OpenSpace.h"
#include "tests/support/TestPaths.h"
#include "tests/weather/Assertions.h"
#include "tests/weather/SurveyedMaps.h"
#include "weather/host/Run.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace squall;
using namespace squall::test;
using namespace squall::weather;

namespace {

RunResult run(const bsp::Map& map, const Weather& weather, glm::vec3 at = {0, 0, 36},
              const Profile& profile = defaultProfile()) {
    return runWeather(map, profile, Server(weather), {.playerOrigin = at, .seconds = 20});
}

/// The birth of a raindrop with no wind.
Birth birthAt(const bsp::Map& map, glm::vec3 start, std::string_view profile = "standard") {
    return decideBirth(Obstacles(map, map.spawnStates), *findProfile(profile), start, {0, 0, -900});
}

} // namespace

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance), fmt::format("{} is not {}", actual, expected).c_str())

class SimulationTest : public QObject {
    Q_OBJECT

    const bsp::Map plain = openSpace();
    const std::shared_ptr<const bsp::Map> yard = bsp::loadMap(fixturePath("yard/maps/yard.bsp")).map;

private slots:
    void agreesWithTheEngine_data() {
        SKIP_WITHOUT_SHARED_MAPS();
        QTest::addColumn<QJsonObject>("measured");
        const std::string json = readFile(sharedPath("reference/rain.json"), limits::megabyte);
        int number = 0;
        for (const QJsonValue row : QJsonDocument::fromJson(bytesOf(json)).array()) {
            QTest::addRow("%d %s %s", ++number, qPrintable(row["map"].toString()), qPrintable(row["trace"].toString()))
                << row.toObject();
        }
    }
    void agreesWithTheEngine() {
        QFETCH(const QJsonObject, measured);
        const auto map = bsp::loadMap(sharedPath("maps") / measured["map"].toString().toStdString()).map;
        Weather weather;
        for (const FieldInfo& info : weatherFields()) {
            setValue(weather, info.field, measured["weather"][QString::fromUtf8(bytesOf(info.pcsKey))].toDouble());
        }
        const Profile& profile = *findProfile(measured["trace"] == "absolute" ? "spirit" : "standard");
        const QJsonValue at = measured["at"];
        const auto expected = [&](const char* key) { return measured[key].toDouble(); };
        const RunOptions options{.playerOrigin = {at[0].toDouble(), at[1].toDouble(), at[2].toDouble()}, .seconds = 40};
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            const RunResult result = runWeather(*map, profile, Server(weather), options, seed);
            VERIFY_NEAR(result.accepted, expected("accepted"), 0.02);
            VERIFY_NEAR(result.life, expected("life"), 0.04 * expected("life"));
            VERIFY_NEAR(result.drips, expected("drips"), 0.04 * expected("drips"));
            VERIFY_NEAR(result.rings, expected("rings"), 0.1 * expected("rings") + 2);
            QCOMPARE(result.overflow, measured["overflow"].toBool());
        }
    }

    /// The spawn square is the whole yard. The roof, the canopy and each pool cover 1/16 of it.
    void agreesWithTheYardsGeometry() {
        constexpr int rate = 2000;
        // Attempts over the world pool are dropped. The others end on the floor, roof, canopy or entity pool.
        constexpr double accepted = 15.0 / 16;
        constexpr double life = (12 * 500 + (500 - 208) + (500 - 200) + (500 + 15)) / 15.0 / 900;
        constexpr double drips = rate * accepted * life;
        // A ring lives from 0.7 to 1 second.
        constexpr double rings = rate / 16.0 * 0.85;
        const Server server(Weather{.drips = rate, .distance = 512, .height = 500});
        const RunOptions options{.playerOrigin = {0, 0, 36}, .seconds = 40};
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            const RunResult result = runWeather(*yard, defaultProfile(), server, options, seed);
            VERIFY_NEAR(result.accepted, accepted, 0.01);
            VERIFY_NEAR(result.life, life, 0.02 * life);
            VERIFY_NEAR(result.drips, drips, 0.02 * drips);
            VERIFY_NEAR(result.rings, rings, 0.1 * rings);
            QVERIFY(!result.overflow);
        }
    }

    void landsInTheYard_data() {
        QTest::addColumn<glm::vec3>("start");
        QTest::addColumn<Fate>("fate");
        QTest::addColumn<double>("height");
        QTest::newRow("ground") << glm::vec3(0, 0, 500) << Fate::Lands << 1.0 / 32;
        QTest::newRow("roof") << glm::vec3(256, 256, 500) << Fate::Lands << 208 + 1.0 / 32;
        QTest::newRow("under the roof") << glm::vec3(256, 256, 100) << Fate::Lands << 1.0 / 32;
        QTest::newRow("glass") << glm::vec3(-256, 256, 500) << Fate::Lands << 200 + 1.0 / 32;
        QTest::newRow("through a trigger") << glm::vec3(464, 0, 500) << Fate::Lands << 1.0 / 32;
        QTest::newRow("from a sky brush") << glm::vec3(0, 0, 776) << Fate::Lands << 1.0 / 32;
        QTest::newRow("water entity") << glm::vec3(256, -256, 500) << Fate::MakesRing << -15.0;
        QTest::newRow("inside it") << glm::vec3(256, -256, -40) << Fate::StartsUnderWater << 0.0;
        QTest::newRow("world water") << glm::vec3(-256, -256, 500) << Fate::OverWorldWater << 0.0;
        QTest::newRow("above the sky") << glm::vec3(0, 0, 800) << Fate::StartsInSolid << 0.0;
        QTest::newRow("inside glass") << glm::vec3(-256, 256, 196) << Fate::StartsInSolid << 0.0;
    }
    void landsInTheYard() {
        QFETCH(glm::vec3, start);
        QFETCH(Fate, fate);
        QFETCH(double, height);
        const Birth birth = birthAt(*yard, start);
        QCOMPARE(birth.fate, fate);
        VERIFY_NEAR(birth.isBorn() ? birth.deathHeight : 0, height, 0.002);
    }

    void landsInQuakeMaps_data() {
        QTest::addColumn<QString>("file");
        for (const char* file : {"quake/maps/yard29.bsp", "quake2/maps/yard38.bsp", "quake2/maps/yard_qbsp.bsp"}) {
            QTest::newRow(file) << file;
        }
    }
    void landsInQuakeMaps() {
        QFETCH(QString, file);
        const auto map = bsp::loadMap(fixturePath("formats") / file.toStdString()).map;
        QCOMPARE(birthAt(*map, {0, 0, 776}).fate, Fate::StartsInSolid);
        VERIFY_NEAR(birthAt(*map, {0, 0, 760}).deathHeight, 0, 0.1);
        VERIFY_NEAR(birthAt(*map, {-256, 256, 500}).deathHeight, 200, 0.1);
        QCOMPARE(birthAt(*map, {-256, -256, 500}).fate, Fate::MakesRing);
        VERIFY_NEAR(birthAt(*map, {-256, -256, 500}).deathHeight, -15, 0.1);
    }

    void tracesMissTheTruePath() {
        const auto landing = [&](const char* profile, float x, glm::vec3 velocity) {
            return decideBirth(Obstacles(plain, plain.spawnStates), *findProfile(profile), {x, 0, 500}, velocity)
                .trace.end.x;
        };
        VERIFY_NEAR(landing("spirit", 2000, {0, 0, -900}), 2000 - 218, 1);
        VERIFY_NEAR(landing("standard", 2000, {0, 0, -900}), 2000, 0);
        VERIFY_NEAR(landing("standard", 0, {200, 0, -900}), 200 * 500 / 900.0 + 14, 1);
        VERIFY_NEAR(landing("standard", 0, {200, 0, -200}), 500 + 61, 1);
        VERIFY_NEAR(decideTrueBirth(Obstacles(plain, plain.spawnStates), defaultProfile(), {0, 0, 500}, {200, 0, -200})
                        .trace.end.x,
                    500, 1);
    }

    void aRoofOutsideThePvsLeaks() {
        Obstacles obstacles(*yard, yard->spawnStates);
        obstacles.seeFrom({1152, 576, 36});
        VERIFY_NEAR(decideBirth(obstacles, defaultProfile(), {-256, 256, 500}, {0, 0, -900}).deathHeight, 0, 0.1);
        obstacles.seeFrom({0, 0, 36});
        VERIFY_NEAR(decideBirth(obstacles, defaultProfile(), {-256, 256, 500}, {0, 0, -900}).deathHeight, 200, 0.1);
    }

    void theLimitIsRateTimesLife() {
        for (const auto& [mode, highestRate] : {std::pair(0, 3600), std::pair(1, 800)}) {
            const RunResult under = run(plain, {.drips = highestRate * 97 / 100, .mode = mode, .height = 500});
            QVERIFY(!under.overflow);
            VERIFY_NEAR(under.drips, 1940, 20);
            QVERIFY(run(plain, {.drips = highestRate * 103 / 100, .mode = mode, .height = 500}).overflow);
        }
    }

    void overflowComesInWaves() {
        Simulation simulation(plain, defaultProfile());
        simulation.setWeather({.drips = 1500, .distance = 500, .mode = 1, .height = 500});
        const auto birthsDuring = [&](double seconds) {
            const std::int64_t before = simulation.total().attempted;
            simulation.advance(seconds);
            return simulation.total().attempted - before;
        };
        QCOMPARE(birthsDuring(1.35), 2000);
        QCOMPARE(birthsDuring(1.13), 0);
        QCOMPARE(birthsDuring(1.37), 2000);
        QCOMPARE(birthsDuring(1.12), 0);
    }

    void dripsStayInTheirRanges() {
        Simulation simulation(plain, defaultProfile());
        simulation.setPlayerOrigin({100, 200, 36});
        simulation.setWeather({.drips = 100'000, .distance = 50, .windX = 30, .randX = 10, .randY = 5, .height = 500});
        simulation.step();
        VERIFY_NEAR(std::ssize(simulation.drips()), 1000, 1);
        for (const Drip& drip : simulation.drips()) {
            VERIFY_NEAR(drip.position.x, 100, 50);
            VERIFY_NEAR(drip.position.y, 200, 50);
            VERIFY_NEAR(drip.position.z, 495.5, 4.5);
            VERIFY_NEAR(drip.velocity.x, 30, 10);
            VERIFY_NEAR(drip.velocity.y, 0, 5);
            VERIFY_NEAR(drip.alpha, 0.16, 0.0401);
        }
    }

    void ringsFollowTheProfile() {
        const Weather overPool{.drips = 1000, .distance = 100, .height = 100};
        const glm::vec3 at(256, -256, 36);
        VERIFY_NEAR(run(*yard, overPool, at).rings, 850, 20);
        const Weather downpour{.drips = 8000, .distance = 100, .height = 100};
        VERIFY_NEAR(run(*yard, downpour, at).rings, 3000, 1);
        VERIFY_NEAR(run(*yard, downpour, at, *findProfile("paranoia")).rings, 2000, 1);
        QCOMPARE(birthAt(*yard, {256, -256, 500}, "xashxt").deathHeight, -16.0F);
    }

    void theGamesTwoFaultsAreNotActedOut() {
        QCOMPARE(run(plain, {.drips = -5, .height = 500}).drips, 0.0);
        Simulation simulation(plain, defaultProfile());
        for (const int drips : {1000, 0, 1000, 1000, 1000}) {
            simulation.setWeather({.drips = drips, .height = 500});
            simulation.advance(0.3);
        }
        VERIFY_NEAR(std::ssize(simulation.drips()), 555, 15);
    }

    void aSeedGivesTheSameRainAtAnyFrameRate() {
        const auto firstDrip = [&](std::uint64_t seed, int frames) {
            Simulation simulation(*yard, defaultProfile(), seed);
            simulation.setWeather(defaultWeather());
            for (int frame = 0; frame < frames; ++frame) {
                simulation.advance(2.0 / frames);
            }
            return simulation.drips().front().position;
        };
        QVERIFY(firstDrip(7, 1) == firstDrip(7, 120) && firstDrip(7, 1) == firstDrip(7, 999));
        QVERIFY(firstDrip(7, 1) != firstDrip(8, 1));
    }

    void aSteadyStepAllocatesNothing() {
        Simulation simulation(*yard, defaultProfile());
        simulation.setWeather({.drips = 5000, .distance = 500, .height = 500});
        simulation.runUntilSteady();
        const auto walkIndoors = [&] {
            for (int step = 0; step < 300; ++step) {
                simulation.setPlayerOrigin({4 * step, 0, 36});
                simulation.step();
            }
        };
        QCOMPARE(allocationsDuring(walkIndoors), 0U);
    }

    void theXashLineSinksItsRingsAndKnowsTwoModes() {
        for (const char* id : {"paranoia2", "xashxt", "primext"}) {
            Simulation simulation(*yard, *findProfile(id));
            simulation.setPlayerOrigin({256, -256, 36});
            simulation.setWeather({.drips = 100, .distance = 100, .height = 100});
            simulation.runUntilSteady();
            // The article's rings lie at -15.
            QCOMPARE(simulation.rings().front().position.z, -17.0F);
            QCOMPARE(run(plain, {.drips = 100, .mode = 2, .height = 500}, {0, 0, 36}, *findProfile(id)).drips, 0.0);
        }
        VERIFY_NEAR(run(plain, {.drips = 100, .mode = 2, .height = 500}).drips, 250, 5);
    }

    void diffusionsSnowRestsAndItsTraceSlantsHalfAsMuch() {
        const Profile& diffusion = *findProfile("diffusion");
        // A flake falls for 2.5 s, and then loses its mean alpha of 0.16 at 0.1 a second.
        VERIFY_NEAR(run(plain, {.drips = 100, .mode = 1, .height = 500}, {0, 0, 36}, diffusion).drips, 410, 10);
        VERIFY_NEAR(
            decideBirth(Obstacles(plain, plain.spawnStates), diffusion, {0, 0, 500}, {200, 0, -200}).trace.end.x,
            561 / 2.0, 1);
    }

    void fallsThroughAModsVolumes() {
        const auto stage = bsp::loadMap(fixturePath("checks/stage.bsp")).map;
        for (const float x : {-384, -192, 0}) {
            VERIFY_NEAR(birthAt(*stage, {x, -320, 500}).deathHeight, 0, 0.1);
        }
        VERIFY_NEAR(birthAt(*stage, {192, -320, 500}).deathHeight, 144, 0.1);
    }

    void aRunFiresItsTriggers() {
        RainEntities rainEntities = rainEntitiesFrom({.drips = 1505, .height = 500});
        rainEntities.modifiers[0].name = "storm";
        rainEntities.modifiers[0].fadeTime = 10;
        const RunResult result = runWeather(plain, defaultProfile(), Server(rainEntities, defaultProfile()),
                                            {.seconds = 12, .triggers = {{"calm", 3}, {"storm", 2}}});
        QList<std::pair<double, int>> steps;
        for (const Message& message : result.messages) {
            steps.append({message.time, message.weather.drips});
        }
        QCOMPARE(steps, (QList<std::pair<double, int>>{{0, 0},
                                                       {3, 167},
                                                       {4, 334},
                                                       {5, 501},
                                                       {6, 668},
                                                       {7, 835},
                                                       {8, 1002},
                                                       {9, 1169},
                                                       {10, 1337},
                                                       {11, 1505}}));
        QVERIFY(result.idleTriggers == std::vector<std::string>{"calm"});
    }

    void theYardCarriesItsRainToTheNextMap() {
        const std::string settings =
            yard->entityText.text + R"({"classname" "rain_settings" "origin" "0 0 500" "m_flDistance" "600"})";
        const RainEntities rainEntities = rainEntitiesIn(
            settings + R"({"classname" "rain_modify" "targetname" "storm" "m_iDripsPerSecond" "900" "m_flTime" "10"})");
        Server server(rainEntities, defaultProfile());
        QCOMPARE(bsp::entitiesTargeting(*yard, rainEntities.modifiers.at(0).name), std::vector<std::size_t>{7});
        QVERIFY(server.trigger(rainEntities.modifiers.at(0).name));
        server.advanceTo(3.5);

        QCOMPARE(bsp::findLevelChanges(*yard).at(0).map, "yard2");
        Server later(rainEntitiesIn(settings), defaultProfile(), {.carried = server.carriedRain()});
        // The game makes a fade of 10 seconds in 9 steps, one a second.
        QCOMPARE(later.weather().drips, 300);
        later.advanceTo(10);
        QCOMPARE(later.weather().drips, 900);
    }

    void theRainDemoCarriesItsRainToTheNextMap() {
        SKIP_WITHOUT_SHARED_MAPS();
        const auto first = bsp::loadMap(sharedPath("maps/raindemo/maps/raindemo1.bsp")).map;
        const RainEntities rainEntities = rainEntitiesIn(first->entityText.text);
        Server server(rainEntities, defaultProfile());
        QVERIFY(!bsp::entitiesTargeting(*first, rainEntities.modifiers.at(0).name).empty());
        QVERIFY(server.trigger(rainEntities.modifiers.at(0).name));
        server.advanceTo(30);

        const std::string next = bsp::findLevelChanges(*first).at(0).map;
        const auto second = bsp::loadMap(sharedPath("maps/raindemo/maps/" + next + ".bsp")).map;
        Server later(rainEntitiesIn(second->entityText.text), defaultProfile(), {.carried = server.carriedRain()});
        VERIFY_NEAR(later.weather().drips, 1000, 30);
        later.advanceTo(30);
        QCOMPARE(later.weather().drips, 2000);
    }
};

QTEST_APPLESS_MAIN(SimulationTest)
#include "SimulationTest.moc"
