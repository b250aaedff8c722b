#include "bsp/load/LoadMap.h"
#include "tests/support/TestPaths.h"
#include "tests/viewer/ExpectedColours.h"
#include "tests/viewer/FixtureMaps.h"
#include "tests/viewer/PixelColours.h"
#include "tests/viewer/TestRenderer.h"
#include "viewer/gl/GlContext.h"
#include "viewer/gl/GlObject.h"
#include "viewer/gl/GlRenderer.h"
#include "viewer/navigation/Viewpoints.h"

#include <QTest>

using namespace squall;
using namespace squall::test;
using namespace squall::viewer;

/// The way that OpenGL draws on a graphics card.
class SmoothQualityTest : public QObject {
    Q_OBJECT

    static std::size_t programCount() {
        std::size_t count = 0;
        for (GLuint name = 1; name < 5000; ++name) {
            count += currentGl().glIsProgram(name);
        }
        return count;
    }

    /// The mean of each square of 4 by 4 pixels.
    static QImage quartered(const QImage& image) {
        return image.scaled(image.size() / 4, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }

    std::shared_ptr<const bsp::Map> demo_ = bsp::loadMap(demoPath()).map;

public:
    static void initMain() { prepareHeadlessGl(); }

private slots:
    void goesByTheDriversName() {
        for (const char* name : {"llvmpipe (LLVM 15.0.6, 256 bits)", "zink (llvmpipe (LLVM 15.0.6, 256 bits))",
                                 "softpipe", "D3D12 (Microsoft Basic Render Driver)", "Apple Software Renderer"}) {
            QVERIFY2(qualityFor(name) == Quality::Fast, name);
        }
        for (const char* name : {"NVIDIA GeForce GTX 1060 6GB/PCIe/SSE2", "Mesa Intel(R) UHD Graphics 620 (KBL GT2)",
                                 "AMD Radeon RX 580 Series (polaris10, LLVM 15.0.6, DRM 3.49, 6.1.0)"}) {
            QVERIFY2(qualityFor(name) == Quality::Smooth, name);
        }
    }

    void showsTheExpectedColour_data() { addColourRows(expectedGlColours()); }
    void showsTheExpectedColour() {
        QFETCH(ExpectedColour, expected);
        TestRenderer renderer(fixtureMap(expected.map), RendererKind::SmoothGl);
        const glm::vec3 colour = colourAt(renderer.take(sceneOf(expected)));
        COMPARE_COLOURS(colour, expected.colour);
    }

    void isNearerToASupersampledPicture() {
        TestRenderer fast(demo_, RendererKind::Gl);
        TestRenderer smooth(demo_, RendererKind::SmoothGl);
        const Camera camera = startCamera(*demo_);
        const QImage ideal = quartered(fast.take({camera, {1280, 720}}));
        const int fastMisses = differingPixels(fast.take({camera, {320, 180}}), ideal, 24);
        const int smoothMisses = differingPixels(smooth.take({camera, {320, 180}}), ideal, 24);
        qInfo("pixels that are far off: %d fast, %d smooth", fastMisses, smoothMisses);
        QVERIFY(smoothMisses < fastMisses * 2 / 3);
    }

    void isTheSameMovingOrStill() {
        TestRenderer renderer(demo_, RendererKind::SmoothGl);
        const Scene scene{startCamera(*demo_), {320, 180}};
        const QImage moving = renderer.take(scene);
        renderer.take(scene);
        QCOMPARE(renderer.take(scene), moving);
    }

    void compilesNothingOnceWarm() {
        for (const auto& map : {demo_, fixtureMap("looks"), fixtureMap("quake2")}) {
            TestRenderer renderer(map, RendererKind::SmoothGl);
            weather::Random random(1);
            const std::size_t cold = programCount();
            dynamic_cast<GlRenderer&>(renderer.renderer()).warmUp(renderer.frameOf({startCamera(*map), {64, 48}}));
            const std::size_t warm = programCount();
            QVERIFY(warm > cold);
            // No pixel is needed, and llvmpipe is slow to filter them.
            currentGl().glScissor(0, 0, 0, 0);
            currentGl().glEnable(GL_SCISSOR_TEST);
            for (int i = 0; i < 30; ++i) {
                Scene scene{openCamera(*map, random), {64, 48}};
                scene.options.hasFlashlight = i % 2 == 0;
                renderer.submit(renderer.frameOf(scene));
            }
            currentGl().glDisable(GL_SCISSOR_TEST);
            QCOMPARE(programCount(), warm);
        }
    }

    void matchesTheEngine() {
        SKIP_WITHOUT_SHARED_MAPS();
        for (const ReferenceView& view : dryReferenceViews()) {
            const double error = errorAgainstEngine(bsp::loadMap(view.map).map, RendererKind::SmoothGl, view);
            qInfo("%s: picture error %.3f", view.picture.stem().string().c_str(), error);
            QVERIFY(error <= 0.10);
        }
    }
};

QTEST_MAIN(SmoothQualityTest)
#include "SmoothQualityTest.moc"
