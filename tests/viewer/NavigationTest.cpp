#include "bsp/Visibility.h"
#include "bsp/base/File.h"
#include "bsp/base/Limits.h"
#include "bsp/game/EntityBox.h"
#include "bsp/game/Movers.h"
#include "bsp/load/LoadMap.h"
#include "tests/support/OpenSpace.h"
#include "tests/support/TestPaths.h"
#include "tests/viewer/FixtureMaps.h"
#include "viewer/navigation/Movement.h"
#include "viewer/navigation/Picking.h"
#include "viewer/navigation/Viewpoints.h"
#include "weather/model/Weather.h"

#include <QTest>

using namespace squall;
using namespace squall::test;
using namespace squall::viewer;
using glm::vec3;

namespace {

#define COMPARE_POINTS(point, ...)                                                                                     \
    do {                                                                                                               \
        const vec3 got = point;                                                                                        \
        QVERIFY2(glm::distance(got, vec3(__VA_ARGS__)) < 0.5F,                                                         \
                 qPrintable(QString::asprintf("got %.2f %.2f %.2f", got.x, got.y, got.z)));                            \
    } while (false)

/// The yard's entities, by their place in its list.
enum YardEntity : std::uint8_t { PlayerStart = 1, RoomLight = 3, Canopy = 5, Pool = 6, Trigger = 7, Nothing = 255 };

/// A map whose ground is level at z 0 up to x 100, and follows the given plane beyond.
bsp::Map groundThen(vec3 normal, vec3 through) {
    bsp::Map map = openSpace();
    const bsp::Node ground = map.nodes.front();
    bsp::Node beyond = ground;
    beyond.plane = {normal, glm::dot(normal, through)};
    map.nodes = {{.plane = {{1, 0, 0}, 100}, .children = {2, 1}, .bounds = ground.bounds}, ground, beyond};
    return map;
}

/// The yard with another class for its trigger, which stands at x 448 to 480 and is 128 high.
std::shared_ptr<const bsp::Map> yardWith(std::string_view className) {
    std::string bytes = readFile(fixturePath("yard/maps/yard.bsp"), limits::mapBytes);
    const std::string_view old = "\"trigger_once\"";
    std::string quoted = "\"" + std::string(className) + "\"";
    quoted.resize(old.size(), ' ');
    bytes.replace(bytes.find(old), old.size(), quoted);
    return bsp::loadMapFromBytes("yard.bsp", bytes, bsp::GameFiles()).map;
}

class Player {
public:
    Player(const bsp::Map& map, Camera start, MoveMode mode = MoveMode::Walk)
        : camera(start), movement_(map, map.spawnStates), mode_(mode) {}

    /// Holds the input down for a time, and returns where the eye is afterwards.
    vec3 hold(const MoveInput& input, float seconds, int framesPerSecond = 60) {
        const auto rate = static_cast<float>(framesPerSecond);
        for (long frame = std::lround(seconds * rate); frame > 0; --frame) {
            isMoving = movement_.advance(camera, mode_, input, 1 / rate);
            highest = std::max(highest, camera.eye.z);
        }
        return camera.eye;
    }

    Camera camera;
    bool isMoving = false;
    float highest = -1e9F;

private:
    Movement movement_;
    MoveMode mode_;
};

constexpr MoveInput ahead{.forward = 1};

Ray rayTo(vec3 from, vec3 to) {
    return {from, glm::normalize(to - from)};
}

std::uint32_t pickInYard(vec3 from, vec3 to, const ViewOptions& options = {}) {
    return pick(*fixtureMap("yard"), fixtureMap("yard")->spawnStates, rayTo(from, to), options)
        .entity.value_or(Nothing);
}

} // namespace

class NavigationTest : public QObject {
    Q_OBJECT

    const bsp::Map& yard_ = *fixtureMap("yard");

private slots:
    void turningWrapsAndStopsShortOfUpright() {
        Camera camera;
        turn(camera, 30, 200);
        QCOMPARE(camera.yaw, 330.0F);
        QCOMPARE(camera.pitch, 89.0F);
        turn(camera, -400, -500);
        QCOMPARE(camera.yaw, 10.0F);
        QCOMPARE(camera.pitch, -89.0F);
    }

    void flightFollowsTheViewThroughWalls() {
        const auto flown = [&](const MoveInput& input) {
            return Player(yard_, {{0, 400, 64}, 30, 90}, MoveMode::Fly).hold(input, 1) - vec3(0, 400, 64);
        };
        COMPARE_POINTS(flown(ahead), 0, 160 * std::sqrt(3), -160);
        COMPARE_POINTS(flown({.right = 1}), 320, 0, 0);
        COMPARE_POINTS(flown({.up = -1, .isFast = true, .speed = 100}), 0, 0, -300);
        COMPARE_POINTS(flown({.right = 1, .up = 1}), vec3(320, 0, 320) / std::sqrt(2.0F));
        COMPARE_POINTS(flown({}), 0);
    }

