#include "viewer/frame/FrameBuilder.h"
#include "tests/viewer/FixtureMaps.h"
#include "tests/viewer/TestRenderer.h"
#include "tests/viewer/TestWeather.h"
#include "viewer/FrameDiff.h"
#include "viewer/gl/GlContext.h"
#include "weather/systems/buzer/Simulation.h"

#include <QTest>

using namespace squall;
using namespace squall::test;
using namespace squall::viewer;
using glm::vec3;

namespace {

/// The frame with the game's own untrimmed triangle for each drip in place of its weather.
Frame withWholeDrips(Frame frame, const weather::Simulation& rain, const bsp::Image& sprite) {
    frame.triangleVertices.clear();
    for (const weather::Drip& drip : rain.drips()) {
        const glm::vec2 toPlayer = glm::normalize(glm::vec2(rain.playerOrigin() - drip.position));
        const vec3 side = 8.0F * vec3(-toPlayer.y, toPlayer.x, 0);
        const vec3 along = 46.0F * vec3(drip.velocity / 900.0F, -1);
        const bsp::Rgba colour{255, 255, 255, static_cast<std::uint8_t>(std::lround(drip.alpha * 255))};
        frame.triangleVertices.push_back({drip.position - along + side, {0, 0}, colour});
        frame.triangleVertices.push_back({drip.position + along, {0.5F, 1}, colour});
        frame.triangleVertices.push_back({drip.position - along - side, {1, 0}, colour});
    }
    const bsp::Range all{0, static_cast<std::uint32_t>(frame.triangleVertices.size())};
    frame.translucent = {{.triangles = {&sprite, Blend::Additive, true, all}}};
    return frame;
}

/// The total area of the frame's triangles, in square map units.
float areaOfTriangles(const Frame& frame) {
    float area = 0;
    for (std::span rest(frame.triangleVertices); !rest.empty(); rest = rest.subspan(3)) {
        area += glm::length(glm::cross(rest[1].position - rest[0].position, rest[2].position - rest[0].position)) / 2;
    }
    return area;
}

} // namespace

/// The work that FrameBuilder spares both renderers.
class FrameBuilderTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareHeadlessGl(); }

private slots:
    void dripsAreTrimmedToWhatShows() {
        TestRenderer renderer(fixtureMap("yard"), RendererKind::Gl);
        const weather::Simulation rain = rainOn(
            renderer.map(), {400, 0, 372}, {.drips = 6000, .distance = 900, .windX = 300, .randY = 400, .height = 760});
        for (const float pitch : {-85.0F, -50.0F, -25.0F}) {
            // Nothing translucent is in these views but the rain.
            const Frame& frame =
                renderer.frameOf({{{400, 0, 400}, pitch, 180}, {960, 400}, 0, {}, &rain, &ownSprites()});
            const Frame whole = withWholeDrips(frame, rain, ownSprites().rain.image);
            const QImage picture = renderer.draw(frame);
            QCOMPARE(differingPixels(picture, renderer.draw(whole), 2), 0);
            QVERIFY(differingPixels(picture, renderer.take({frame.camera, frame.size}), 2) > 1000);
        }

        const float distant =
            areaOfTriangles(renderer.frameOf({{{400, 0, 400}, 0, 180}, {32, 18}, 0, {}, &rain, &ownSprites()}));
        const float close =
            areaOfTriangles(renderer.frameOf({{{400, 0, 400}, 0, 180}, {1280, 720}, 0, {}, &rain, &ownSprites()}));
        QVERIFY(close < distant / 2);
    }

    void stillDrySceneNeedsNoRepaint() {
        FrameBuilder builder(*fixtureMap("looks"));
        builder.build({cameraTowards(bay(0) - vec3(64, 0, 0), bay(0), 30), {64, 64}});
        QVERIFY(!builder.stats().isAnimated);
        builder.build({cameraTowards(bay(7) - vec3(64, 0, 0), bay(7), 30), {64, 64}});
        QVERIFY(builder.stats().isAnimated);
    }

    void switchedButtonWithAnAnimatedAlternateNeedsRepaints() {
        const auto map = copyOfFixture("looks");
        for (bsp::Texture& texture : map->textures) {
            texture.frames.clear();
            texture.alternate = static_cast<std::uint32_t>(map->textures.size());
        }
        map->textures.push_back(map->textures.front());
        map->textures.back().frames = {0, 1};
        bsp::EntityStates states = map->spawnStates;
        const Scene scene{
            .camera = cameraTowards(bay(1) - vec3(64, 0, 0), bay(1), 30), .size = {64, 64}, .entities = &states};
        FrameBuilder builder(*map);
        for (const bool isSwitched : {false, true}) {
            for (bsp::BrushState& brush : states.brushes) {
                brush.showsAlternate = isSwitched;
            }
            builder.build(scene);
            QCOMPARE(builder.stats().isAnimated, isSwitched);
        }
    }

    void spriteSwitchedInTheSkyRoomSpoilsTheKeptPicture() {
        const auto map = copyOfFixture("looks");
        map->sky.room = bay(16) - vec3(128, 0, 0);
        bsp::EntityStates states = map->spawnStates;
        // From outside the map, only the sky room shows.
        const Scene scene{.camera = {{4000, 0, 0}}, .size = {64, 64}, .entities = &states};
        FrameBuilder builder(*map);
        FrameDiff diff(*map);
        diff.advance(builder.build(scene));
        QVERIFY(diff.advance(builder.build(scene)));
        for (bsp::SpriteState& sprite : states.sprites) {
            sprite.isOn = false;
        }
        QVERIFY(!diff.advance(builder.build(scene)));
        QVERIFY(diff.advance(builder.build(scene)));
    }

    void flashlightMarksOnlyTheFacesThatItReaches() {
        const bsp::Map& map = *fixtureMap("yard");
        FrameBuilder builder(map);
        const Frame& frame = builder.build({{{0, 0, 64}, 89}, {64, 64}, 0, {.hasFlashlight = true}});
        int marked = 0;
        for (std::size_t index = 0; const bsp::Face& face : map.faces) {
            if (frame.faceLights[index++] != 0) {
                QCOMPARE(face.plane.distanceTo({0, 0, 0}), 0.0F);
                ++marked;
            }
        }
        QVERIFY(marked > 0 && marked < 16);
    }
};

QTEST_MAIN(FrameBuilderTest)
#include "FrameBuilderTest.moc"
