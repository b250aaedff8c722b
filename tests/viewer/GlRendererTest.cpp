#include "bsp/Trace.h"
#include "bsp/Visibility.h"
#include "bsp/load/LoadMap.h"
#include "tests/support/MapRows.h"
#include "tests/support/TestPaths.h"
#include "tests/viewer/ExpectedColours.h"
#include "tests/viewer/FixtureMaps.h"
#include "tests/viewer/PixelColours.h"
#include "tests/viewer/TestRenderer.h"
#include "viewer/Boxes.h"
#include "viewer/gl/GlContext.h"
#include "viewer/navigation/Viewpoints.h"

#include <QTest>

using namespace squall;
using namespace squall::test;

namespace {

bool hasFaceAt(const bsp::Map& map, glm::vec3 point) {
    return std::ranges::any_of(map.world().faces.of(map.faces), [&](const bsp::Face& face) {
        return face.surface != bsp::SurfaceType::Hidden && std::abs(face.plane.distanceTo(point)) < 0.1F &&
               viewer::distanceTo(bsp::boundsOf(face.vertices.of(map.vertices)), point) < 0.1F;
    });
}

/// Whether the line of sight passes through a leaf that the map's own vis data leaves out, or into a wall that the
/// mapper gave no face.
bool looksPastThePvs(const bsp::Map& map, const bsp::Pvs& pvs, const viewer::Ray& ray) {
    const glm::vec3 end = traceWorld(map, ray.origin, ray.at(30000), {bsp::Contents::Solid}).end;
    for (float left = glm::distance(ray.origin, end); left > 0; left -= 2) {
        const glm::vec3 point = ray.at(left);
        if (!pvs.has(map.leaves[leafAt(map, point)].cluster)) {
            return true;
        }
    }
    return !hasFaceAt(map, end);
}

} // namespace

class GlRendererTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { viewer::prepareHeadlessGl(); }

private slots:
    void showsTheExpectedQuakeColour_data() { addColourRows(expectedGlColours()); }

    void showsTheExpectedQuakeColour() {
        QFETCH(ExpectedColour, expected);
        TestRenderer renderer(fixtureMap(expected.map), RendererKind::Gl);
        const glm::vec3 colour = colourAt(renderer.take(sceneOf(expected)));
        COMPARE_COLOURS(colour, expected.colour);
    }

    void matchesTheEngine_data() {
        SKIP_WITHOUT_SHARED_MAPS();
        addViewRows(dryReferenceViews());
    }

    void matchesTheEngine() {
        QFETCH(ReferenceView, view);
        const double error = errorAgainstEngine(bsp::loadMap(view.map).map, RendererKind::Gl, view);
        qInfo("picture error %.3f", error);
        QVERIFY(error <= 0.10);
    }

    void pvsChangesNoPixel_data() {
        addMapRows({fixturePath("yard/maps/yard.bsp"), fixturePath("formats/quake/maps/yard29.bsp"),
                    fixturePath("formats/quake2/maps/yard38.bsp"), demoPath()});
    }

    void pvsChangesNoPixel() {
        QFETCH(std::filesystem::path, path);
        TestRenderer renderer(bsp::loadMap(path).map, RendererKind::Gl);
        const bsp::Map& map = renderer.map();
        weather::Random random(1);
        std::size_t facesWith = 0;
        std::size_t facesWithout = 0;
        int excused = 0;
        int unexplained = 0;
        for (int i = 0; i < 20; ++i) {
            viewer::Scene scene{.camera = openCamera(map, random), .size = {320, 180}};
            const QImage with = renderer.take(scene);
            const std::size_t faces = renderer.stats().facesDrawn;
            scene.options.usesPvs = false;
            const QImage without = renderer.take(scene);
            QVERIFY(faces <= renderer.stats().facesDrawn);
            facesWith += faces;
            facesWithout += renderer.stats().facesDrawn;

            bsp::Pvs pvs;
            pvs.read(map, eyeClusters(map, scene.camera.eye));
            const viewer::Projection view(scene.camera, scene.size);
            for (int pixel = 0; pixel < scene.size.x * scene.size.y; ++pixel) {
                const glm::ivec2 at(pixel % scene.size.x, pixel / scene.size.x);
                if (with.pixel(at.x, at.y) != without.pixel(at.x, at.y)) {
                    ++(looksPastThePvs(map, pvs, view.rayThrough(glm::vec2(at) + 0.5F)) ? excused : unexplained);
                }
            }
        }
        qInfo("faces %zu of %zu; differing pixels: %d past the PVS, %d others", facesWith, facesWithout, excused,
              unexplained);
        QVERIFY(facesWith < facesWithout);
        // Where a hidden face touches a seen one, either may take a pixel of the edge. Allow 1 in 10,000.
        QVERIFY(unexplained < 20 * 320 * 180 / 10000);
    }

    void pvsChangesNoPixelOnRealMaps_data() {
        SKIP_WITHOUT_SHARED_MAPS();
        addMapRows(
            sharedMaps({"wizardwars/maps/ww_keep.bsp", "hhdeath/maps/hd_house.bsp", "vs/maps/vs_roadster.bsp",
                        "baseaq/maps/icity.bsp", "baseaq/maps/newrok.bsp", "lq1/maps/e0m8.bsp", "lq1/maps/e1m1.bsp"}));
    }

    void pvsChangesNoPixelOnRealMaps() { pvsChangesNoPixel(); }

    void renders_data() { addMapRows(ownMaps()); }

    void renders() {
        QFETCH(std::filesystem::path, path);
        TestRenderer renderer(bsp::loadMap(path).map, RendererKind::Gl);
        QImage black(320, 180, QImage::Format_RGB32);
        black.fill(Qt::black);
        weather::Random random(1);
        constexpr int views = 6;
        int lit = 0;
        int wronglyCulled = 0;
        for (int i = 0; i < views; ++i) {
            const viewer::Frame& frame = renderer.frameOf(
                {.camera = i == 0 ? viewer::startCamera(renderer.map()) : openCamera(renderer.map(), random),
                 .size = {320, 180}});
            const QImage picture = renderer.draw(frame);
            lit += differingPixels(picture, black);
            wronglyCulled += differingPixels(picture, renderer.draw(withoutOcclusion(frame)));
        }
        QVERIFY(lit > views * 320 * 180 / 2);
        // Two faces at one depth may take a pixel in either order.
        QVERIFY(wronglyCulled < views);
    }

    void rendersRealMaps_data() {
        SKIP_WITHOUT_SHARED_MAPS();
        addMapRows(sharedMaps());
    }

    void rendersRealMaps() { renders(); }
};

QTEST_MAIN(GlRendererTest)
#include "GlRendererTest.moc"
