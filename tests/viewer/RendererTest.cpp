#include "bsp/load/LoadMap.h"
#include "tests/support/TestPaths.h"
#include "tests/viewer/ExpectedColours.h"
#include "tests/viewer/FixtureMaps.h"
#include "tests/viewer/PixelColours.h"
#include "tests/viewer/TestRenderer.h"
#include "tests/viewer/TestWeather.h"
#include "viewer/gl/GlContext.h"
#include "weather/systems/buzer/Simulation.h"

#include <QTemporaryDir>
#include <QTest>

#include <fstream>
#include <map>

using namespace squall;
using namespace squall::test;
using glm::vec3;
using viewer::Scene;

namespace {

int pixelsOfColour(const QImage& picture, vec3 colour, float tolerance = 3) {
    int count = 0;
    for (int i = 0; i < picture.width() * picture.height(); ++i) {
        count += isNear(colourAt(picture, i % picture.width(), i / picture.width()), colour, tolerance) ? 1 : 0;
    }
    return count;
}

} // namespace

/// What every Renderer must show. Each test runs on OpenGL and in software.
class RendererTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { viewer::prepareHeadlessGl(); }

private:
    static RendererKind kind() {
        QFETCH_GLOBAL(bool, isSoft);
        return isSoft ? RendererKind::Soft : RendererKind::Gl;
    }

    TestRenderer& renderer(const std::string& map = "looks") {
        return renderers_.try_emplace({map, kind()}, fixtureMap(map), kind()).first->second;
    }

    std::map<std::pair<std::string, RendererKind>, TestRenderer> renderers_;

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("isSoft");
        QTest::newRow("gl") << false;
        QTest::newRow("soft") << true;
    }

    void cleanupTestCase() { renderers_.clear(); }

    void showsTheExpectedColour_data() { addColourRows(expectedColours()); }

    void showsTheExpectedColour() {
        QFETCH(ExpectedColour, expected);
        const vec3 colour = colourAt(renderer(expected.map).take(sceneOf(expected)));
        COMPARE_COLOURS(colour, expected.colour);
    }

    void showsTheSkyRoomWhereTheMapHasNoFace() {
        TestRenderer stage(bsp::loadMap(fixturePath("checks/stage.bsp")).map, kind());
        const auto seen = [&](vec3 eye, vec3 target) {
            // The later pictures of a still view come from the kept one.
            const QImage first = stage.take(sceneOf(eye, target));
            stage.take(sceneOf(eye, target));
            return stage.take(sceneOf(eye, target)) == first ? colourAt(first) : vec3(-100);
        };
        COMPARE_COLOURS(seen({0, 0, 64}, {10, 0, 512}), unlitColour({32, 32, 160}));
        COMPARE_COLOURS(seen({0, 0, 450}, {200, 0, 512}), unlitColour({224, 224, 160}));
        COMPARE_COLOURS(seen({384, 384, 64}, {390, 384, 512}), unlitColour(vec3(128)));
        // The clear box of mod_clear hides nothing.
        COMPARE_COLOURS(seen({-192, -320, 64}, {-190, -320, 512}), unlitColour({32, 32, 160}));
    }

    void maskedTextureHasNoFringe() {
        for (const float distance : {16.0F, 128.0F, 300.0F}) {
            const QImage picture = renderer().take(sceneOf(bay(4) + vec3(-distance, 0, 0), bay(4), 8));
            const int bars = pixelsOfColour(picture, vec3(40, 200, 40) * (128.0F / 186));
            QVERIFY(bars > pictureSide * pictureSide / 4);
            QCOMPARE(bars + pixelsOfColour(picture, litColour(vec3(100))), pictureSide * pictureSide);
        }
    }

    void randomTilesVaryByFaceAndStayPut() {
        Scene scene = sceneOf({0, 64, 180}, {0, 400, 0}, 60);
        const QImage first = renderer().take(scene);
        QVERIFY(pixelsOfColour(first, litColour({120, 80, 80})) > 20);
        QVERIFY(pixelsOfColour(first, litColour({80, 80, 120})) > 20);
        scene = sceneOf({0, 64, 180}, {0, 200, 0}, 40);
        const QImage before = renderer().take(scene);
        scene.time = 0.15;
        QCOMPARE(renderer().take(scene), before);
    }

    void movesByItself_data() {
        QTest::addColumn<QString>("map");
        QTest::addColumn<QList<float>>("place");
        QTest::newRow("liquid") << "looks" << QList<float>{-192, 960, 180, -192, 960, 128};
        QTest::newRow("Quake liquid") << "quake" << QList<float>{-256, -256, 64, -256, -256, 0};
        QTest::newRow("Quake sky") << "quake" << QList<float>{0, 0, 400, 0, 0, 800};
        QTest::newRow("Quake II liquid") << "quake2" << QList<float>{-256, -256, 64, -256, -256, 0};
        QTest::newRow("Quake II flowing") << "quake2" << QList<float>{-470, -416, 96, -504, -416, 96};
    }

    void movesByItself() {
        QFETCH(QString, map);
        QFETCH(QList<float>, place);
        Scene scene = sceneOf({place[0], place[1], place[2]}, {place[3], place[4], place[5]}, 70);
        scene.options.shading = viewer::Shading::FullBright;
        const QImage first = renderer(map.toStdString()).take(scene);
        QVERIFY(renderer(map.toStdString()).stats().isAnimated);
        scene.time = 1.1;
        QVERIFY(differingPixels(first, renderer(map.toStdString()).take(scene), 4) > pictureSide * pictureSide / 50);
    }

    void placeholdersShowTheLight() {
        const vec3 sunny = colourAt(renderer("no textures").take(sceneOf({8, 8, 32}, {8, 8, 0})));
        const vec3 shaded = colourAt(renderer("no textures").take(sceneOf({264, 264, 32}, {264, 264, 0})));
        QVERIFY(sunny.g > 80 && shaded.g < sunny.g / 2);
        QVERIFY(isNear(sunny, vec3(sunny.g), 30));
    }

    void placeholderSkyIsCalm() {
        const QImage sky = renderer("no textures").take(sceneOf({0, 0, 400}, {8, 8, 406}, 40));
        QVERIFY(colourAt(sky).b > 80);
        QCOMPARE(pixelsOfColour(sky, colourAt(sky), 30), pictureSide * pictureSide);
    }

    void texturesLookTheSameWhereverTheyAreKept() {
        const Scene scene = sceneOf({400, 0, 200}, {-512, -100, 150}, 90);
        QCOMPARE(renderer("wad").take(scene), renderer("yard").take(scene));
        QCOMPARE(renderer("pak").take(scene), renderer("quake2").take(scene));
        QVERIFY(differingPixels(renderer("no textures").take(scene), renderer("yard").take(scene)) >
                pictureSide * pictureSide / 2);
    }

    void filesLookTheSameWhereverTheyAreFound_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("skyFormat");
        QTest::newRow("the mod") << "game/mod" << "png";
        QTest::newRow("valve, in capitals") << "game/VALVE" << "BMP";
        QTest::newRow("the fallback of liblist.gam") << "game/older" << "jpg";
        QTest::newRow("an added folder") << "added" << "png";
    }

    void filesLookTheSameWhereverTheyAreFound() {
        QFETCH(QString, folder);
        QFETCH(QString, skyFormat);
        const QTemporaryDir root;
        const auto placeFor = [&](const QString& relative) {
            QDir().mkpath(QFileInfo(root.filePath(relative)).path());
            return root.filePath(relative).toStdString();
        };
        const std::filesystem::path map = placeFor("game/mod/maps/yard.bsp");
        std::filesystem::copy(fixturePath("yard/maps/yard_wad.bsp"), map);
        std::filesystem::copy(fixturePath("yard/yard.wad"), placeFor(folder + "/Yard.WAD"));
        std::ofstream(placeFor("game/mod/liblist.gam")) << "fallback_dir \"older\"\n";
        std::string entities = fixtureMap("wad")->entityText.text;
        entities.replace(entities.find("yard.wad"), 8, R"(C:\hl\valve\yard)");
        std::ofstream(placeFor("game/mod/maps/yard.ent")) << entities;
        for (const QString suffix : {"rt", "lf", "bk", "ft", "up", "dn"}) {
            QImage sky(32, 32, QImage::Format_RGB32);
            sky.fill(qRgb(200, 120, 40));
            QVERIFY(sky.save(placeFor(folder + "/gfx/env/yard" + suffix + "." + skyFormat).c_str(), nullptr, 100));
        }

        const std::filesystem::path added = root.filePath("added").toStdString();
        TestRenderer found(bsp::loadMap(map, {&added, 1}).map, kind());
        const Scene floor = sceneOf({0, 0, 200}, {0, 0, 0}, 90);
        QCOMPARE(found.take(floor), renderer("yard").take(floor));
        COMPARE_COLOURS(colourAt(found.take(sceneOf({0, 0, 400}, {0, 0, 800}))), vec3(200, 120, 40));
    }

    void flashlightFadesFromItsCentre() {
        Scene scene = sceneOf({-200, 2000, 160}, {256, 2000, 160}, 90);
        scene.options.hasFlashlight = true;
        const QImage picture = renderer().take(scene);
        const vec3 wall = litColour(vec3(100));
        QVERIFY(colourAt(picture).r > colourAt(picture, pictureSide / 2 + 12).r + 10);
        QVERIFY(colourAt(picture, pictureSide / 2 + 12).r > wall.r + 10);
        COMPARE_COLOURS(colourAt(picture, pictureSide - 2, pictureSide / 2 - 1), wall);
    }

    void lockedPvsShowsWhatItHolds() {
        const Scene room = sceneOf({1152, 576, 64}, {1152, 576, 0});
        Scene yard = sceneOf({0, 0, 64}, {0, 0, 0});
        TestRenderer& view = renderer("yard");
        const vec3 floor = colourAt(view.take(yard));
        view.take(room);
        yard.options.locksPvs = true;
        QCOMPARE(colourAt(view.take(yard)), vec3(0));
        yard.options.usesPvs = false;
        QCOMPARE(colourAt(view.take(yard)), floor);
        QVERIFY(floor.g > 30);
    }

    void wireframeShowsHiddenFaces() {
        // The room lies behind this wall, outside the PVS.
        Scene scene = sceneOf({400, 400, 64}, {1152, 576, 64}, 30);
        const QImage plain = renderer("yard").take(scene);
        scene.options.showsWireframe = true;
        const int withPvs = differingPixels(plain, renderer("yard").take(scene));
        scene.options.usesPvs = false;
        QVERIFY(differingPixels(plain, renderer("yard").take(scene)) > withPvs + 20);
    }

    void spawnPlaneShowsItsSquareAndWind() {
        weather::Weather weather{.distance = 64, .height = 160};
        Scene scene = sceneOf({0, 2000, 32}, {0, 2000, 192}, 90);
        scene.spawnPlane = &weather;
        const QImage calm = renderer().take(scene);
        const vec3 ceiling = litColour(vec3(100));
        // The spawn square is half as wide as the view at its height.
        COMPARE_COLOURS(colourAt(calm, 44, 44), mix(ceiling, vec3(160, 60, 250), 0.2F));
        COMPARE_COLOURS(colourAt(calm, 51, 44), ceiling);
        weather.windX = 400;
        const QImage east = renderer().take(scene);
        QVERIFY(differingPixels(calm, east) > 16);
        weather.windX = -400;
        QVERIFY(differingPixels(east, renderer().take(scene)) > 16);
    }

    void cellsLieOnTheMap() {
        const bsp::Rgba red{255, 0, 0, 128};
        const std::array<viewer::OverlayCell, 3> cells{
            {{{-32, 2000, 190}, 32, red}, {{0, 2000, 190}, 32, red}, {{64, 2000, 190}, 32, red}}};
        const vec3 ceiling = litColour(vec3(100));
        for (const auto& [x, share] : {std::pair{-44, 0.5F}, {12, 0.5F}, {32, 0.0F}, {64, 0.5F}}) {
            Scene scene = sceneOf({x, 2000, 128}, {x, 2000, 192});
            scene.cells = cells;
            const vec3 colour = colourAt(renderer().take(scene));
            COMPARE_COLOURS(colour, mix(ceiling, vec3(255, 0, 0), share));
        }
    }

    void rainIsSortedAgainstGlass_data() {
        QTest::addColumn<float>("x");
        QTest::addColumn<float>("covered");
        QTest::newRow("in front") << 140.0F << 0.0F;
        QTest::newRow("behind") << 228.0F << 128.0F / 255;
    }

    void rainIsSortedAgainstGlass() {
        QFETCH(float, x);
        QFETCH(float, covered);
        // So dense a column of snow adds up to white.
        const weather::Simulation snow =
            rainOn(renderer().map(), {x, bay(1).y, 36}, {.drips = 2000, .mode = 1, .height = 190});
        Scene scene = sceneOf(bay(1) - vec3(128, 0, 0), bay(1));
        scene.simulation = &snow;
        scene.sprites = &ownSprites();
        const vec3 colour = colourAt(renderer().take(scene));
        COMPARE_COLOURS(colour, mix(vec3(255), vec3(255, 0, 0), covered));
    }

    void weatherIsFaintUnlessHighlighted_data() {
        QTest::addColumn<int>("mode");
        QTest::newRow("rain") << 0;
        QTest::newRow("snow") << 1;
    }

    void weatherIsFaintUnlessHighlighted() {
        QFETCH(int, mode);
        Scene scene{.camera = {{0, 0, 64}}, .size = {320, 180}};
        const QImage dry = renderer("yard").take(scene);
        const weather::Simulation falling =
            rainOn(renderer("yard").map(), {0, 0, 36}, {.drips = 500, .distance = 300, .mode = mode, .height = 400});
        scene.simulation = &falling;
        scene.sprites = &ownSprites();
        const QImage wet = renderer("yard").take(scene);
        QVERIFY(differingPixels(dry, wet, 3) > 50);
        QVERIFY(differingPixels(dry, wet, 100) < 10);
        scene.options.highlightsDrips = true;
        QVERIFY(differingPixels(dry, renderer("yard").take(scene), 100) > 200);
    }

    void ringsShowOnTheWater() {
        const weather::Weather rain{.drips = 100, .distance = 100, .height = 400};
        weather::Simulation pool = rainOn(renderer("yard").map(), {256, -256, 36}, rain);
        pool.setWeather({});
        while (!pool.drips().empty()) {
            pool.step();
        }
        Scene scene{.camera = cameraTowards({256, -256, 100}, {256, -256, 0}), .size = {200, 200}};
        const QImage dry = renderer("yard").take(scene);
        scene.simulation = &pool;
        scene.sprites = &ownSprites();
        QVERIFY(differingPixels(dry, renderer("yard").take(scene), 10) > 200);
    }

    /// Renderers keep what they can of the last picture while the camera stands still.
    void stillCameraGivesTheSamePictures_data() {
        QTest::addColumn<QList<float>>("place");
        QTest::newRow("animation, conveyor and glass") << QList<float>{-60, 1080, 64, 192, 1080, 64};
        QTest::newRow("sprites") << QList<float>{0, 2200, 64, 192, 2200, 64};
        QTest::newRow("light styles") << QList<float>{-40, -224, 64, 64, -224, 64};
        QTest::newRow("liquids") << QList<float>{100, 1250, 160, -256, 1250, 64};
    }

    void stillCameraGivesTheSamePictures() {
        QFETCH(QList<float>, place);
        Scene scene = sceneOf({place[0], place[1], place[2]}, {place[3], place[4], place[5]}, 90);
        weather::Simulation rain =
            rainOn(renderer().map(), scene.camera.eye, {.drips = 2000, .distance = 250, .height = 190});
        scene.simulation = &rain;
        scene.sprites = &ownSprites();
        TestRenderer afresh(fixtureMap("looks"), kind());
        for (int i = 0; i < 8; ++i) {
            scene.time += 0.07;
            rain.advance(0.07);
            scene.options.brightness = i == 5 ? 1.5F : 1;
            const QImage kept = renderer().take(scene);
            afresh.take(sceneOf({0, 64, 64}, bay(0)));
            // A driver may blend over a pixel that it has not yet rounded.
            QCOMPARE(differingPixels(kept, afresh.take(scene), 2), 0);
        }
    }
};

QTEST_MAIN(RendererTest)
#include "RendererTest.moc"
