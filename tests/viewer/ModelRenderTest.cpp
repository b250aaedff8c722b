#include "bsp/game/Movers.h"
#include "tests/support/AddedEntities.h"
#include "tests/support/Allocations.h"
#include "tests/support/TestPaths.h"
#include "tests/viewer/ExpectedColours.h"
#include "tests/viewer/FixtureMaps.h"
#include "tests/viewer/ModelMaps.h"
#include "tests/viewer/PixelColours.h"
#include "tests/viewer/TestRenderer.h"
#include "tests/viewer/TestWeather.h"
#include "viewer/Material.h"
#include "viewer/gl/DrawPlan.h"
#include "viewer/gl/GlContext.h"
#include "viewer/navigation/Picking.h"
#include "viewer/navigation/TopView.h"
#include "viewer/soft/SoftRenderer.h"
#include "weather/systems/buzer/Simulation.h"

#include <QTest>

#include <algorithm>
#include <deque>

using namespace squall;
using namespace squall::test;
using namespace squall::viewer;
using bsp::RenderMode;
using glm::mix;
using glm::vec3;

namespace {

constexpr std::array bothKinds{RendererKind::Gl, RendererKind::Soft};
constexpr bsp::Rgba orange{200, 120, 40};
constexpr bsp::Rgba blue{40, 40, 200};
constexpr bsp::Rgba hole{0, 0, 255, 0};
constexpr float half = 128.0F / 255;

// The floor of "looks" has luxels of 128, so a model gets 132 from straight above: 0.9 of it shade, the rest ambient.
constexpr float ambient = 13.2F / 255;
constexpr float shade = 118.8F / 255;
constexpr float sideLight = ambient + shade * (1 - 0.4953F / 1.4953F);

const vec3 wall = litColour(vec3(100));
const vec3 texel = unlitColour(rgbOf(orange));
/// Bay 6 shows only its wall. A square there has its skin's left half at `left`.
const vec3 place = bay(6);
const vec3 left = place + vec3(0, 8, 0);
const vec3 right = place - vec3(0, 8, 0);

Scene sceneAt(vec3 target, double time = 0) {
    Scene scene = sceneOf(target - vec3(128, 0, 0), target);
    scene.time = time;
    return scene;
}

bsp::Skin skinWith(bool bsp::Skin::* flag, bsp::Rgba rightHalf = blue) {
    bsp::Skin skin = skinOf(orange, rightHalf);
    skin.*flag = true;
    return skin;
}

std::shared_ptr<bsp::Map> looksWith(const bsp::Skin& skin, RenderMode mode = RenderMode::Normal, vec3 origin = place) {
    auto map = copyOfFixture("looks");
    const std::uint8_t amount = mode == RenderMode::Normal ? 255 : 128;
    addModel(*map, squareModel(skin), origin).appearance = {mode, {255, 255, 255, amount}};
    return map;
}

/// Squares of every kind around a point, which cut through each other. Every other one is animated.
std::shared_ptr<bsp::Map> crowded(std::string_view fixture, vec3 centre) {
    auto map = copyOfFixture(fixture);
    const std::array skins{skinOf(orange, blue), skinOf(orange, hole), skinWith(&bsp::Skin::isChrome),
                           skinWith(&bsp::Skin::isAdditive), skinOf(blue, orange)};
    for (int i = 0; i < 20; ++i) {
        const vec3 origin = centre + vec3(i * 5 - 50, i * 37 % 90 - 60, i * 11 % 40 - 20);
        bsp::ModelState& state = addModel(*map, squareModel(skins[i % skins.size()], i % 3 == 0), origin);
        state.pose.rotation = bsp::rotationFromAngles(vec3(i * 7 % 40, i * 13 % 80 - 40, i * 31));
        state.bounds = {origin - 84.0F, origin + 84.0F};
        state.animation.framesPerSecond = static_cast<float>(i % 2);
        state.appearance = i % 7 == 6 ? bsp::Appearance{RenderMode::Texture, {255, 255, 255, 85}} : bsp::Appearance();
    }
    return map;
}

} // namespace

#define COMPARE_IN_BOTH(map, scene, expected)                                                                          \
    for (const RendererKind kind : bothKinds) {                                                                        \
        const vec3 shown = colourAt(TestRenderer(map, kind).take(scene));                                              \
        QVERIFY2(isNear(shown, expected), (kind == RendererKind::Gl ? "gl " : "soft ") + describe(shown, expected));   \
    }

class ModelRenderTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareHeadlessGl(); }

private:
    /// The fixture with no models. It keeps one OpenGL context for all the tests.
    std::unique_ptr<TestRenderer> bare_;

private slots:
    void initTestCase() { bare_ = std::make_unique<TestRenderer>(fixtureMap("looks"), RendererKind::Gl); }
    void cleanupTestCase() { bare_.reset(); }

    void isLitByItsNormals() {
        const auto map = looksWith(skinOf(orange, blue));
        COMPARE_IN_BOTH(map, sceneAt(left), texel * sideLight)
        COMPARE_IN_BOTH(map, sceneAt(right), unlitColour(rgbOf(blue)) * sideLight)

        // The top edge faces the light, and the bottom edge away.
        bsp::MeshModel model = squareModel(skinOf(orange, blue));
        for (bsp::MeshVertex& vertex : model.vertices) {
            vertex.normal = {0, 0, vertex.position.z / 16};
        }
        const auto rounded = copyOfFixture("looks");
        addModel(*rounded, model, place);
        COMPARE_IN_BOTH(rounded, sceneAt(left + vec3(0, 0, 8)), texel * (ambient + 0.75F * shade))
    }

    void followsItsTextureFlags() {
        COMPARE_IN_BOTH(looksWith(skinWith(&bsp::Skin::isFlat)), sceneAt(left), texel * (ambient + 0.8F * shade))
        COMPARE_IN_BOTH(looksWith(skinWith(&bsp::Skin::isFullbright)), sceneAt(left), texel)
        COMPARE_IN_BOTH(looksWith(skinWith(&bsp::Skin::isAdditive)), sceneAt(left), wall + texel * sideLight)
        // A masked skin has no gamma.
        COMPARE_IN_BOTH(looksWith(skinOf(orange, hole)), sceneAt(left), rgbOf(orange) * sideLight)
        COMPARE_IN_BOTH(looksWith(skinOf(orange, hole)), sceneAt(right), wall)
    }

    void showsAStudioFileAsItsFlagsSay() {
        const auto map = loadWithEntities(fixturePath("looks/maps/looks.bsp"),
                                          R"({"classname" "cycler" "model" "models/panels.mdl" "origin" "192 832 56"})",
                                          fixturePath(""));
        const auto panel = [](float number, float across = 4) {
            return sceneAt(place + vec3(0, 40 - 16 * number + across, 0));
        };
        const vec3 tan(160, 120, 80);
        COMPARE_IN_BOTH(map, panel(0), unlitColour(tan) * sideLight)
        COMPARE_IN_BOTH(map, panel(1), unlitColour(tan) * (ambient + 0.8F * shade))
        COMPARE_IN_BOTH(map, panel(3), unlitColour(tan))
        COMPARE_IN_BOTH(map, panel(4), wall + unlitColour(tan) * sideLight)
        COMPARE_IN_BOTH(map, panel(5), tan * sideLight)
        COMPARE_IN_BOTH(map, panel(5, -4), wall)
    }

    void chromeFollowsTheEye() {
        const auto map = looksWith(skinWith(&bsp::Skin::isChrome));
        // From +y the normal points to the camera's right, and so picks the skin's right half.
        COMPARE_IN_BOTH(map, sceneOf(place + vec3(-96, 48, 0), left), unlitColour(rgbOf(blue)) * sideLight)
        for (const RendererKind kind : bothKinds) {
            TestRenderer renderer(map, kind);
            renderer.take(sceneOf(place + vec3(-96, 48, 0), right));
            const vec3 shown = colourAt(renderer.take(sceneOf(place + vec3(-96, -48, 0), right)));
            COMPARE_COLOURS(shown, texel * sideLight);
        }
    }

    void followsItsRenderMode() {
        const bsp::Skin skin = skinOf(orange, blue);
        COMPARE_IN_BOTH(looksWith(skin, RenderMode::Texture), sceneAt(left), mix(wall, texel * sideLight, half))
        COMPARE_IN_BOTH(looksWith(skin, RenderMode::Additive), sceneAt(left), wall + texel * half)
        COMPARE_IN_BOTH(looksWith(skinOf(orange, hole), RenderMode::Texture), sceneAt(right), wall)
    }

    void followsTheViewOptions() {
        const auto map = looksWith(skinOf(orange, blue));
        const auto with = [](const ViewOptions& options) {
            Scene scene = sceneAt(left);
            scene.options = options;
            return scene;
        };
        COMPARE_IN_BOTH(map, with({.shading = Shading::FullBright}), texel)
        COMPARE_IN_BOTH(map, with({.shading = Shading::LightmapOnly}), vec3(255 * sideLight))
        COMPARE_IN_BOTH(map, with({.hasFlashlight = true}), texel)
        COMPARE_IN_BOTH(map, with({.showsModels = false}), wall)

        bsp::MeshModel standIn = squareModel(skinOf(orange, blue));
        standIn.isPlaceholder = true;
        const auto missing = copyOfFixture("looks");
        addModel(*missing, standIn, place);
        COMPARE_IN_BOTH(missing, with({}), wall)
        COMPARE_IN_BOTH(missing, with({.showsPlaceholders = true}), texel * sideLight)

        FrameBuilder builder(*map);
        const std::size_t ends = builder.build(with({.showsWireframe = true, .showsModels = false})).linesOnTop.size();
        QCOMPARE(builder.build(with({.showsWireframe = true})).linesOnTop.size(), ends + 12);
    }

    void showsItsBodyAndSkin() {
        bsp::MeshModel model = squareModel(skinOf(blue, blue));
        model.skins.push_back(skinOf(orange, orange));
        model.skinFamilies.push_back({1});
        model.bodyParts = {{2, {{0, 0}, {0, 1}}}};
        const auto map = copyOfFixture("looks");
        addModel(*map, model, place);
        map->modelEntities.back().skin = 1;
        for (const auto& [body, colour] : {std::pair(1, wall), {2, texel * sideLight}, {4, wall}}) {
            map->modelEntities.back().body = body;
            COMPARE_IN_BOTH(map, sceneAt(left), colour)
        }
    }

    void quakesFullbrightsIgnoreLight() {
        // The palette's entry 232 is 255 128 0, and the floor under the roof has luxels of 31.
        bsp::Skin skin = skinOf({255, 255, 255}, {255, 128, 0});
        skin.texture.firstFullbright = 224;
        const auto map = copyOfFixture("quake");
        const vec3 underRoof(256, 256, 64);
        addModel(*map, squareModel(skin, true), underRoof);
        COMPARE_IN_BOTH(map, sceneAt(underRoof - vec3(0, 8, 0)), vec3(255, 128, 0))
        const Scene lit = sceneAt(underRoof + vec3(0, 8, 0));
        const vec3 white = colourAt(TestRenderer(map, RendererKind::Gl).take(lit));
        QVERIFY(white.r > 31 && white.r < 160);
        // The palette's greys are 17 apart.
        QVERIFY(isNear(colourAt(TestRenderer(map, RendererKind::Soft).take(lit)), white, 17));
    }

    void movesBetweenItsFrames() {
        for (const bool isAlias : {false, true}) {
            const auto map = copyOfFixture("looks");
            bsp::ModelState& state = addModel(*map, squareModel(skinOf(orange, blue), isAlias), place);
            state.animation = {.framesPerSecond = 1, .loops = false};
            state.startTime = 2;
            COMPARE_IN_BOTH(map, sceneAt(left, 2.5), wall)
            COMPARE_IN_BOTH(map, sceneAt(left + vec3(0, 32, 0), 2.5), texel * sideLight)

            FrameBuilder builder(*map);
            builder.build(sceneAt(left, 2.5));
            QVERIFY(builder.stats().isAnimated);
            builder.build(sceneAt(left, 3.5));
            QVERIFY(!builder.stats().isAnimated);
        }
    }

    void aFlickeringFloorAnimatesIt() {
        const auto map = looksWith(skinOf(orange, blue));
        bsp::EntityStates states = map->spawnStates;
        Scene scene = sceneAt(left, 0.15);
        scene.entities = &states;
        FrameBuilder builder(*map);
        builder.build(scene);
        QVERIFY(!builder.stats().isAnimated);
        states.lightStyles[0] = "mg";
        builder.build(scene);
        QVERIFY(builder.stats().isAnimated);
        COMPARE_IN_BOTH(map, scene, texel * sideLight / 2.0F)
    }

    void isCulled() {
        const auto map = copyOfFixture("yard");
        const vec3 room(1152, 576, 64);
        addModel(*map, squareModel(skinOf(orange, blue)), room);
        FrameBuilder builder(*map);
        QCOMPARE(builder.build(sceneOf(room - vec3(100, 0, 0), room)).solidModels.size(), 1U);
        QCOMPARE(builder.build(sceneOf(room - vec3(100, 0, 0), room - vec3(200, 0, 0))).solidModels.size(), 0U);
        Scene fromYard = sceneOf({400, 400, 64}, room);
        QCOMPARE(builder.build(fromYard).solidModels.size(), 0U);

        fromYard.options.usesPvs = false;
        fromYard.camera.yaw += 1;
        const Frame& frame = builder.build(fromYard);
        QCOMPARE(frame.solidModels.size(), 1U);
        DrawPlan plan(*map, LightCells(*map));
        plan.make(frame);
        QCOMPARE(plan.frontModels().size() + plan.backModels().size(), 0U);
    }

    void isNotSeenFromBehind() {
        const Scene scene = sceneOf(left + vec3(48, 0, 0), left);
        const vec3 beyond = colourAt(bare_->take(scene));
        COMPARE_IN_BOTH(looksWith(skinOf(orange, blue)), scene, beyond)
    }

    void isCutByTheNearPlane() {
        const Scene scene = sceneOf(left + vec3(-3, -4, 0), left + vec3(0, 4, 0), 20);
        COMPARE_IN_BOTH(looksWith(skinOf(orange, blue)), scene, texel * sideLight)
    }

    void standsStillInTheTopView() {
        const auto map = looksWith(skinOf(orange, blue));
        map->spawnStates.models.back().animation.framesPerSecond = 1;
        const TopView top{place, glm::vec2(128), 128};
        FrameBuilder builder(*map);
        const Frame& frame =
            builder.build({.camera = top.camera({64, 64}), .size = {64, 64}, .time = 0.5, .player = Camera()});
        QCOMPARE(frame.solidModels.at(0).frame, 0.0F);
    }

    void showsInTheSkyRoom() {
        const auto map = looksWith(skinOf(orange, blue));
        map->sky.room = left - vec3(128, 0, 0);
        // From outside the map, nothing is in the way.
        Scene scene = sceneAt({4000, 0, 0});
        COMPARE_IN_BOTH(map, scene, texel * sideLight)
        scene.options.showsModels = false;
        COMPARE_IN_BOTH(map, scene, wall)
    }

    void isSortedAgainstGlass() {
        // Bay 1 has a red pane, half opaque.
        const vec3 red(255, 0, 0);
        const vec3 lit = texel * sideLight;
        const Scene scene = sceneAt(bay(1) + vec3(0, 8, 0));
        const vec3 before = bay(1) - vec3(32, 0, 0);
        const vec3 behind = bay(1) + vec3(40, 0, 0);
        const bsp::Skin skin = skinOf(orange, blue);
        const bsp::Skin additive = skinWith(&bsp::Skin::isAdditive);
        COMPARE_IN_BOTH(looksWith(skin, RenderMode::Normal, behind), scene, mix(lit, red, half))
        COMPARE_IN_BOTH(looksWith(skin, RenderMode::Texture, behind), scene, mix(mix(wall, lit, half), red, half))
        COMPARE_IN_BOTH(looksWith(skin, RenderMode::Texture, before), scene, mix(mix(wall, red, half), lit, half))
        COMPARE_IN_BOTH(looksWith(additive, RenderMode::Normal, behind), scene, mix(wall + lit, red, half))
        COMPARE_IN_BOTH(looksWith(additive, RenderMode::Normal, before), scene,
                        glm::min(mix(wall, red, half) + lit, 255.0F))
    }

    void isSortedAgainstRain() {
        const auto map = looksWith(skinOf(orange, blue), RenderMode::Texture);
        for (const auto& [x, covered] : {std::pair(140.0F, 0.0F), {228.0F, half}}) {
            // So dense a column of snow adds up to white.
            const weather::Simulation snow = rainOn(*map, {x, left.y, 36}, {.drips = 2000, .mode = 1, .height = 190});
            Scene scene = sceneAt(left);
            scene.simulation = &snow;
            scene.sprites = &ownSprites();
            COMPARE_IN_BOTH(map, scene, mix(vec3(255), texel * sideLight, covered))
        }
    }

    void isPickedByItsTriangles() {
        const auto map = looksWith(skinOf(orange, hole));
        map->spawnStates.models.back().animation.framesPerSecond = 1;
        const auto picks = [&](vec3 target, const ViewOptions& options = {}, double time = 0, float way = 1) {
            const Ray ray{target - vec3(48 * way, 0, 0), {way, 0, 0}};
            return pick(*map, map->spawnStates, ray, options, time).entity == map->modelEntities.back().entity;
        };
        const vec3 later = left + vec3(0, 32, 0);
        QVERIFY(picks(left));
        QVERIFY(!picks(right));
        QVERIFY(!picks(left, {}, 0, -1));
        QVERIFY(!picks(left, {.showsModels = false}));
        QVERIFY(!picks(later));
        QVERIFY(!picks(later, {.showsEntities = true}));
        QVERIFY(picks(later, {}, 0.5));
    }

    void cachedAndFreshPicturesAreEqual() {
        const auto map = crowded("looks", place - vec3(64, 0, 0));
        for (const RendererKind kind : bothKinds) {
            bsp::EntityStates states = map->spawnStates;
            Scene scene{
                .camera = cameraTowards(place - vec3(256, 0, 0), place), .size = {320, 180}, .entities = &states};
            TestRenderer renderer(map, kind);
            for (int i = 0; i < 12; ++i) {
                scene.time = i * 0.07;
                states.models[0].isOn = i != 5;
                states.models[4].scale = i < 8 ? 1 : 0.5F;
                QCOMPARE(differingPixels(renderer.take(scene), TestRenderer(map, kind).take(scene)), 0);
            }
        }
    }

    void whatMovesLeavesTheCacheAlone() {
        const auto map = crowded("yard", {-128, 128, 260});
        bsp::EntityStates states = map->spawnStates;
        states.brushes[0].appearance = {};
        Scene scene{.camera = cameraTowards({-400, 0, 240}, {-128, 200, 300}), .size = {160, 90}, .entities = &states};
        FrameBuilder builder(*map);
        SoftRenderer soft(*map);
        DrawPlan plan(*map, LightCells(*map));
        for (int i = 0; i < 8; ++i) {
            scene.time = i * 0.07;
            bsp::moveBrushEntity(*map, states, 0, {.origin = {i, 0, 0}});
            const Frame& frame = builder.build(scene);
            soft.draw(frame);
            plan.make(frame);
            QVERIFY(!frame.solidModels.empty() && frame.entities.size() > 1);
            QCOMPARE(soft.stats().rowsDrawn == 0, i >= 3);
            QCOMPARE(plan.patchesOpaque(), i >= 3);
        }
    }

    void givesTheSamePixelsOnEveryPath() {
        for (const char* fixture : {"yard", "quake", "quake2"}) {
            const auto map = crowded(fixture, {0, 0, 64});
            FrameBuilder builder(*map);
            std::deque<SoftRenderer> renderers;
            for (const SoftOptions options : {SoftOptions{1, 16}, {2, 8}, {7, 1}}) {
                renderers.emplace_back(*map, options);
            }
            for (const float x : {-400.0F, -120.0F, -30.0F}) {
                const Frame& frame = builder.build({cameraTowards({x, -20, 70}, {0, -20, 64}), {251, 270}, 0.3});
                for (SoftRenderer& renderer : renderers) {
                    renderer.draw(frame);
                    QCOMPARE(renderer.image(), renderers.front().image());
                }
            }
        }
    }

    void aSteadyFrameAllocatesNothing() {
        for (const RendererKind kind : bothKinds) {
            TestRenderer renderer(crowded("yard", {0, 0, 64}), kind);
            Scene scene{.camera = {{-200, 0, 64}}, .size = {160, 90}};
            const auto turnAndStand = [&] {
                for (int i = 0; i < 20; ++i) {
                    scene.camera.yaw = 30.0F * static_cast<float>(std::min(i, 12));
                    scene.time = i * 0.04;
                    renderer.submit(renderer.frameOf(scene));
                }
            };
            turnAndStand();
            turnAndStand();
            QCOMPARE(allocationsDuring(turnAndStand), 0U);
        }
    }

    void matchesTheEngine_data() {
        SKIP_WITHOUT_SHARED_MAPS();
        addViewRows(modelReferenceViews());
    }

    void matchesTheEngine() {
        QFETCH(ReferenceView, view);
        const auto map = loadWithModels(view);
        const double gl = errorAgainstEngine(map, RendererKind::Gl, view);
        const double soft = errorAgainstEngine(map, RendererKind::Soft, view);
        qInfo("picture error %.3f in OpenGL, %.3f in software", gl, soft);
        QVERIFY(gl <= 0.04);
        QVERIFY(soft <= 0.08);
    }
};

QTEST_MAIN(ModelRenderTest)
#include "ModelRenderTest.moc"
