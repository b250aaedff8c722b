#include "viewer/gl/DrawPlan.h"
#include "bsp/load/LoadMap.h"
#include "tests/support/Allocations.h"
#include "tests/support/TestPaths.h"
#include "tests/viewer/ExpectedColours.h"
#include "tests/viewer/FixtureMaps.h"
#include "tests/viewer/TestRenderer.h"
#include "tests/viewer/TestWeather.h"
#include "viewer/gl/GlContext.h"
#include "viewer/gl/Magnification.h"
#include "viewer/navigation/Viewpoints.h"
#include "weather/systems/buzer/Simulation.h"

#include <QTest>

#include <numbers>
#include <numeric>

using namespace squall;
using namespace squall::test;
using namespace squall::viewer;
using glm::vec3;

namespace {

/// The most texels between neighbouring pixels, measured at points between the face's middle and its corners.
float longestTexelStep(const bsp::Map& map, const bsp::Face& face, const Projection& view) {
    const bsp::Texture& texture = map.textures[face.texture];
    const auto texelAt = [&](glm::vec2 pixel) {
        const Ray ray = view.rayThrough(pixel);
        const vec3 point = ray.at(-face.plane.distanceTo(ray.origin) / glm::dot(face.plane.normal, ray.direction));
        return face.toTexels(point) * glm::vec2(texture.pixelWidth, texture.pixelHeight) /
               glm::vec2(texture.width, texture.height);
    };
    const std::span corners = face.vertices.of(map.vertices);
    const vec3 middle = std::accumulate(corners.begin(), corners.end(), vec3(0)) / static_cast<float>(corners.size());
    float longest = 0;
    for (const vec3 corner : corners) {
        for (const float share : {0.0F, 0.5F, 1.0F}) {
            if (const vec3 point = glm::mix(middle, corner, share); view.sees(point, 0)) {
                const glm::vec2 pixel = view.toPixel(point);
                for (const glm::vec2 half : {glm::vec2(0.5F, 0), glm::vec2(0, 0.5F)}) {
                    longest = std::max(longest, glm::distance(texelAt(pixel - half), texelAt(pixel + half)));
                }
            }
        }
    }
    return longest;
}

} // namespace

/// The ways in which an OpenGL frame does less work: each must save something and leave the picture as it was.
class DrawPlanTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareHeadlessGl(); }

private:
    std::shared_ptr<const bsp::Map> demo_ = bsp::loadMap(demoPath()).map;

