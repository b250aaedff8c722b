#include "bsp/base/File.h"
#include "bsp/load/LoadMap.h"
#include "tests/support/EntityText.h"
#include "tests/support/TestPaths.h"
#include "tests/weather/Assertions.h"
#include "tests/weather/SurveyedMaps.h"
#include "weather/analysis/Coverage.h"
#include "weather/host/Run.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace squall;
using namespace squall::test;
using namespace squall::weather;
using enum ParticleKind;

namespace {

EffectServer serverFor(const bsp::Map& map, const std::string& entities, const char* profile, int weatherLevel = 1) {
    return {rainEntitiesIn(entities, profile).effects, *findProfile(profile), map, {.weatherLevel = weatherLevel}};
}

/// Level ground at z = 0, under a sky from 2000 up.
bsp::Map plain() {
    bsp::Map map;
    map.leaves = {
        {.contents = bsp::Contents::Solid}, {.contents = bsp::Contents::Empty}, {.contents = bsp::Contents::Sky}};
    map.nodes = {{.children = {1, ~0}}, {.plane = {{0, 0, 1}, 2000}, .children = {~2, ~1}}};
    map.models = {{.root = 0}};
    return map;
}

RunResult run(const bsp::Map& map, const EffectServer& effects, glm::vec3 at = {0, 0, 36}, double seconds = 60) {
    return runWeather(map, defaultProfile(), Server(Weather()),
                      {.playerOrigin = at, .seconds = seconds, .effects = effects});
}

RunResult run(const bsp::Map& map, const QString& entity, const char* profile = "featureful",
              glm::vec3 at = {0, 0, 36}) {
    return run(map, serverFor(map, entityText({entity}).toStdString(), profile), at);
}

const bsp::Map& yard() {
    return surveyOf("yard/maps/yard.bsp").map();
}

QJsonArray referenceCases() {
    return QJsonDocument::fromJson(bytesOf(readFile(sharedPath("reference/particles.json"), 1 << 20))).array();
}

} // namespace

class ParticleTest : public QObject {
    Q_OBJECT

private slots:
    void matchesTheEngine_data() {
        SKIP_WITHOUT_SHARED_MAPS();
        QTest::addColumn<QJsonObject>("measured");
        for (const QJsonValue entry : referenceCases()) {
            QTest::newRow(qPrintable(entry[u"name"].toString())) << entry.toObject();
        }
    }

    void matchesTheEngine() {
        QFETCH(const QJsonObject, measured);
        const auto map = bsp::loadMap(sharedPath("maps") / measured[u"map"].toString().toStdString()).map;
        const QJsonArray at = measured[u"at"].toArray();
        const RunResult result =
            run(*map, serverFor(*map, measured[u"added"].toString().toStdString(), "featureful"),
                {at[0].toDouble(), at[1].toDouble(), at[2].toDouble()}, measured[u"seconds"].toDouble());
        QVERIFY2(std::abs(result.accepted - measured[u"accepted"].toDouble()) <= 0.02,
                 qPrintable(QString::number(result.accepted)));
        for (const auto& [key, kind] :
             {std::pair("drops", Drop), {"flakes", Flake}, {"splashes", Splash}, {"ripples", Ripple}, {"mist", Mist}}) {
            const double wanted = measured[key].toDouble();
            qInfo("%s: %.1f, and %.1f in the engine", key, result.particles.of(kind), wanted);
            QVERIFY2(std::abs(result.particles.of(kind) - wanted) <= 0.1 * wanted + 2, key);
        }
    }

    /// The mean number alive is the rate times the mean life, which follows from the heights and the speeds.
    void followsTheLawOnOpenGround_data() {
        QTest::addColumn<QString>("entity");
        QTest::addColumn<QByteArray>("profile");
        QTest::addColumn<double>("alive");
        QTest::newRow("rain") << "env_rain" << QByteArray("featureful") << 134.0;
        QTest::newRow("snow") << "env_snow" << QByteArray("featureful") << 747.0;
        QTest::newRow("Counter-Strike's rain has no keys")
            << "env_rain intensity=900" << QByteArray("cstrike") << 134.0;
        QTest::newRow("its snow") << "env_snow" << QByteArray("cstrike") << 2363.0;
        QTest::newRow("0 and less are the default")
            << "env_rain intensity=0 distance=-5" << QByteArray("featureful") << 134.0;
        QTest::newRow("16 bits wrap") << "env_rain intensity=65836" << QByteArray("featureful") << 268.0;
        QTest::newRow("speeds lose sign and order")
            << "env_rain raindrop_min_speed=-1800 raindrop_max_speed=500" << QByteArray("featureful") << 134.0;
        QTest::newRow("a short life") << "env_snow snowflake_life=0.5" << QByteArray("featureful") << 150.0;
    }

    void followsTheLawOnOpenGround() {
        QFETCH(QString, entity);
        QFETCH(QByteArray, profile);
        QFETCH(double, alive);
        const RunResult result = run(plain(), entity, profile.constData());
        QCOMPARE(result.accepted, 1.0);
        QVERIFY2(std::abs(result.drips / alive - 1) < 0.05, qPrintable(QString::number(result.drips)));
    }

