#include "bsp/game/BeamSpawn.h"
#include "bsp/game/Movers.h"
#include "tests/support/EntityText.h"
#include "tests/viewer/FixtureMaps.h"
#include "tests/viewer/TestRenderer.h"
#include "viewer/frame/FrameBuilder.h"
#include "viewer/gl/GlContext.h"

#include <QImage>
#include <QTest>

#include <algorithm>
#include <set>

using namespace squall;
using namespace squall::test;

namespace {

/// A beam across the yard at x = 200, from y = -100 to y = 100.
const QString across = "env_beam texture=white.spr LightningStart=a LightningEnd=b BoltWidth=40 renderamt=255 "
                       "rendercolor=255,255,255 ";

/// The yard with this entity text for its own, and a plain white sprite for each beam.
std::shared_ptr<bsp::Map> yardFrom(const std::string& text) {
    auto map = copyOfFixture("yard");
    map->entityText = bsp::parseEntities(text);
    map->sprites = {{.frames = {{.image = {1, 1, {{255, 255, 255, 255}}}}}}};
    for (const bsp::SpawnedBeam& beam : bsp::spawnBeams(*map)) {
        map->beamEntities.push_back(beam.entity);
        map->spawnStates.beams.push_back(beam.state);
    }
    return map;
}

/// The yard with these entities and the targets "a" and "b" added.
std::shared_ptr<bsp::Map> yardWith(const QStringList& entities) {
    const QStringList ends{"info_target targetname=a origin=200,-100,100",
                           "info_target targetname=b origin=200,100,100"};
    return yardFrom(fixtureMap("yard")->entityText.text + entityText(ends + entities).toStdString());
}

viewer::Scene sceneAt(double time) {
    return {.camera = {{0, 0, 100}}, .size = {320, 180}, .time = time};
}

std::vector<glm::vec3> cornersIn(const viewer::Frame& frame) {
    std::vector<glm::vec3> corners;
    for (const viewer::TriangleVertex& vertex : frame.triangleVertices) {
        corners.push_back(vertex.position);
    }
    return corners;
}

} // namespace

class BeamTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { viewer::prepareHeadlessGl(); }

