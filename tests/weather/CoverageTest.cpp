#include "weather/analysis/Coverage.h"
#include "tests/weather/SurveyedMaps.h"
#include "weather/analysis/CoveragePicture.h"
#include "weather/analysis/Gauge.h"
#include "weather/analysis/WorstCase.h"

#include <QTest>

#include <set>

using namespace squall;
using namespace squall::test;
using namespace squall::weather;

namespace {

using enum CoverageKind;

const char* const court = "checks/court.bsp";
const char* const stage = "checks/stage.bsp";
const char* const yard = "yard/maps/yard.bsp";
const char* const quakeYard = "formats/quake/maps/yard29.bsp";
const char* const quake2Yard = "formats/quake2/maps/yard38.bsp";

} // namespace

/// The two predictions made from a Survey: the coverage map and the gauge of live drips.
class CoverageTest : public QObject {
    Q_OBJECT

private slots:
    void coverageTellsWhatFallsWhere_data() {
        QTest::addColumn<QString>("map");
        QTest::addColumn<Weather>("weather");
        QTest::addColumn<int>("x");
        QTest::addColumn<int>("y");
        QTest::addColumn<CoverageKind>("kind");
        const Weather calm{.height = 500};
        QTest::newRow("in the open") << court << calm << 0 << 0 << Wet;
        QTest::newRow("under a roof") << court << calm << -900 << 900 << Sheltered;
        QTest::newRow("under an entity") << court << calm << -128 << 640 << Sheltered;
        QTest::newRow("func_water") << court << calm << -512 << -512 << Rings;
        QTest::newRow("in the hall") << court << calm << 768 << 768 << Sheltered;
        QTest::newRow("born in the hall") << court << Weather{.height = 300} << 768 << 768 << Indoors;
        QTest::newRow("above the sky") << court << Weather{.height = 800} << 0 << 0 << NeverBorn;
        QTest::newRow("in the sky brush") << court << Weather{.height = 776} << 0 << 0 << Wet;
        QTest::newRow("on a tower above the height") << court << calm << 384 << -900 << NeverBorn;
        QTest::newRow("between the rooms") << court << calm << 1060 << 0 << NoFloor;
        // The canopy is 160 up, so this wind carries drips 71 units in under it.
        const Weather windy{.windX = 400, .height = 500};
        QTest::newRow("under the windward edge") << court << windy << -240 << 640 << Wet;
        QTest::newRow("in the lee") << court << windy << 16 << 640 << Sheltered;
        QTest::newRow("under a sky room") << stage << calm << 0 << 0 << Wet;
        QTest::newRow("under a roof there") << stage << calm << 384 << 384 << Sheltered;
        QTest::newRow("under a mod's volume") << stage << calm << -192 << -320 << Wet;
        QTest::newRow("world water") << yard << calm << -256 << -256 << LostOverWater;
        QTest::newRow("Quake's water") << quakeYard << calm << -256 << -256 << Rings;
        QTest::newRow("Quake's open yard") << quakeYard << calm << 0 << 0 << Wet;
        QTest::newRow("Quake II's water") << quake2Yard << calm << -256 << -256 << Rings;
        QTest::newRow("Quake II's window") << quake2Yard << calm << -256 << 256 << Sheltered;
        QTest::newRow("Quake II's solid sky") << quake2Yard << Weather{.height = 776} << 0 << 0 << NeverBorn;
    }

    void coverageTellsWhatFallsWhere() {
        QFETCH(QString, map);
        QFETCH(Weather, weather);
        QFETCH(int, x);
        QFETCH(int, y);
        QFETCH(CoverageKind, kind);
        for (const float cellSize : {32.0F, 20.0F}) {
            const Coverage coverage = *computeCoverage(surveyOf(map), weather, defaultProfile(), cellSize);
            QCOMPARE(coverage.grid.cellSize, cellSize);
            QCOMPARE(int(coverage.cells.at(coverage.grid.indexAt({x, y}).value()).kind), int(kind));
        }
    }

    void aDistantRoomCostsOnlyItsOwnCells() {
        // The stage is 32 cells wide, and its sky room, 30,000 units away, lies over 9.
        const Grid& grid = surveyOf(stage).grid();
        QCOMPARE(grid.cellSize, 32.0F);
        QCOMPARE(grid.width, 32 + Grid::gap + 9);
        QVERIFY(glm::distance(grid.centre(grid.indexAt({30000, 30000}).value()), {30000, 30000}) < 24);
        QVERIFY(!grid.indexAt({15000, 0}));
    }

    void sharesAreOfTheFloorThatPlayersReach() {
        const Coverage coverage = *computeCoverage(surveyOf(court), {.height = 500}, defaultProfile());
        // Players reach the court, less the tower, and the vault. The pool is 512 square.
        const double floorArea = 2048 * 2048 - 256 * 256 + 256 * 256;
        QVERIFY(std::abs(coverage.share(Rings) - 512 * 512 / floorArea) < 0.002);
        QCOMPARE(coverage.share(NeverBorn), 0.0);
    }

    void playersReachWhatTheyCanWalkClimbOrTeleportTo() {
        const Survey& survey = surveyOf(court);
        const auto isReached = [&survey](glm::vec3 point) {
            return std::ranges::any_of(survey.places(), [&](const Floor& floor) {
                return floor.cell == survey.grid().indexAt(point) && floor.z == point.z;
            });
        };
        QVERIFY(isReached({768, 768, 0}));
        QVERIFY(isReached({900, -900, 160}));
        QVERIFY(isReached({-1408, 0, 0}));
        QVERIFY(!isReached({768, 768, 416}));
        QVERIFY(!isReached({384, -900, 600}));
        QVERIFY(!isReached({1536, 0, -1536}));
    }