    void stallDoesNotFlingTheCamera() {
        Camera camera;
        Movement(yard_, yard_.spawnStates).advance(camera, MoveMode::Fly, ahead, 60);
        QVERIFY(camera.eye.x > 0 && camera.eye.x < 100);
    }

    void walkerFallsAsInTheGameAndComesToRest() {
        for (const int rate : {10, 60, 500}) {
            Player player(yard_, {{0, 0, 600}});
            player.hold({}, 1, rate);
            COMPARE_POINTS(player.camera.eye, 0, 0, 600 - 800 / 2);
            QVERIFY(player.isMoving);
            const vec3 rest = player.hold({}, 1, rate);
            COMPARE_POINTS(rest, 0, 0, 64);
            QVERIFY(!player.isMoving);
            QCOMPARE(player.hold({}, 1, rate), rest);
        }
    }

    void walkerStaysLevelWhereverTheEyeLooks() {
        const vec3 eye = Player(yard_, {{0, 0, 64}, -60, 90}).hold(ahead, 1);
        COMPARE_POINTS(eye, 0, 320, 64);
    }

    void walkerLandsOnABrushEntity() {
        const vec3 eye = Player(yard_, {{-256, 256, 500}}).hold({}, 2);
        COMPARE_POINTS(eye, -256, 256, 200 + 64);
    }

    void walkerRidesOnABrushEntityThatMoves() {
        bsp::EntityStates states = yard_.spawnStates;
        Movement movement(yard_, states);
        Camera camera{{-256, 256, 200 + 64}};
        movement.advance(camera, MoveMode::Walk, {}, 0.1F);
        bsp::moveBrushEntity(yard_, states, 0, {.origin = {40, -200, 100}});
        movement.advance(camera, MoveMode::Walk, {}, 0.1F);
        COMPARE_POINTS(camera.eye, -216, 56, 300 + 64);
    }

    void wallsStopTheWalkerAtAnySpeed() {
        for (const float speed : {320.0F, 5000.0F}) {
            const vec3 eye = Player(yard_, {{0, 0, 64}, 0, 90}).hold({.forward = 1, .speed = speed}, 2, 10);
            COMPARE_POINTS(eye, 0, 512 - 16, 64);
        }
    }

    void walkerSlidesAlongAWallIntoTheCorner() {
        const vec3 eye = Player(yard_, {{0, 480, 64}, 0, 45}).hold(ahead, 3);
        COMPARE_POINTS(eye, 496, 496, 64);
    }

    void jumpRises45Units() {
        Player player(yard_, {{0, 0, 64}});
        player.hold({.up = 1}, 0.1F);
        const vec3 eye = player.hold({}, 1);
        QVERIFY(std::abs(player.highest - (64 + 45)) < 0.5F);
        COMPARE_POINTS(eye, 0, 0, 64);
    }

    void stepsOfUpTo18AreClimbed_data() {
        QTest::addColumn<float>("height");
        QTest::addColumn<float>("x");
        QTest::addColumn<float>("floor");
        QTest::newRow("a step") << 18.0F << 320.0F << 18.0F;
        QTest::newRow("too high") << 20.0F << 100.0F - 16 << 0.0F;
        QTest::newRow("a step down") << -18.0F << 320.0F << -18.0F;
        QTest::newRow("a drop") << -100.0F << 320.0F << -100.0F;
    }

    void stepsOfUpTo18AreClimbed() {
        QFETCH(float, height);
        QFETCH(float, x);
        QFETCH(float, floor);
        const bsp::Map map = groundThen({0, 0, 1}, {100, 0, height});
        const vec3 eye = Player(map, {{0, 0, 64}}).hold(ahead, 1);
        COMPARE_POINTS(eye, x, 0, floor + 64);
    }

    void eyeRisesSmoothlyOverAStep() {
        const bsp::Map map = groundThen({0, 0, 1}, {100, 0, 16});
        Player player(map, {{0, 0, 64}});
        for (int frame = 0; frame < 60; ++frame) {
            const float before = player.camera.eye.z;
            QVERIFY(player.hold(ahead, 1.0F / 60).z - before < 5);
        }
        QVERIFY(player.camera.eye.z > 79);
    }

    void onlyGentleSlopesAreClimbed() {
        const bsp::Map gentle = groundThen(glm::normalize(vec3(-1, 0, 2)), {100, 0, 0});
        const vec3 eye = Player(gentle, {{0, 0, 64}}).hold(ahead, 1);
        QVERIFY(eye.x > 319 && std::abs(eye.z - (64 + 220 / 2.0F)) < 10);
        const bsp::Map steep = groundThen(glm::normalize(vec3(-2, 0, 1)), {100, 0, 0});
        QVERIFY(Player(steep, {{0, 0, 64}}).hold(ahead, 2).z < 64 + 18);
    }

    void swimmerClimbsOutOfAPool() {
        for (const float x : {-256.0F, 256.0F}) {
            Player player(yard_, {{x, -256, 100}, 0, 90});
            COMPARE_POINTS(player.hold({.up = -1}, 2), x, -256, 0);
            player.hold({.forward = 1, .up = 1}, 1.2F);
            const vec3 eye = player.hold(ahead, 4);
            COMPARE_POINTS(eye, x, 512 - 16, 64);
        }
    }