private slots:
    void addsItsColourWithinATenthOfItsWidth() {
        for (const RendererKind kind : {RendererKind::Gl, RendererKind::Soft}) {
            const QImage without = TestRenderer(yardWith({}), kind).take(sceneAt(0));
            const QImage with =
                TestRenderer(yardWith({across + "BoltWidth=100 rendercolor=100,0,50 renderamt=128"}), kind)
                    .take(sceneAt(0));
            // At a depth of 200, 10 units to each side are 8 pixels, and the ends are 80 pixels from the middle.
            for (const auto& [pixel, red] : {std::pair(QPoint(160, 83), 50),
                                             {QPoint(160, 96), 50},
                                             {QPoint(82, 90), 50},
                                             {QPoint(160, 80), 0},
                                             {QPoint(160, 99), 0},
                                             {QPoint(78, 90), 0}}) {
                QVERIFY(std::abs(qRed(with.pixel(pixel)) - qRed(without.pixel(pixel)) - red) <= 2);
                QVERIFY(std::abs(qGreen(with.pixel(pixel)) - qGreen(without.pixel(pixel))) <= 1);
            }
        }
    }

    void showsWhenTheGameWould_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<double>("time");
        QTest::addColumn<bool>("shows");
        const auto add = [](const char* keys, double time, bool shows) {
            QTest::addRow("%s at %g", keys, time) << keys << time << shows;
        };
        add("life=0", 0, true);
        add("targetname=bolt", 5, false);
        add("targetname=bolt spawnflags=1", 5, true);
        add("LightningEnd=nobody", 5, false);
        add("renderamt=0", 5, false);
        add("life=0.5 StrikeTime=2", 0.9, false);
        add("life=0.5 StrikeTime=2", 1.4, true);
        add("life=0.5 StrikeTime=2", 1.6, false);
        add("life=0.5 StrikeTime=2", 3.6, true);
        add("life=0.5 StrikeTime=-1", 1.4, true);
        add("life=0.5 StrikeTime=-1", 3.6, false);
        add("life=1e-30 StrikeTime=1e-30 spawnflags=4", 3600.005, false);
    }
    void showsWhenTheGameWould() {
        QFETCH(QString, keys);
        QFETCH(double, time);
        QFETCH(bool, shows);
        const auto map = yardWith({across + keys});
        QCOMPARE(!viewer::FrameBuilder(*map).build(sceneAt(time)).triangleVertices.empty(), shows);
    }

    void shakesBetweenFixedEndsAndRepeatsItsSprite() {
        const auto map = yardWith({across + "NoiseAmplitude=100 BoltWidth=1 TextureScroll=35"});
        viewer::FrameBuilder builder(*map);
        const std::vector<glm::vec3> first = cornersIn(builder.build(sceneAt(1)));
        QVERIFY(builder.stats().isAnimated);
        QVERIFY(cornersIn(builder.build(sceneAt(2))) != first);
        const viewer::Frame& again = builder.build(sceneAt(1));
        QVERIFY(cornersIn(again) == first);
        QVERIFY(glm::distance(first.front(), {200, -100, 100}) < 0.2F);
        QVERIFY(glm::distance(first.back(), {200, 100, 100}) < 0.2F);
        // The game's noise reaches less than 0.32 of the length at an amplitude of 100.
        const bsp::Box bounds = bsp::boundsOf(first);
        QVERIFY(bounds.max.z - bounds.min.z > 4 && bounds.max.z < 164 && bounds.min.z > 36);
        // Scrolling 3.5 lengths a second leaves half of one after a second.
        QVERIFY(std::abs(again.triangleVertices.front().uv.y - 0.5F) < 1e-4F);
        QVERIFY(std::ranges::all_of(again.triangleVertices, [](const auto& v) { return v.uv.y >= 0 && v.uv.y <= 1; }));
    }

    void strikesAtRandomTimesWhateverFramesCameBefore() {
        const auto map = yardWith({across + "life=0.1 StrikeTime=1 spawnflags=4"});
        viewer::FrameBuilder builder(*map);
        std::vector<double> lit;
        for (int step = 0; step < 6000; ++step) {
            if (!builder.build(sceneAt(step / 20.0)).triangleVertices.empty()) {
                lit.push_back(step / 20.0);
            }
        }
        // A strike of 0.1 s comes every 0.6 s on average.
        QVERIFY(lit.size() > 900 && lit.size() < 1100);
        QVERIFY(!builder.build(sceneAt(lit[100])).triangleVertices.empty());
    }

    void strikesSurfacesWithinItsRadiusIfItHasNoEnd() {
        const auto map = yardWith({across + "LightningEnd= Radius=150 life=1 BoltWidth=1"});
        viewer::FrameBuilder builder(*map);
        std::set<float> places;
        for (int strike = 0; strike < 20; ++strike) {
            if (const std::vector<glm::vec3> corners = cornersIn(builder.build(sceneAt(1.5 + strike)));
                !corners.empty()) {
                QVERIFY(corners.back().z < 0.5F && glm::distance(corners.back(), {200, -100, 100}) < 151);
                places.insert(corners.back().x);
            }
        }
        QVERIFY(places.size() > 10);
    }

    void aLaserStopsAtASolidEntity() {
        const auto map =
            yardWith({"env_laser texture=white.spr LaserTarget=a origin=200,-100,180 width=1 renderamt=255"});
        viewer::FrameBuilder builder(*map);
        QVERIFY(std::abs(cornersIn(builder.build(sceneAt(0))).back().z - 100) < 0.2F);
        bsp::moveBrushEntity(*map, map->spawnStates, 0, {.origin = {456, -356, -60}});
        QVERIFY(std::abs(cornersIn(builder.build(sceneAt(0))).back().z - 140) < 0.2F);
    }

    void spiritsBrushMakesBurstsOfBeams() {
        // The canopy's brush, -384 to -128 by 128 to 384 by 192 to 200, is given to the env_rain.
        const auto beamsAt = [](const QString& keys, double time) {
            const QByteArray pairs =
                entityText({"env_rain texture=white.spr m_dripSize=5 m_brightness=255 m_burstSize=4 " + keys});
            const auto map = yardFrom(QByteArray::fromStdString(fixtureMap("yard")->entityText.text)
                                          .replace("\"classname\" \"func_wall\"", pairs.trimmed().mid(1).chopped(1))
                                          .toStdString());
            viewer::FrameBuilder builder(*map);
            const viewer::Frame& frame =
                builder.build({.camera = {{-256, -200, 196}, 0, 90}, .size = {320, 180}, .time = time});
            const auto isInBrush = [](glm::vec3 corner) {
                return bsp::Box{{-386, 126, 190}, {-126, 386, 202}}.contains(corner);
            };
            const auto isBeam = [](const viewer::TranslucentItem& item) { return item.triangles.vertices.count > 0; };
            return std::ranges::all_of(cornersIn(frame), isInBrush) ? std::ranges::count_if(frame.translucent, isBeam)
                                                                    : -1;
        };
        // Each beam lasts three periods unless it has a life of its own.
        QCOMPARE(beamsAt("angles=90,0,0 m_flUpdateTime=0.5", 0.3), 4);
        QCOMPARE(beamsAt("angles=90,0,0 m_flUpdateTime=0.5", 10.3), 12);
        QCOMPARE(beamsAt("angles=90,0,0 m_flUpdateTime=0.5 m_fLifeTime=0.1", 10.3), 0);
        QCOMPARE(beamsAt("angles=90,0,0", 100), 12);
        QCOMPARE(beamsAt("m_axis=1", 100), 12);
        QCOMPARE(beamsAt("angles=90,0,0 spawnflags=1", 100), 0);
        QCOMPARE(beamsAt("angles=0,0,0", 100), 0);
    }
};

QTEST_MAIN(BeamTest)
#include "BeamTest.moc"