    void thePictureHasNorthAtTheTopAndTheLegendsColours() {
        const Coverage coverage = *computeCoverage(surveyOf(court), {.height = 500}, defaultProfile());
        const bsp::Image picture = pictureOf(coverage);
        const auto pixelAt = [&](glm::vec2 point) {
            const glm::ivec2 cell = coverage.grid.cellOf(*coverage.grid.indexAt(point));
            return picture.pixels.at((picture.height - 1 - cell.y) * picture.width + cell.x);
        };
        QVERIFY(pixelAt({-512, -512}) == colourOf(Rings));
        QVERIFY(pixelAt({-512, 512}) == colourOf(Wet));
        QCOMPARE(pixelAt({1150, 0}).a, 0);
        QVERIFY(pixelAt({1536, 0}).a < 128);

        std::set<int> colours;
        for (const LegendEntry& entry : coverageLegend()) {
            const bsp::Rgba colour = colourOf(entry.kind);
            colours.insert(colour.r << 16 | colour.g << 8 | colour.b);
        }
        QCOMPARE(colours.size(), 6U);
    }

    void givesNothingOnceStopped() {
        std::stop_source source;
        source.request_stop();
        const Weather weather{.drips = 800, .distance = 600, .height = 500};
        QVERIFY(!computeCoverage(surveyOf(court), weather, defaultProfile(), 32, source.get_token()));
        QVERIFY(!computeCoverage(surveyOf(court), weather, defaultProfile(), 16, source.get_token()));
        QVERIFY(!worstGauge(surveyOf(court), weather, defaultProfile(), source.get_token()));
    }

    void aSurveyAnswersAsAFreshOneWhateverItWasAskedBefore() {
        const auto map = std::make_shared<const bsp::Map>(surveyOf(court).map());
        const Survey used(map);
        const Weather first{800, 600, 100, 100, 20, 20, 0, 500};
        const auto answer = [](const Survey& survey, const Weather& weather, const Profile& profile) {
            const WorstCase worst = worstCaseOf(survey, weather, profile);
            return std::pair(worst.mostDrips.rates.drips, worst.misplacedShare);
        };
        answer(used, first, defaultProfile());
        for (const Field field : {Field::Drips, Field::Distance, Field::WindX, Field::WindY, Field::RandX, Field::RandY,
                                  Field::Mode, Field::Height}) {
            Weather edited = first;
            setValue(edited, field, valueOf(first, field) + 100);
            QCOMPARE(answer(used, edited, defaultProfile()), answer(Survey(map), edited, defaultProfile()));
        }
        Profile absolute = defaultProfile();
        absolute.trace = TraceKind::Absolute;
        QCOMPARE(answer(used, first, absolute), answer(Survey(map), first, absolute));
        QVERIFY(answer(used, first, absolute) != answer(used, first, defaultProfile()));
    }

    void theGaugeGivesRateTimesFallTimeInTheOpen() {
        const Weather weather{.drips = 4500, .distance = 200, .height = 500};
        const Gauge gauge =
            gaugeAt(surveyOf(court).map(), surveyOf(court).map().spawnStates, weather, defaultProfile(), {0, 0, 36});
        QVERIFY(std::abs(gauge.wantedDrips - 2500) < 1);
        QCOMPARE(gauge.drips, 2000.0);
        QCOMPARE(gauge.rings, 0.0);
    }

    void theGaugeAgreesWithTheSimulation_data() {
        QTest::addColumn<QString>("map");
        QTest::addColumn<Weather>("weather");
        QTest::newRow("rain") << court << Weather{1500, 1000, 0, 0, 0, 0, 0, 500};
        QTest::newRow("storm") << court << Weather{2500, 400, 300, -200, 100, 100, 0, 600};
        QTest::newRow("snow") << court << Weather{400, 600, 30, 0, 40, 40, 1, 450};
        QTest::newRow("over the limit") << court << Weather{1500, 500, 0, 0, 0, 0, 1, 500};
        QTest::newRow("mostly in solid") << yard << Weather{3000, 2500, 0, 0, 0, 0, 0, 700};
        QTest::newRow("Quake") << quakeYard << Weather{1500, 600, 50, 0, 20, 20, 0, 500};
        QTest::newRow("Quake II") << quake2Yard << Weather{1500, 600, 50, 0, 20, 20, 0, 500};
    }

    void theGaugeAgreesWithTheSimulation() {
        QFETCH(QString, map);
        QFETCH(Weather, weather);
        const Survey& survey = surveyOf(map);
        const Gauge worst = *worstGauge(survey, weather, defaultProfile());
        for (const glm::vec3 place : {worst.place, {0, 0, 36}, {-300, -300, 36}, {400, 400, 36}}) {
            const Gauge gauge = gaugeAt(survey.map(), survey.map().spawnStates, weather, defaultProfile(), place);
            const RunResult run = simulate(survey, weather, place);
            QVERIFY2(isWithinATenth(gauge.drips, run.drips),
                     qPrintable(QString("%1 %2").arg(gauge.drips).arg(run.drips)));
            QVERIFY2(isWithinATenth(gauge.rings, run.rings),
                     qPrintable(QString("%1 %2").arg(gauge.rings).arg(run.rings)));
            QVERIFY(gauge.drips <= worst.drips * 1.02);
        }
    }
};

QTEST_APPLESS_MAIN(CoverageTest)
#include "CoverageTest.moc"