private slots:
    void hiddenFacesAreLeftOut() {
        std::size_t culled = 0;
        std::size_t whole = 0;
        for (const auto& map : {demo_, fixtureMap("looks"), fixtureMap("quake2")}) {
            TestRenderer renderer(map, RendererKind::Gl);
            DrawPlan plan(*map, LightCells(*map));
            weather::Random random(1);
            for (int i = 0; i < 20; ++i) {
                const Frame& frame = renderer.frameOf({openCamera(*map, random), {333, 187}, 0, {.usesPvs = false}});
                const Frame everything = withoutOcclusion(frame);
                // Two faces at one depth may take a pixel in either order.
                QVERIFY(differingPixels(renderer.draw(frame), renderer.draw(everything)) <= 2);
                plan.make(frame);
                culled += plan.indices().size();
                plan.make(everything);
                whole += plan.indices().size();
            }
        }
        QVERIFY(culled < whole * 9 / 10);
    }

    void mipLevelsAreDroppedOnlyWhereNoPixelWouldUseThem() {
        int dropped = 0;
        int kept = 0;
        for (const auto& map : {demo_, fixtureMap("looks"), fixtureMap("quake2")}) {
            FrameBuilder builder(*map);
            weather::Random random(2);
            for (int i = 0; i < 20; ++i) {
                const Frame& frame = builder.build({openCamera(*map, random), {1280, 720}});
                const Projection view(frame.camera, frame.size);
                // An entity that is turned about the eye is seen as the world is by a camera that is turned back.
                Frame turned = frame;
                const glm::mat3 rotation = bsp::rotationFromAngles({0, 70, 0});
                turned.entities[worldEntity].pose = {rotation, view.eye() - rotation * view.eye()};
                turned.camera.yaw += 70;
                const Magnification magnification(*map, i % 2 == 0 ? frame : turned, worldEntity);
                for (const std::uint32_t index : frame.worldFaces) {
                    const bsp::Face& face = map->faces[index];
                    if (magnification.showsFirstMipOnly(face)) {
                        ++dropped;
                        // OpenGL 3.3, section 3.8.11: the first level is nearest up to a scale factor of √2.
                        QVERIFY(longestTexelStep(*map, face, view) <= std::numbers::sqrt2_v<float>);
                    } else {
                        ++kept;
                    }
                }
            }
        }
        QVERIFY(dropped > 100 && kept > 100);
    }

    void onlyTheFastQualityDropsMipLevels() {
        FrameBuilder builder(*demo_);
        const Frame& frame = builder.build({startCamera(*demo_), {1280, 720}});
        for (const Quality quality : {Quality::Fast, Quality::Smooth}) {
            DrawPlan plan(*demo_, LightCells(*demo_), quality);
            plan.make(frame);
            QVERIFY(std::ranges::any_of(plan.opaqueDraws(), &FaceDraw::needsMips));
            QCOMPARE(std::ranges::all_of(plan.opaqueDraws(), &FaceDraw::needsMips), quality == Quality::Smooth);
        }
    }

    void steadyStylesShareALayerWhereTheyFit() {
        for (const auto& [luxel, layers] : {std::pair{60, 1}, {140, 2}}) {
            // Each face gets two steady light styles, and a switched one that is off.
            const auto map = copyOfFixture("looks");
            map->lighting.assign(1 << 16, static_cast<std::uint8_t>(luxel));
            for (bsp::Face& face : map->faces) {
                face.lightOffset = 0;
                face.styles = {0, 33, 14};
                face.styleCount = face.surface == bsp::SurfaceType::Lit ? 3 : 0;
            }
            const auto lit = std::ranges::find(map->faces, bsp::SurfaceType::Lit, &bsp::Face::surface);
            QCOMPARE(LightCells(*map).of(lit - map->faces.begin()).count, layers + 1);

            const Scene ceiling{cameraTowards({0, 2000, 128}, {0, 2000, 192}), {8, 8}};
            const int shown = qGreen(TestRenderer(map, RendererKind::Gl).take(ceiling).pixel(4, 4));
            QVERIFY(std::abs(shown - litColour(vec3(100), vec3(2 * luxel)).g) < 2);
        }
    }

    void stillCameraRedrawsOnlyWhatChanges() {
        const bsp::Map& map = *fixtureMap("looks");
        FrameBuilder builder(map);
        DrawPlan plan(map, LightCells(map));
        const auto callsAt = [&](const Camera& camera, double time) {
            plan.make(builder.build({camera, {320, 180}, time}));
            return plan.opaqueDraws().size();
        };
        const Camera animation = cameraTowards(bay(7) - vec3(64, 0, 0), bay(7));
        const std::size_t all = callsAt(animation, 0);
        QCOMPARE(callsAt(animation, 0.01), all);
        QCOMPARE(callsAt(animation, 0.02), 0);
        QCOMPARE(callsAt(animation, 0.15), 1);
        QVERIFY(all > 1);
    }

    void steadyFrameAllocatesNothing() {
        TestRenderer renderer(demo_, RendererKind::Gl);
        const Camera start = startCamera(*demo_);
        weather::Simulation rain =
            rainOn(*demo_, start.playerOrigin(), {.drips = 1500, .distance = 600, .height = start.eye.z + 300});
        QVERIFY(rain.drips().size() > 200);

        Scene scene{start, {160, 90}, 0, {.hasFlashlight = true, .showsEntities = true}, &rain, &ownSprites()};
        const auto turnAndStand = [&] {
            for (int i = 0; i < 40; ++i) {
                scene.camera.yaw = start.yaw + 10.0F * static_cast<float>(std::min(i, 36));
                scene.time += 0.05;
                rain.advance(0.05);
                renderer.submit(renderer.frameOf(scene));
            }
        };
        turnAndStand();
        turnAndStand();
        QCOMPARE(allocationsDuring(turnAndStand), 0);
    }
};

QTEST_MAIN(DrawPlanTest)
#include "DrawPlanTest.moc"
