#include "bsp/base/File.h"
#include "bsp/base/Limits.h"
#include "bsp/disk/EntityLump.h"
#include "bsp/game/Movers.h"
#include "bsp/load/LoadMap.h"
#include "tests/support/TestPaths.h"
#include "tests/viewer/TestRenderer.h"
#include "viewer/gl/GlContext.h"
#include "viewer/navigation/Movement.h"
#include "weather/systems/buzer/Simulation.h"

#include <QTest>

#include <algorithm>

using namespace squall;
using namespace squall::test;
using namespace squall::viewer;

/// Moves the yard's canopy, a func_wall from x -384 to -128, y 128 to 384 and z 192 to 200, through its EntityStates.
class MovingEntityTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareHeadlessGl(); }

private:
    static constexpr std::uint32_t canopy = 0;
    static constexpr glm::vec3 builtAt{-256, 256, 192};
    /// Takes the canopy over open floor, clear of where it was.
    static constexpr glm::vec3 shift{256, -256, 0};

    /// The yard as a compiler would have built it with these keys on the canopy.
    static std::shared_ptr<const bsp::Map> yardWith(const std::string& keys) {
        const std::string bytes = readFile(fixturePath("yard/maps/yard.bsp"), limits::mapBytes);
        std::string entities(bsp::readEntityLump("yard", bytes));
        entities.insert(bsp::parseEntities(entities).entities.at(5).textEnd - 1, keys);
        return bsp::loadMapFromBytes("yard.bsp", bsp::replaceEntityLump("yard", bytes, entities), bsp::GameFiles()).map;
    }

    static QRgb pixelAt(const QImage& picture, const Scene& scene, glm::vec3 point) {
        const glm::ivec2 pixel = Projection(scene.camera, scene.size).toPixel(point);
        return picture.pixel(pixel.x, pixel.y);
    }

    /// Draws until the renderer has kept its opaque picture and is reusing it.
    static QImage takeStill(TestRenderer& renderer, const Scene& scene) {
        renderer.take(scene);
        renderer.take(scene);
        return renderer.take(scene);
    }

private slots:
    void aStillCameraSeesItMove_data() {
        QTest::addColumn<RendererKind>("kind");
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<bool>("hasFlashlight");
        for (const auto& [name, kind] : {std::pair("gl", RendererKind::Gl), {"soft", RendererKind::Soft}}) {
            QTest::addRow("%s, opaque", name) << kind << QByteArray(R"("rendermode" "0")") << false;
            QTest::addRow("%s, opaque, by flashlight", name) << kind << QByteArray(R"("rendermode" "0")") << true;
            QTest::addRow("%s, translucent", name) << kind << QByteArray() << false;
        }
    }

    void aStillCameraSeesItMove() {
        QFETCH(RendererKind, kind);
        QFETCH(QByteArray, keys);
        QFETCH(bool, hasFlashlight);
        const auto map = yardWith(keys.toStdString());
        bsp::EntityStates states = map->spawnStates;
        Scene scene{.camera = cameraTowards({-128, 128, 640}, {-127, 128, 0}, 110), .size = {480, 480}};
        scene.options.hasFlashlight = hasFlashlight;
        const auto asCompiled = [&](const std::string& more) {
            return TestRenderer(yardWith(keys.toStdString() + more), kind).take(scene);
        };
        const QImage without = asCompiled(R"("effects" "128")");
        const QImage nudged = asCompiled(R"("origin" "16 0 0")");
        const QImage shifted = asCompiled(R"("origin" "256 -256 0")");

        scene.entities = &states;
        TestRenderer renderer(map, kind);
        const QImage before = takeStill(renderer, scene);
        QVERIFY(pixelAt(before, scene, builtAt) != pixelAt(without, scene, builtAt));
        QCOMPARE(pixelAt(before, scene, builtAt + shift), pixelAt(without, scene, builtAt + shift));

        // After so small a move the same faces are in view, and only the pose tells the frames apart.
        bsp::moveBrushEntity(*map, states, canopy, {.origin = {16, 0, 0}});
        QCOMPARE(differingPixels(renderer.take(scene), nudged), 0);
        takeStill(renderer, scene);

        bsp::moveBrushEntity(*map, states, canopy, {.origin = shift});
        const QImage after = renderer.take(scene);
        QCOMPARE(pixelAt(after, scene, builtAt), pixelAt(without, scene, builtAt));
        QVERIFY(pixelAt(after, scene, builtAt + shift) != pixelAt(without, scene, builtAt + shift));
        QCOMPARE(differingPixels(after, shifted), 0);
        takeStill(renderer, scene);

        states.brushes[canopy].isSentToClient = false;
        QCOMPARE(differingPixels(renderer.take(scene), without), 0);
        states = map->spawnStates;
        QCOMPARE(differingPixels(takeStill(renderer, scene), before), 0);
    }

    void theRainFollowsIt() {
        const auto map = yardWith("");
        bsp::EntityStates states = map->spawnStates;
        weather::Simulation rain(*map, weather::defaultProfile());
        rain.setPlayerOrigin({-128, 128, 36});
        rain.setWeather({.drips = 3000, .distance = 300, .height = 500});
        const auto dripsUnder = [&](glm::vec3 centre) {
            rain.setEntities(states);
            rain.advance(1);
            return std::ranges::count_if(rain.drips(), [&](const weather::Drip& drip) {
                const glm::vec3 offset = drip.position - centre;
                return std::abs(offset.x) < 120 && std::abs(offset.y) < 120 && offset.z < 0;
            });
        };
        // A drip takes 192 / 900 s from the canopy to the floor, and 0.16 of them fall in the square: about 100.
        QCOMPARE(dripsUnder(builtAt), 0);
        QVERIFY(dripsUnder(builtAt + shift) > 50);

        bsp::moveBrushEntity(*map, states, canopy, {.origin = shift});
        QVERIFY(dripsUnder(builtAt) > 50);
        QCOMPARE(dripsUnder(builtAt + shift), 0);

        states.brushes[canopy].contents = bsp::Contents::Empty;
        QVERIFY(dripsUnder(builtAt + shift) > 50);
    }

    void itIsDrawnByThePvsOfWhereItNowIs() {
        const auto map = yardWith("");
        bsp::EntityStates states = map->spawnStates;
        FrameBuilder builder(*map);
        // The room and the yard are outside each other's PVS. This camera looks from the room towards the yard.
        const Scene scene{.camera = {{1260, 576, 64}, 0, 180}, .size = {320, 180}, .entities = &states};
        QCOMPARE(builder.build(scene).entities.size(), 1U);
        const bsp::Pose inRoom{.origin = glm::vec3(1100, 576, 32) - builtAt};
        bsp::moveBrushEntity(*map, states, canopy, inRoom);
        QVERIFY(builder.build(scene).entities.back().pose == inRoom);
    }

    void aWalkerStandsOnItWhereItNowIs() {
        const auto map = yardWith("");
        bsp::EntityStates states = map->spawnStates;
        Movement movement(*map, states);
        const auto restingEye = [&] {
            Camera camera{builtAt + shift + glm::vec3(0, 0, 200)};
            for (int step = 0; step < 20; ++step) {
                movement.advance(camera, MoveMode::Walk, {}, 0.1F);
            }
            return std::round(camera.eye.z);
        };
        QCOMPARE(restingEye(), 64.0F);
        bsp::moveBrushEntity(*map, states, canopy, {.origin = shift});
        QCOMPARE(restingEye(), 264.0F);
    }
};

QTEST_MAIN(MovingEntityTest)
#include "MovingEntityTest.moc"