    void thePlayersSettingMultipliesTheAttempts() {
        const bsp::Map map = plain();
        const std::string rain = entityText({"env_rain"}).toStdString();
        QCOMPARE(run(map, serverFor(map, rain, "cstrike", 0)).drips, 0.0);
        QVERIFY(isWithinATenth(run(map, serverFor(map, rain, "cstrike", 3)).drips, 3 * 134));
    }

    void rainBeatsSnowInCounterStrikeAndTheyAddUpInFeatureful() {
        const bsp::Map map = plain();
        const std::string all = entityText({"env_snow", "env_rain", "env_rain"}).toStdString();
        const RunResult one = run(map, serverFor(map, all, "cstrike"));
        QVERIFY(isWithinATenth(one.drips, 134) && one.particles.of(Flake) == 0);
        QVERIFY(isWithinATenth(run(map, serverFor(map, all, "featureful")).drips, 747 + 2 * 134));
    }

    void flagsLeaveOutTheMistAndTheSplashes() {
        const RunResult all = run(plain(), "env_rain");
        // 500 drops land each second and splash for 0.3 s. Each burst makes 9 puffs, which last 3.9 s.
        QVERIFY(isWithinATenth(all.particles.of(Splash), 150) && isWithinATenth(all.particles.of(Mist), 117));
        const RunResult bare = run(plain(), "env_rain spawnflags=96");
        QCOMPARE(bare.particles.of(Splash) + bare.particles.of(Mist), 0.0);
    }

    void onlyCounterStrikeIsStoppedByBrushEntities() {
        const auto isWetUnderTheCanopy = [](const char* profile) {
            GameClient client(yard(), bsp::GameFiles(), defaultProfile());
            client.setPlayerOrigin({-256, 256, 36});
            client.follow(serverFor(yard(), entityText({"env_rain"}).toStdString(), profile));
            client.runUntilSteady();
            return std::ranges::any_of(client.particles.particles(), [](const Particle& particle) {
                return particle.kind == Splash && bsp::Box{{-320, 192, -8}, {-192, 320, 8}}.contains(particle.position);
            });
        };
        QVERIFY(isWetUnderTheCanopy("featureful"));
        QVERIFY(!isWetUnderTheCanopy("cstrike"));
    }

    void aVolumeRainsOnlyWhileItIsInSight() {
        // The canopy's brush serves as the volume, over level ground 197 below its upper two thirds.
        const QString volume = "func_rainvolume model=*1 spawnflags=4";
        const double meanLife = 197 * std::log(1800.0 / 500) / 1300;
        QVERIFY(isWithinATenth(run(yard(), volume).drips, 500 * meanLife));
        QCOMPARE(run(yard(), volume, "featureful", {1152, 576, 36}).drips, 0.0);
    }

    void aTriggerSwitchesItAndLiveDropsFinish() {
        const bsp::Map map = plain();
        EffectServer effects = serverFor(map, entityText({"env_rain targetname=a"}).toStdString(), "featureful");
        GameClient client(map, bsp::GameFiles(), defaultProfile());
        client.follow(effects);
        QVERIFY(client.isStill());
        QVERIFY(effects.trigger("a") && !effects.trigger("b"));
        client.follow(effects);
        client.advance(0.02);
        effects.trigger("a", bsp::UseType::Off);
        client.follow(effects);
        QCOMPARE(client.particles.count(Drop), 150U);
        client.advance(7);
        QVERIFY(client.isStill());
    }

    void absurdWeatherIsHeldToTheLimits() {
        const bsp::Map map = plain();
        const QStringList entities(
            300, "env_snow intensity=32767 update_period=0.01 snowflake_life=300 snowflake_max_speed=1");
        GameClient client(map, bsp::GameFiles(), defaultProfile());
        client.follow(serverFor(map, entityText(entities).toStdString(), "featureful", 3));
        client.advance(2);
        QVERIFY(client.particles.total().overflow);
        QVERIFY(client.particles.particles().size() <= maxParticles);
        QVERIFY(client.particles.total().attempted <= 2 * maxAttemptsPerSecond);
    }

    void coverageFollowsTheSkyTest() {
        const Survey& survey = surveyOf("yard/maps/yard.bsp");
        const auto kindAt = [&](const QString& entity, const char* profile, glm::vec2 place) {
            const Coverage coverage =
                *computeCoverage(survey, serverFor(yard(), entityText({entity}).toStdString(), profile).emitters());
            return coverage.cells[coverage.grid.indexAt(place).value()].kind;
        };
        QCOMPARE(kindAt("env_rain", "featureful", {0, 0}), CoverageKind::Wet);
        QCOMPARE(kindAt("env_rain", "featureful", {256, 256}), CoverageKind::Sheltered);
        QCOMPARE(kindAt("env_rain spawnflags=2", "featureful", {256, 256}), CoverageKind::Indoors);
        QCOMPARE(kindAt("env_rain", "featureful", {-256, -256}), CoverageKind::Rings);
        QCOMPARE(kindAt("env_rain", "featureful", {-256, 256}), CoverageKind::Indoors);
        QCOMPARE(kindAt("env_rain", "cstrike", {-256, 256}), CoverageKind::Sheltered);
        QCOMPARE(kindAt("env_rain spawnflags=8 distance=50 origin=0,0,8", "featureful", {0, 300}),
                 CoverageKind::NeverBorn);
    }
};

QTEST_MAIN(ParticleTest)
#include "ParticleTest.moc"
