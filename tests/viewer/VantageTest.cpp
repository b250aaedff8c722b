#include "viewer/navigation/Vantage.h"

#include "bsp/Visibility.h"
#include "bsp/load/LoadMap.h"
#include "tests/support/MapRows.h"
#include "tests/support/OpenSpace.h"
#include "tests/support/TestPaths.h"
#include "tests/viewer/FixtureMaps.h"
#include "viewer/navigation/Body.h"
#include "viewer/navigation/Outlook.h"
#include "viewer/navigation/Viewpoints.h"
#include "weather/analysis/Fit.h"
#include "weather/analysis/Survey.h"

#include <QTest>

using namespace squall;
using namespace squall::test;
using namespace squall::viewer;
using glm::vec3;

namespace {

constexpr weather::Weather rain{.drips = 2000, .distance = 400, .height = 700};

std::shared_ptr<const bsp::Map> checksMap(const std::string& name) {
    return bsp::loadMap(fixturePath("checks/" + name + ".bsp")).map;
}

/// A copy of a map whose player start is elsewhere. It still faces +x.
bsp::Map withStartAt(bsp::Map map, const std::string& origin) {
    for (bsp::Entity& entity : map.entityText.entities) {
        if (entity.className() == "info_player_start") {
            entity.pairs.push_back({"origin", origin});
        }
    }
    return map;
}

float roomAhead(const bsp::Map& map, const Camera& camera) {
    return glm::distance(camera.eye,
                         Body(map, map.spawnStates).reach(camera.eye, camera.eye + camera.axes()[0] * 4096.0F));
}

/// Whether the camera stands level on the yard's ground, under neither roof, with half the yard before it.
bool overlooksTheYard(const bsp::Map& yard, const Camera& camera) {
    const bsp::Box ground{{-512, -512, 64}, {512, 512, 64}};
    const bsp::Box roofs{{128, 128, 0}, {384, 384, 192}};
    return ground.contains(camera.eye) && !roofs.contains({std::abs(camera.eye.x), camera.eye.y, camera.eye.z}) &&
           camera.pitch == 0 && roomAhead(yard, camera) >= 512;
}

bool standsInTheAir(const bsp::Map& map, vec3 eye) {
    const Body body(map, map.spawnStates);
    return body.isFree(eye) && !body.isSubmerged(eye) &&
           std::abs(eye.z - body.reach(eye, eye - vec3(0, 0, 128)).z - Body::eyeLevel) < 1;
}

} // namespace

class VantageTest : public QObject {
    Q_OBJECT

    const std::shared_ptr<const bsp::Map> yard_ = fixtureMap("yard");
    const weather::Survey survey_{yard_};

    static void choosesStandingPlaces() {
        QFETCH(std::filesystem::path, path);
        const std::shared_ptr<const bsp::Map> map = bsp::loadMap(path).map;
        const Camera first = openingCamera(*map, {});
        QVERIFY(first == startCamera(*map) || standsInTheAir(*map, first.eye));
        QCOMPARE(openingCamera(*map, {}), first);

        const weather::Survey survey(map);
        if (const auto fitted = fitWeather(survey, weather::defaultPreset(), weather::defaultProfile()).weather) {
            const Camera second = cameraInWeather(survey, *fitted, first);
            QVERIFY(second == first || standsInTheAir(*map, second.eye));
            QCOMPARE(cameraInWeather(survey, *fitted, second), second);
        }
    }

private slots:
    void goodStartIsKept() {
        const weather::Weather underground{.drips = 2000, .distance = 400, .height = -500};
        const weather::Weather narrow{.drips = 100, .distance = 100, .height = 400};
        const weather::Weather snow{.drips = 500, .distance = 400, .mode = 1, .height = 400};
        for (const std::shared_ptr<const bsp::Map>& map : {yard_, bsp::loadMap(demoPath()).map}) {
            QCOMPARE(openingCamera(*map, {}), startCamera(*map));
            for (const weather::Weather& one : {weather::Weather(), snow, narrow, underground}) {
                QCOMPARE(openingCamera(*map, one), startCamera(*map));
            }
        }
    }

    void poorStartIsLeft_data() {
        QTest::addColumn<QString>("origin");
        QTest::newRow("facing a wall") << "480 -300 36";
        QTest::newRow("in the corridor") << "704 288 36";
        QTest::newRow("in the far room") << "1152 576 36";
        QTest::newRow("under water") << "-256 -256 -60";
    }

    void poorStartIsLeft() {
        QFETCH(QString, origin);
        const bsp::Map map = withStartAt(*yard_, origin.toStdString());
        QVERIFY(overlooksTheYard(map, openingCamera(map, {})));
        QVERIFY(overlooksTheYard(map, openingCamera(map, rain)));
    }

    void roomWithNoSkyIsSeenFromItsFarSide() {
        const bsp::Map cellar = withStartAt(*checksMap("cellar"), "230 0 36");
        QVERIFY(roomAhead(cellar, openingCamera(cellar, {})) > 256);
    }

