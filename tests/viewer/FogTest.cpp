#include "bsp/base/File.h"
#include "tests/support/AddedEntities.h"
#include "tests/support/Pictures.h"
#include "tests/support/TestPaths.h"
#include "tests/viewer/FixtureMaps.h"
#include "tests/viewer/PixelColours.h"
#include "tests/viewer/TestRenderer.h"
#include "viewer/WeatherSprites.h"
#include "viewer/gl/GlContext.h"
#include "viewer/soft/SoftRenderer.h"
#include "weather/entities/EntityReader.h"
#include "weather/host/GameClient.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace squall;
using namespace squall::test;
using weather::Fog;
using weather::FogLaw;

namespace {

constexpr glm::vec3 orange(1, 0.5F, 0);

weather::EffectServer effectsIn(const std::string& text, const bsp::Map& map) {
    const weather::Profile& profile = *weather::findProfile("featureful");
    return {weather::readRainEntities(bsp::parseEntities(text).entities, profile).rainEntities.effects, profile, map};
}

viewer::Scene inFog(viewer::Scene scene, const Fog& fog) {
    scene.fog = fog;
    return scene;
}

void addRendererColumn() {
    QTest::addColumn<RendererKind>("kind");
    QTest::newRow("OpenGL") << RendererKind::Gl;
    QTest::newRow("software") << RendererKind::Soft;
}

} // namespace

class FogTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { viewer::prepareHeadlessGl(); }