    void doorsGiveWayAndLaddersAreClimbed() {
        const Camera start{{300, 0, 64}};
        QVERIFY(std::abs(Player(*yardWith("func_wall"), start).hold(ahead, 1).x - (448 - 16)) < 0.5F);
        QVERIFY(Player(*yardWith("func_door"), start).hold(ahead, 1).x > 600);
        QVERIFY(Player(*yardWith("func_ladder"), {{440, 0, 64}}).hold({.up = 1}, 0.5F).z > 64 + 80);
    }

    void walkerInAWallFliesUntilFree() {
        Player player(yard_, {{0, -900, 200}, 0, 90});
        COMPARE_POINTS(player.hold({}, 1), 0, -900, 200);
        const vec3 eye = player.hold(ahead, 5);
        COMPARE_POINTS(eye, 0, 512 - 16, 64);
    }

    void cameraStartsAtThePlayersEye() { QCOMPARE(startCamera(yard_), (Camera{{0, 0, 36 + 28}})); }

    void goingToAnEntityShowsIt() {
        for (const YardEntity entity : {PlayerStart, RoomLight, Canopy, Pool}) {
            const Camera camera = cameraLookingAt(
                yard_, yard_.spawnStates, entityBox(yard_, yard_.spawnStates, entity).value(), startCamera(yard_));
            QCOMPARE(contentsAt(yard_, camera.eye), bsp::Contents::Empty);
            QCOMPARE(pickInYard(camera.eye, camera.eye + camera.axes()[0], {.showsEntities = true}), entity);
        }
    }

    void rayThroughAPixelLeadsBackToIt() {
        const Projection view({{10, 20, 30}, 25, 130, 75}, {800, 500});
        const vec3 back(view.toPixel(view.rayThrough({700, 40}).at(300)), 0);
        COMPARE_POINTS(back, 700, 40, 0);
        const Ray corner = Projection({}, {200, 100}).rayThrough({0, 0});
        COMPARE_POINTS(corner.at(150), 100, 100, 50);
    }

    void clickTakesTheNearestEntity() {
        QCOMPARE(pickInYard({-256, 256, 64}, {-256, 256, 200}), Canopy);
        QCOMPARE(pickInYard({-120, 256, 64}, {-120, 256, 200}), Nothing);
        QCOMPARE(pickInYard({256, -256, 64}, {256, -256, 0}), Pool);
        QCOMPARE(pickInYard({256, -256, -8}, {-256, 256, 200}), Canopy);
        QCOMPARE(pickInYard({-300, 300, 216}, {256, -256, -16}), Canopy);
    }

    void clickTakesOnlyWhatIsShown() {
        QCOMPARE(pickInYard({200, 0, 36}, {0, 0, 36}), Nothing);
        QCOMPARE(pickInYard({200, 0, 36}, {0, 0, 36}, {.showsEntities = true}), PlayerStart);
        QCOMPARE(pickInYard({200, 0, 36}, {464, 0, 36}), Nothing);
        QCOMPARE(pickInYard({200, 0, 36}, {464, 0, 36}, {.showsTriggers = true}), Trigger);
    }

    void clickStopsAtWallsAndIgnoresTheBoxAroundTheEye() {
        const ViewOptions boxes{.showsEntities = true};
        QCOMPARE(pickInYard({0, 300, 96}, {1152, 576, 96}, boxes), Nothing);
        QCOMPARE(pickInYard({900, 576, 96}, {1152, 576, 96}, boxes), RoomLight);
        QCOMPARE(pickInYard({1152, 576, 900}, {1152, 576, 96}, boxes), RoomLight);
        QCOMPARE(pickInYard({0, 0, 36}, {-256, 256, 200}, boxes), Canopy);
    }

    void clickFollowsATurnedDoor() {
        const auto hits = [](vec3 target) {
            return pick(*fixtureMap("looks"), fixtureMap("looks")->spawnStates, rayTo(target - vec3(128, 0, 0), target),
                        {})
                .entity.has_value();
        };
        QVERIFY(hits(bay(11) + vec3(0, 0, 40)));
        QVERIFY(!hits(bay(11) + vec3(0, 40, 0)));
    }

    void spawnPlaneFollowsTheCursor() {
        const Camera camera{{0, 0, 64}};
        const weather::Weather rain{.distance = 400, .height = 300};
        const auto grabAt = [&](vec3 point) { return HeightDrag::grab(yard_, camera, rain, rayTo(camera.eye, point)); };
        const HeightDrag drag = grabAt({300, 0, 300}).value();
        for (const float height : {300.0F, 500.0F, 20.0F}) {
            QVERIFY(std::abs(drag.heightAt(rayTo(camera.eye, {300, 50, height})) - height) < 0.5F);
        }
        QVERIFY(!grabAt({420, 0, 300}));
        // The roof is in the way.
        QVERIFY(!grabAt({380, 380, 300}));
    }
};

QTEST_APPLESS_MAIN(NavigationTest)
#include "NavigationTest.moc"
