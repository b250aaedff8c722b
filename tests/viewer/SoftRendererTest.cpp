#include "viewer/soft/SoftRenderer.h"
#include "bsp/load/LoadMap.h"
#include "tests/support/Allocations.h"
#include "tests/support/MapRows.h"
#include "tests/support/TestPaths.h"
#include "tests/viewer/FixtureMaps.h"
#include "tests/viewer/TestRenderer.h"
#include "tests/viewer/TestWeather.h"
#include "viewer/gl/GlContext.h"
#include "viewer/navigation/Viewpoints.h"
#include "viewer/soft/ColourTables.h"
#include "weather/systems/buzer/Simulation.h"

#include <QTest>

#include <deque>
#include <limits>
#include <set>

using namespace squall;
using namespace squall::test;
using namespace squall::viewer;

namespace {

/// A renderer for each mix of threads, lanes and cache size. All must give the same pixels.
std::deque<SoftRenderer> allPaths(const bsp::Map& map) {
    std::deque<SoftRenderer> renderers;
    for (const SoftOptions& options :
         {SoftOptions{.threadCount = 1}, SoftOptions{.threadCount = 2, .maxLanes = 8},
          SoftOptions{.threadCount = 7, .maxLanes = 1}, SoftOptions{.threadCount = 3, .surfaceCacheBytes = 100'000},
          SoftOptions{.maxLanes = 8, .surfaceCacheBytes = 0}}) {
        renderers.emplace_back(map, options);
    }
    return renderers;
}

bool allAgree(std::deque<SoftRenderer>& renderers, const Frame& frame) {
    return std::ranges::all_of(renderers, [&](SoftRenderer& renderer) {
        renderer.draw(frame);
        return renderer.image() == renderers.front().image();
    });
}

std::set<QRgb> coloursOf(const QImage& picture) {
    const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
    return {pixels, pixels + picture.sizeInBytes() / 4};
}

/// The map with white textures and no entities. Drawn full bright, it is black only where no face is.
bsp::Map whitened(bsp::Map map) {
    constexpr bsp::Rgba white{255, 255, 255, 255};
    map.lightingModel = {};
    map.brushEntities.clear();
    map.spriteEntities.clear();
    map.modelEntities.clear();
    map.beamEntities.clear();
    map.spawnStates = {.lightStyles = map.spawnStates.lightStyles};
    for (bsp::Texture& texture : map.textures) {
        texture.palette.fill(white);
        std::ranges::fill(texture.trueColour.pixels, white);
    }
    for (bsp::Image& side : map.sky.sides) {
        std::ranges::fill(side.pixels, white);
    }
    return map;
}

/// Whether a ray meets a face beyond the near plane, or misses it by less than a small angle.
bool meets(const bsp::Map& map, const bsp::Face& face, const Projection& view, const Ray& ray, double angle) {
    const float distance = -face.plane.distanceTo(ray.origin) / glm::dot(face.plane.normal, ray.direction);
    const std::span corners = face.vertices.of(map.vertices);
    glm::dvec3 previous = glm::dvec3(corners.back()) - glm::dvec3(ray.origin);
    return view.depthOf(ray.at(distance)) > 2 * view.nearPlane() &&
           std::ranges::all_of(corners, [&](glm::dvec3 corner) {
               corner -= glm::dvec3(ray.origin);
               const glm::dvec3 inwards = glm::cross(std::exchange(previous, corner), corner);
               return glm::dot(inwards, glm::dvec3(ray.direction)) >= -angle * glm::length(inwards);
           });
}

/// Counts pixels that show no face, between two that do, although their ray meets one.
/// The ray tells a crack from a hole in the map itself.
int countCracks(const bsp::Map& map, const Frame& frame, const QImage& picture) {
    const Projection view(frame.camera, frame.size);
    const auto isVoid = [&](int x, int y) { return picture.pixel(x, y) == qRgb(0, 0, 0); };
    int cracks = 0;
    for (int y = 1; y + 1 < frame.size.y; ++y) {
        for (int x = 1; x + 1 < frame.size.x; ++x) {
            if (isVoid(x, y) && (!(isVoid(x - 1, y) || isVoid(x + 1, y)) || !(isVoid(x, y - 1) || isVoid(x, y + 1)))) {
                const Ray ray = view.rayThrough(glm::vec2(x, y) + 0.5F);
                cracks += std::ranges::any_of(frame.worldFaces, [&](std::uint32_t face) {
                    return meets(map, map.faces[face], view, ray, 0.001 / view.focalLength());
                });
            }
        }
    }
    return cracks;
}

/// Rows for fixtureMap, which takes the row's name. They have the column of addMapRows, left empty.
void addFixtureRows(std::initializer_list<const char*> names) {
    QTest::addColumn<std::filesystem::path>("path");
    for (const char* name : names) {
        QTest::newRow(name) << std::filesystem::path();
    }
}

std::shared_ptr<const bsp::Map> mapOfRow() {
    QFETCH(std::filesystem::path, path);
    return path.empty() ? fixtureMap(QTest::currentDataTag()) : bsp::loadMap(path).map;
}

double errorAgainstOpenGl(const std::shared_ptr<const bsp::Map>& map, const Camera& camera) {
    const Scene scene{.camera = camera, .size = {1280, 720}};
    return pictureError(TestRenderer(map, RendererKind::Soft).take(scene),
                        TestRenderer(map, RendererKind::Gl).take(scene));
}

constexpr double mostErrorAgainstOpenGl = 0.15;

} // namespace

class SoftRendererTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareHeadlessGl(); }

