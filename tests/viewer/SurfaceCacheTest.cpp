#include "viewer/soft/SurfaceCache.h"
#include "tests/viewer/FixtureMaps.h"
#include "viewer/frame/FrameBuilder.h"
#include "viewer/soft/SoftRenderer.h"

#include <QTest>

#include <algorithm>
#include <array>
#include <random>
#include <span>
#include <vector>

using namespace squall::test;
using namespace squall::viewer;

class SurfaceCacheTest : public QObject {
    Q_OBJECT

private slots:
    void keepsCachedSurfacesWhole() {
        constexpr std::size_t slotCount = 60;
        soft::SurfaceCache cache(slotCount, 32 << 10);
        std::minstd_rand random(3);
        std::array<int, 3> refusedBuiltReused{};
        for (int frame = 0; frame < 300; ++frame) {
            cache.beginFrame();
            std::vector<std::pair<std::span<const soft::Pixel>, soft::Pixel>> inUse;
            for (int i = 0; i < frame % 40; ++i) {
                const std::size_t slot = random() % slotCount;
                const std::uint32_t version = random() % 8 == 0 ? 1 : 0;
                const std::size_t size = 1 + slot * 20 + version * (slot % 2) * 100;
                const auto mark = static_cast<soft::Pixel>(2 * slot + version);
                bool isBuilt = false;
                const soft::Pixel* found = cache.find(slot, {.lights = version}, size, [&](soft::Pixel* pixels) {
                    std::fill_n(pixels, size, mark);
                    isBuilt = true;
                });
                ++refusedBuiltReused[found == nullptr ? 0 : isBuilt ? 1 : 2];
                inUse.emplace_back(std::span(found, found ? size : 0), mark);
            }
            for (const auto& [pixels, mark] : inUse) {
                QCOMPARE(std::ranges::count(pixels, mark), std::ssize(pixels));
            }
        }
        QVERIFY(std::ranges::min(refusedBuiltReused) > 100);
    }

    void rebuildsOnlyWhatTheLightChanged() {
        const auto map = fixtureMap("quake");
        FrameBuilder builder(*map);
        SoftRenderer renderer(*map);
        // The camera looks from the yard into the corridor, whose light has style 2.
        Frame frame = builder.build({.camera = {.eye = {400, 0, 64}}, .size = {320, 180}});
        const auto built = [&] {
            frame.camera.eye.z += 0.001F;
            renderer.draw(frame);
            return renderer.stats().surfacesBuilt;
        };
        const std::size_t all = built();
        QCOMPARE(built(), 0U);
        frame.styleWeights[5] = 0.3F;
        QCOMPARE(built(), 0U);
        frame.styleWeights[2] += 0.3F;
        const std::size_t styled = built();
        QVERIFY(styled > 0 && styled < all);

        frame.lights = {{frame.camera.eye, 200}};
        frame.faceLights.assign(map->faces.size(), 0);
        QCOMPARE(built(), 0U);
        const auto ahead = std::ranges::find_if(frame.worldFaces, [&](std::uint32_t face) {
            return map->faces[face].plane.normal.z == 1 && map->vertices[map->faces[face].vertices.first].x > 512;
        });
        QVERIFY(ahead != frame.worldFaces.end());
        frame.faceLights[*ahead] = 1;
        QCOMPARE(built(), 1U);
        QCOMPARE(built(), 0U);
        frame.lights[0].radius = 250;
        QCOMPARE(built(), 1U);
    }
};

QTEST_APPLESS_MAIN(SurfaceCacheTest)
#include "SurfaceCacheTest.moc"