    void skyRoomAndTowerAreLeftAlone() {
        // The start is in the hall, facing its wall. All but the tower's top is below 300.
        const bsp::Map court = withStartAt(*checksMap("court"), "1000 768 36");
        const vec3 eye = openingCamera(court, {}).eye;
        QVERIFY((bsp::Box{{-1024, -1024, 0}, {1024, 1024, 300}}.contains(eye)));
        QVERIFY(eye.x < 512 || eye.y < 512);

        const bsp::Map stage = withStartAt(*checksMap("stage"), "490 0 36");
        const Camera camera = openingCamera(stage, {});
        QVERIFY((bsp::Box{{-512, -512, 64}, {512, 512, 64}}.contains(camera.eye)));
        QVERIFY(roomAhead(stage, camera) > 512);
    }

    void mapWithNoFacesStillGetsACamera() {
        const bsp::Map map = openSpace();
        QCOMPARE(bsp::contentsAt(map, openingCamera(map, rain).eye), bsp::Contents::Empty);
    }

    void goodViewOfTheWeatherIsKept() {
        const Camera flown{{-400, -20, 100}, 3, 5, 75};
        QCOMPARE(cameraInWeather(survey_, rain, flown), flown);
    }

    void poorViewOfTheWeatherIsLeft_data() {
        QTest::addColumn<Camera>("current");
        QTest::newRow("facing a corner") << Camera{{-480, -480, 64}, 0, 225, 75};
        QTest::newRow("indoors") << Camera{{704, 100, 64}, 0, 90, 75};
        QTest::newRow("under water") << Camera{{256, -256, -40}, 0, 135, 75};
        QTest::newRow("outside the map") << Camera{{-2000, 0, 64}, 0, 0, 75};
        QTest::newRow("facing the ground") << Camera{{0, 0, 64}, 89, 0, 75};
        QTest::newRow("facing the sky") << Camera{{0, 0, 64}, -89, 0, 75};
        QTest::newRow("above the rain") << Camera{{-400, 0, 740}, 0, 0, 75};
    }

    void poorViewOfTheWeatherIsLeft() {
        QFETCH(Camera, current);
        const Camera camera = cameraInWeather(survey_, rain, current);
        QVERIFY(overlooksTheYard(*yard_, camera));
        QCOMPARE(camera.horizontalFov, 75);
    }

    void darknessCountsAgainstAView() {
        bsp::Map dark = *yard_;
        std::ranges::fill(dark.lighting, 0);
        const Camera start = startCamera(dark);
        QVERIFY(Outlook(dark, dark.spawnStates).scoreOf(start) <
                Outlook(*yard_, yard_->spawnStates).scoreOf(start) / 4);
    }

    void entitiesInTheWayCountAsTheyAreDrawn() {
        // The canopy is the first brush entity. This stands it upright across the view, 56 units from the eye.
        bsp::EntityStates states = yard_->spawnStates;
        bsp::BrushState& canopy = states.brushes.front();
        const glm::mat3 upright = bsp::rotationFromAngles({90, 0, 0});
        canopy.pose = {upright, vec3(60, 0, 64) - upright * vec3(-256, 256, 196)};
        canopy.bounds = {{55, -129, -65}, {65, 129, 193}};
        const auto scoreWith = [&](bsp::RenderMode mode, std::uint8_t alpha) {
            canopy.appearance = {mode, {255, 255, 255, alpha}};
            return Outlook(*yard_, states).scoreOf(startCamera(*yard_));
        };
        const float clear = Outlook(*yard_, yard_->spawnStates).scoreOf(startCamera(*yard_));
        const float glass = scoreWith(bsp::RenderMode::Texture, 96);
        QVERIFY(scoreWith(bsp::RenderMode::Texture, 0) > 0.9F * clear);
        QVERIFY(glass < clear / 2);
        QVERIFY(scoreWith(bsp::RenderMode::Normal, 255) < glass / 2);
    }

    void yawLeadsOutOfEachCorner() {
        for (const float out : {45.0F, 135.0F, 225.0F, 315.0F}) {
            const vec3 eye = vec3(0, 0, 64) - Camera{.yaw = out}.axes()[0] * 680.0F;
            QVERIFY(std::abs(openestYaw(*yard_, yard_->spawnStates, eye) - out) < 30);
        }
    }

    void choosesStandingPlacesOnOwnMaps_data() { addMapRows(ownMaps()); }
    void choosesStandingPlacesOnOwnMaps() { choosesStandingPlaces(); }

    void choosesStandingPlacesOnRealMaps_data() {
        SKIP_WITHOUT_SHARED_MAPS();
        addMapRows(sharedMaps());
    }

    void choosesStandingPlacesOnRealMaps() { choosesStandingPlaces(); }
};

QTEST_APPLESS_MAIN(VantageTest)
#include "VantageTest.moc"