private:
    void addWeather(Scene& scene, weather::Simulation& simulation, int mode) const {
        simulation.setPlayerOrigin(scene.camera.playerOrigin());
        simulation.setWeather(
            {.drips = 2000, .distance = 300, .windX = 90, .mode = mode, .height = scene.camera.eye.z + 50});
        simulation.advance(0.5);
        scene.simulation = &simulation;
        scene.sprites = &ownSprites();
    }

private slots:
    void rendersWithoutCracks_data() { addFixtureRows({"yard", "quake", "quake2"}); }

    void rendersWithoutCracks() {
        const auto original = mapOfRow();
        TestRenderer renderer(original, RendererKind::Soft);
        const bsp::Map map = whitened(*original);
        FrameBuilder builder(map);
        SoftRenderer reused(map);
        weather::Random random(7);
        std::set<QRgb> colours;
        for (int i = 0; i < 12; ++i) {
            const Camera camera = openCamera(map, random);
            colours.merge(coloursOf(renderer.take({.camera = camera, .size = {64, 36}})));
            const Frame& frame =
                builder.build({.camera = camera, .size = {640, 360}, .options = {.shading = Shading::FullBright}});
            reused.draw(frame);
            QCOMPARE(countCracks(map, frame, reused.image()), 0);
        }
        QVERIFY(colours.size() > 8);
    }

    void rendersWithoutCracksOnRealMaps_data() {
        SKIP_WITHOUT_SHARED_MAPS();
        addMapRows(sharedMaps());
    }

    void rendersWithoutCracksOnRealMaps() { rendersWithoutCracks(); }

    void theSearchFindsACrack() {
        const bsp::Map map = whitened(*fixtureMap("yard"));
        FrameBuilder builder(map);
        const Frame& frame = builder.build({.camera = startCamera(map), .size = {64, 64}});
        QImage picture(64, 64, QImage::Format_RGB32);
        picture.fill(Qt::white);
        picture.setPixel(20, 50, qRgb(0, 0, 0));
        QCOMPARE(countCracks(map, frame, picture), 1);
    }

    void matchesOpenGl_data() {
        addMapRows({fixturePath("yard/maps/yard.bsp"), fixturePath("looks/maps/looks.bsp"), demoPath()});
    }

    void matchesOpenGl() {
        const auto map = mapOfRow();
        QCOMPARE_LE(errorAgainstOpenGl(map, startCamera(*map)), mostErrorAgainstOpenGl);
    }

    void matchesOpenGlOnRealMaps() {
        SKIP_WITHOUT_SHARED_MAPS();
        const std::vector<ReferenceView> views = dryReferenceViews();
        QVERIFY(!views.empty());
        for (const ReferenceView& view : views) {
            const double error = errorAgainstOpenGl(bsp::loadMap(view.map).map, view.camera);
            qInfo("%s: %.3f", view.picture.stem().string().c_str(), error);
            QVERIFY(error <= mostErrorAgainstOpenGl);
        }
    }

    void holdsOnlyThePalettesColours_data() { addFixtureRows({"quake", "quake2"}); }

    void holdsOnlyThePalettesColours() {
        const auto map = mapOfRow();
        TestRenderer renderer(map, RendererKind::Soft);
        weather::Random random(3);
        std::set<QRgb> colours;
        for (int i = 0; i < 10; ++i) {
            colours.merge(coloursOf(renderer.take(
                {.camera = openCamera(*map, random), .size = {160, 90}, .options = {.hasFlashlight = i % 2 == 1}})));
        }
        QVERIFY(colours.size() > 20);
        for (const bsp::Rgba colour : map->lightingModel.palette.value()) {
            colours.erase(qRgb(colour.r, colour.g, colour.b));
        }
        QCOMPARE(colours.size(), 0U);
    }

    void holdsOnlyThePalettesColoursOnRealMaps_data() {
        SKIP_WITHOUT_SHARED_MAPS();
        addMapRows(sharedMaps({"baseaq/maps/newrok.bsp", "baseaq/maps/wfall.bsp", "lq1/maps/e0m8.bsp"}));
    }

    void holdsOnlyThePalettesColoursOnRealMaps() { holdsOnlyThePalettesColours(); }

    /// The fixture's colormap was made by another program, from the same rule. A few entries may differ, since
    /// two colours can be equally near.
    void computesTheFixturesColormap() {
        const bsp::LightingModel& lightingModel = fixtureMap("quake2")->lightingModel;
        const soft::ColourTables tables(lightingModel.palette.value(), {});
        int differing = 0;
        for (int i = 0; i < 320 * 256; ++i) {
            const int row = i / 256;
            const soft::Pixel computed =
                row < soft::lightRowCount ? tables.lightRows()[i] : tables.lookup().blends[i - 64 * 256];
            differing += computed == lightingModel.colormap.at(i) ? 0 : 1;
        }
        QVERIFY2(differing < 320 * 256 / 200, qPrintable(QString::number(differing)));
    }

    void givesTheSamePixelsOnEveryPath_data() {
        addFixtureRows({"looks", "yard", "bsp30ext", "quake", "decoupled light", "quake2"});
    }

    void givesTheSamePixelsOnEveryPath() {
        const auto map = mapOfRow();
        FrameBuilder builder(*map);
        std::deque<SoftRenderer> renderers = allPaths(*map);
        weather::Simulation simulation(*map, weather::defaultProfile());
        weather::Random random(5);
        for (int i = 0; i < 12; ++i) {
            Scene scene{.camera = openCamera(*map, random),
                        .size = {251 - i, 270},
                        .time = i * 0.37,
                        .options = {.showsWireframe = i == 1,
                                    .shading = i < 10 ? Shading::Game : static_cast<Shading>(i - 9),
                                    .brightness = i == 2 ? 1.4F : 1,
                                    .hasFlashlight = i % 2 == 0,
                                    .highlightsDrips = i == 3,
                                    .showsTriggers = i == 4,
                                    .showsEntities = i == 4}};
            addWeather(scene, simulation, i % 2);
            Frame frame = builder.build(scene);
            frame.contents = i == 5 ? bsp::Contents::Water : frame.contents;
            QVERIFY2(allAgree(renderers, frame), qPrintable(QString::number(i)));
        }
    }

    void givesTheSamePixelsOnEveryPathOnRealMaps_data() {
        SKIP_WITHOUT_SHARED_MAPS();
        addMapRows(sharedMaps(
            {"wizardwars/maps/ww_rage.bsp", "baseaq/maps/newrok.bsp", "ericw_hl/maps/example-halflife.bsp"}));
    }

    void givesTheSamePixelsOnEveryPathOnRealMaps() { givesTheSamePixelsOnEveryPath(); }

    /// Extreme numbers must not make the renderer read out of bounds, which the sanitizers show best.
    void takesAnyNumbers_data() { addFixtureRows({"looks", "quake", "quake2"}); }

    void takesAnyNumbers() {
        const auto original = mapOfRow();
        using Limits = std::numeric_limits<float>;
        const std::array numbers{0.0F, 1e-30F, -1e9F, 180.0F, Limits::max(), -Limits::infinity(), Limits::quiet_NaN()};
        bsp::Map map = *original;
        for (std::size_t i = 0; i < map.faces.size(); i += 2) {
            bsp::TexAxes& broken = i % 4 == 0 ? map.faces[i].toTexels : map.faces[i].toLuxels;
            broken.s[static_cast<int>(i / 4 % 4)] = numbers[i % numbers.size()];
        }
        FrameBuilder builder(map);
        std::deque<SoftRenderer> renderers = allPaths(map);
        weather::Simulation simulation(map, weather::defaultProfile());
        Scene scene{
            .camera = startCamera(map), .size = {33, 35}, .options = {.showsWireframe = true, .hasFlashlight = true}};
        addWeather(scene, simulation, 0);
        const Frame sane = builder.build(scene);
        for (const float number : numbers) {
            for (std::size_t field = 0; field < 7; ++field) {
                Frame frame = sane;
                frame.time = field == 0 ? number : 1;
                frame.size = field == 1 ? glm::ivec2(1) : frame.size;
                frame.contents = number < 0 ? bsp::Contents::Water : frame.contents;
                *std::array{&frame.brightness,           &frame.tint.a,
                            &frame.camera.eye.x,         &frame.camera.pitch,
                            &frame.camera.horizontalFov, frame.styleWeights.data(),
                            &frame.lights.at(0).radius}[field] = number;
                QVERIFY2(allAgree(renderers, frame), qPrintable(QString("%1 in %2").arg(number).arg(field)));
            }
        }
    }

    void takesAnyNumbersOnRealMaps_data() {
        SKIP_WITHOUT_SHARED_MAPS();
        addMapRows(sharedMaps({"vs/maps/vs_feint.bsp"}));
    }

    void takesAnyNumbersOnRealMaps() { takesAnyNumbers(); }

    void drawsOnlyWhatMovesForAStillCamera() {
        const auto map = fixtureMap("yard");
        FrameBuilder builder(*map);
        SoftRenderer renderer(*map);
        weather::Simulation simulation(*map, weather::defaultProfile());
        const auto rowsDrawn = [&](const Camera& camera) {
            Scene scene{.camera = camera, .size = {320, 320}};
            addWeather(scene, simulation, 0);
            for (int i = 0; i < 3; ++i) {
                simulation.advance(0.1);
                scene.time += 0.1;
                renderer.draw(builder.build(scene));
            }
            return renderer.stats().rowsDrawn;
        };
        QCOMPARE(rowsDrawn({.eye = {0, 0, 64}, .pitch = -50}), 0);
        const int overThePool = rowsDrawn(cameraTowards({0, 0, 64}, {-256, -256, -16}));
        QVERIFY(overThePool > 0 && overThePool <= 160);
    }

    void allocatesNothingInASteadyFrame_data() { addFixtureRows({"yard", "quake2"}); }

    void allocatesNothingInASteadyFrame() {
        const auto map = mapOfRow();
        FrameBuilder builder(*map);
        SoftRenderer renderer(*map);
        weather::Simulation simulation(*map, weather::defaultProfile());
        Scene scene{.camera = startCamera(*map), .size = {320, 180}, .options = {.hasFlashlight = true}};
        addWeather(scene, simulation, 0);
        const auto turnAndStand = [&] {
            std::size_t count = 0;
            for (int i = 0; i < 30; ++i) {
                scene.camera.yaw = static_cast<float>(15 * std::min(i, 24));
                scene.time = i * 0.1;
                simulation.advance(0.02);
                const Frame& frame = builder.build(scene);
                count += allocationsDuring([&] { renderer.draw(frame); });
            }
            return count;
        };
        QVERIFY(turnAndStand() > 0);
        turnAndStand();
        const uchar* const pixels = renderer.image().constBits();
        QCOMPARE(turnAndStand(), 0U);
        QCOMPARE(renderer.image().constBits(), pixels);
    }

    void allocatesNothingInASteadyFrameOnRealMaps_data() {
        SKIP_WITHOUT_SHARED_MAPS();
        addMapRows(sharedMaps({"wizardwars/maps/ww_keep.bsp"}));
    }

    void allocatesNothingInASteadyFrameOnRealMaps() { allocatesNothingInASteadyFrame(); }

    void leavesAHeldPictureAlone() {
        const auto map = fixtureMap("yard");
        FrameBuilder builder(*map);
        SoftRenderer renderer(*map);
        renderer.draw(builder.build({.camera = startCamera(*map), .size = {64, 48}}));
        const QImage held = renderer.image();
        const QImage copied = held.copy();
        renderer.draw(builder.build({.camera = {.eye = {0, 0, 64}, .yaw = 90}, .size = {64, 48}}));
        QCOMPARE(held, copied);
        QVERIFY(renderer.image() != held);
    }
};

QTEST_MAIN(SoftRendererTest)
#include "SoftRendererTest.moc"