private slots:
    void eachLawMixesInItsShare_data() { addRendererColumn(); }

    void eachLawMixesInItsShare() {
        QFETCH(RendererKind, kind);
        for (const char* name : {"yard", "quake"}) {
            TestRenderer renderer(fixtureMap(name), kind);
            // The wall is 400 ahead, and this pixel's ray meets it 0.49 of that to the side.
            const viewer::Scene scene = sceneOf({-112, 0, 128}, {-512, 0, 128}, 90);
            const glm::vec3 clear = colourAt(renderer.take(scene), 16, 32);
            const float distance = 400 * std::hypot(1.0F, 15.5F / 32);
            for (const auto& [law, clarity] : {std::pair(FogLaw::Linear, 0.6F),
                                               {FogLaw::Exp, std::exp(-0.8F)},
                                               {FogLaw::Exp2, std::exp(-0.64F)},
                                               {FogLaw::Radial, std::exp(-0.002F * distance)},
                                               {FogLaw::Split, 1.176F * std::exp(-0.002F * distance)}}) {
                const QImage picture =
                    renderer.take(inFog(scene, {.law = law, .colour = orange, .end = 1000, .density = 0.002F}));
                COMPARE_COLOURS(colourAt(picture, 16, 32), glm::mix(orange * 255.0F, clear, clarity));
            }
            COMPARE_COLOURS(colourAt(renderer.take(scene), 16, 32), clear);
        }
    }

    void goldSrcFogsTheTextureAndTheLightApart_data() { addRendererColumn(); }

    void goldSrcFogsTheTextureAndTheLightApart() {
        QFETCH(RendererKind, kind);
        TestRenderer renderer(fixtureMap("looks"), kind);
        viewer::Scene scene = sceneOf(bay(0) - glm::vec3(100, 0, 0), bay(0));
        const QImage fogged =
            renderer.take(inFog(scene, {.law = FogLaw::Linear, .colour = orange, .end = 200, .isTwoPass = true}));
        scene.options.shading = viewer::Shading::FullBright;
        const glm::vec3 texel = colourAt(renderer.take(scene)) / 255.0F;
        const glm::vec3 veil = glm::sqrt(orange) / 2.0F;
        // The gallery's luxels are all 128.
        COMPARE_COLOURS(colourAt(fogged), (texel / 2.0F + veil) * (128.0F / 186 / 2 + veil) * 255.0F);
    }

    void theSkyTakesItsOwnShare_data() { addRendererColumn(); }

    void theSkyTakesItsOwnShare() {
        QFETCH(RendererKind, kind);
        for (const char* name : {"yard", "quake"}) {
            TestRenderer renderer(fixtureMap(name), kind);
            const viewer::Scene scene = sceneOf({0, 0, 400}, {10, 0, 500});
            const glm::vec3 sky = colourAt(renderer.take(scene));
            Fog fog{.law = FogLaw::Exp2, .colour = orange, .density = 0.01F};
            COMPARE_COLOURS(colourAt(renderer.take(inFog(scene, fog))), sky);
            fog.skyShare = 0.5F;
            COMPARE_COLOURS(colourAt(renderer.take(inFog(scene, fog))), glm::mix(sky, orange * 255.0F, 0.5F));
        }
    }

    void thickFogHidesAllButWhatIsAdded_data() { addRendererColumn(); }

    void thickFogHidesAllButWhatIsAdded() {
        QFETCH(RendererKind, kind);
        const auto map = loadWithEntities(fixturePath("looks/maps/looks.bsp"),
                                          R"({"classname" "cycler" "model" "panels.mdl" "origin" "120 64 64"})",
                                          fixturePath("models"));
        TestRenderer renderer(map, kind);
        Fog fog{.law = FogLaw::Linear, .colour = glm::vec3(0.2F), .end = 1};
        QImage even(pictureSide, pictureSide, QImage::Format_RGB32);
        even.fill(qRgb(51, 51, 51));
        const auto shownIn = [&](int number) {
            return differingPixels(
                renderer.take(inFog(sceneOf(bay(number) - glm::vec3(170, 0, 0), bay(number), 30), fog)), even, 2);
        };
        // The bays show the render modes by their numbers, and 5 is additive.
        QCOMPARE(shownIn(1) + shownIn(2) + shownIn(4), 0);
        QVERIFY(shownIn(5) > 100);
        fog.dimsAdditive = true;
        QCOMPARE(shownIn(5) + shownIn(0), 0);
        QVERIFY(!renderer.frameOf(sceneOf(bay(0) - glm::vec3(170, 0, 0), bay(0), 30)).solidModels.empty());
    }

    void fogIsLeftOutUnderWaterFromAboveAndOnRequest() {
        viewer::FrameBuilder builder(*fixtureMap("yard"));
        const auto isFogged = [&](float eyeHeight, weather::FogClears clears, bool isShown = true) {
            viewer::Scene scene = sceneOf({-256, -256, eyeHeight}, {0, 0, 0});
            scene.options.showsFog = isShown;
            return builder.build(inFog(scene, {.law = FogLaw::Exp, .density = 1, .clears = clears})).fog.isOn();
        };
        // The pool's surface is at -16.
        QVERIFY(isFogged(40, weather::FogClears::WaistDeep) && !isFogged(0, weather::FogClears::WaistDeep));
        QVERIFY(isFogged(0, weather::FogClears::Submerged) && !isFogged(-30, weather::FogClears::Submerged));
        QVERIFY(isFogged(-30, weather::FogClears::Never) && !isFogged(40, weather::FogClears::Never, false));
        QVERIFY(
            !builder.build({.size = {64, 64}, .player = viewer::Camera(), .fog = {.law = FogLaw::Exp, .density = 1}})
                 .fog.isOn());
    }

    void everyInstructionSetGivesTheSamePixels() {
        const auto map = fixtureMap("yard");
        viewer::FrameBuilder builder(*map);
        for (const FogLaw law : {FogLaw::Linear, FogLaw::Exp2, FogLaw::Split}) {
            const Fog fog{.law = law,
                          .colour = orange,
                          .end = 900,
                          .density = 0.002F,
                          .skyShare = 0.3F,
                          .isTwoPass = law != FogLaw::Split};
            const viewer::Frame& frame =
                builder.build(inFog({.camera = {{0, 0, 64}, 5, 130}, .size = {333, 187}}, fog));
            const auto drawn = [&](int lanes) {
                viewer::SoftRenderer renderer(*map, {.maxLanes = lanes});
                renderer.draw(frame);
                return renderer.image();
            };
            QCOMPARE(differingPixels(drawn(1), drawn(8)) + differingPixels(drawn(1), drawn(16)), 0);
        }
    }

    void particlesShowAndHugeOnesAreHeldToABudget() {
        const auto map = fixtureMap("yard");
        const auto quadsOf = [&](const std::string& keys) {
            weather::GameClient client(*map, bsp::GameFiles(), weather::defaultProfile());
            client.setPlayerOrigin({0, 0, 36});
            client.follow(effectsIn(R"({"classname" "env_snow" )" + keys + "}", *map));
            client.runUntilSteady();
            const viewer::WeatherSprites sprites = viewer::loadWeatherSprites(
                bsp::GameFiles(), weather::defaultProfile(), spritesOf(client.particles.emitters()));
            viewer::Scene scene{.camera = {{0, 0, 64}}, .size = {320, 180}, .sprites = &sprites};
            scene.show(client);
            return viewer::FrameBuilder(*map).build(scene).triangleVertices.size() / 6;
        };
        QVERIFY(quadsOf("") > 50);
        QCOMPARE(quadsOf(R"("snowflake_min_size" "30000")"), 24U);
    }

    void matchesTheEngine_data() {
        SKIP_WITHOUT_SHARED_MAPS();
        QTest::addColumn<QJsonObject>("view");
        const QByteArray text = QByteArray::fromStdString(readFile(sharedPath("reference/fog/views.json"), 1 << 20));
        for (const QJsonValue view : QJsonDocument::fromJson(text).array()) {
            QTest::newRow(qPrintable(view[u"picture"].toString())) << view.toObject();
        }
    }

    void matchesTheEngine() {
        QFETCH(const QJsonObject, view);
        const auto textAt = [&](QStringView key) { return view[key].toString().toStdString(); };
        const auto camera = [&](int i) { return static_cast<float>(view[u"camera"][i].toDouble()); };
        const auto map = loadWithEntities(sharedPath("maps") / textAt(u"map"), "", sharedPath("maps"));
        const viewer::Scene scene{.camera = {{camera(0), camera(1), camera(2)}, camera(3), camera(4)},
                                  .size = {1280, 720},
                                  .options = {.showsModels = false},
                                  .fog = effectsIn(textAt(u"added"), *map).fog()};
        const QImage reference(QString::fromStdString((sharedPath("reference/fog") / textAt(u"picture")).string()));
        const double gl = pictureError(TestRenderer(map, RendererKind::Gl).take(scene), reference);
        const double soft = pictureError(TestRenderer(map, RendererKind::Soft).take(scene), reference);
        qInfo("picture error %.3f in OpenGL, %.3f in software", gl, soft);
        QVERIFY(gl <= view[u"error_depth_fog"].toDouble() + 0.02);
        QVERIFY(soft <= view[u"error_depth_fog"].toDouble() + 0.05);
    }
};

QTEST_MAIN(FogTest)
#include "FogTest.moc"
