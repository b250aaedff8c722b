#include "bsp/base/File.h"
#include "tests/support/EntityText.h"
#include "tests/support/Refusal.h"
#include "tests/support/TestPaths.h"
#include "tests/weather/Assertions.h"
#include "tests/weather/SurveyedMaps.h"
#include "weather/entities/Dialects.h"
#include "weather/entities/EntityReader.h"
#include "weather/entities/EntityWriter.h"
#include "weather/fgd/Fgd.h"
#include "weather/host/EffectClasses.h"
#include "weather/host/EffectEdits.h"
#include "weather/host/Run.h"
#include "weather/systems/fog/FogClasses.h"

#include <QTest>

using namespace squall;
using namespace squall::test;
using namespace squall::weather;

namespace {

const bsp::Map& yard() {
    return surveyOf("yard/maps/yard.bsp").map();
}

EffectServer serverOf(const QStringList& entities, const QByteArray& profile = "standard") {
    return {rainEntitiesIn(entityText(entities).toStdString()).effects, *findProfile(profile.toStdString()), yard()};
}

EntityFile yardWith(const std::string& more) {
    return {bsp::parseEntities(yard().entityText.text + more), &yard()};
}

std::string replaced(const std::string& text, const char* before, const char* after) {
    return QByteArray::fromStdString(text).replace(before, after).toStdString();
}

EntityFile yardSource(const char* before = "func_wall", const char* after = "func_wall") {
    return EntityFile(
        bsp::parseMapSource(replaced(readFile(fixturePath("yard/maps/yard.map"), 1 << 20), before, after), "yard.map"));
}

const Profile& featureful() {
    return *findProfile("featureful");
}

} // namespace

class EffectTest : public QObject {
    Q_OBJECT

private slots:
    void eachGameHasItsLaw_data() {
        QTest::addColumn<QString>("entity");
        QTest::addColumn<QByteArray>("profile");
        QTest::addColumn<double>("clarity");
        QTest::addColumn<double>("sky");
        const auto row = [](const char* name, const char* entity, const char* profile, double clarity, double sky) {
            QTest::newRow(name) << entity << QByteArray(profile) << clarity << sky;
        };
        // The clarity is at a depth of 1000.
        row("Counter-Strike", "env_fog density=0.0005", "standard", 0.779, 0);
        row("too dense for it", "env_fog density=0.02", "cstrike", 1, 0);
        row("which ignores Spirit's keys", "env_fog density=0.0005 enddist=1 targetname=a", "cstrike", 0.779, 0);
        row("Spirit", "env_fog startdist=200 enddist=1200", "standard", 0.2, 1);
        row("ending before it starts", "env_fog startdist=200 enddist=100", "standard", 1, 0);
        row("waiting for a trigger", "env_fog enddist=100 targetname=a", "standard", 1, 0);
        row("Featureful with Spirit's keys", "env_fog startdist=200 enddist=1200", "featureful", 0.368, 0);
        row("linear", "env_fog startdist=200 enddist=1200 fogtype=3 spawnflags=2", "standard", 0.2, 1);
        row("exp, in steps", "env_fog enddist=9 density=0.00059 fogtype=1", "standard", 0.607, 0);
        row("with no enddist", "env_fog density=0.001", "featureful", 1, 0);
        row("Sven Co-op", "env_fog iuser3=1872 targetname=a", "standard", 0.5, 1);
        row("starting off", "env_fog iuser3=1872 spawnflags=1", "standard", 1, 0);
        row("XashXT", "worldspawn fog=9,9,9,48", "standard", 1.176 / std::numbers::e, 0);
        row("which has no env_fog", "env_fog enddist=100", "xashxt", 1, 0);
        row("PrimeXT", "worldspawn fog=9,9,9,20", "primext", 0.5, 0.508);
        row("Diffusion", "worldspawn fog=9,9,9,200", "diffusion", 0.368, 0);
        row("Quake", "worldspawn _fog=0.064,.5,.5,.7", "standard", 0.368, 0.5);
        row("with its own share of the sky", "worldspawn fog=0.064 skyfog=0.2", "standard", 0.368, 0.2);
        row("a mod's own key", "worldspawn fog=240,1550,54,55,59", "standard", 1, 0);
        row("Vampire Slayer", "env_fog fogstart=1 fogend=500 enddist=500", "standard", 1, 0);
    }

    void eachGameHasItsLaw() {
        QFETCH(QString, entity);
        QFETCH(QByteArray, profile);
        QFETCH(double, clarity);
        QFETCH(double, sky);
        const Fog fog = serverOf({entity}, profile).fog();
        QVERIFY2(std::abs(fog.clarityAt(1000) - clarity) < 0.001, qPrintable(QString::number(fog.clarityAt(1000))));
        QVERIFY2(std::abs(fog.shareOfSky() - sky) < 0.001, qPrintable(QString::number(fog.shareOfSky())));
    }

    void counterStrikeTakesTheFirstFogAndSpiritTheLast() {
        QCOMPARE(serverOf({"env_fog density=0.001", "env_fog density=0.002"}).fog().density, 0.001F);
        QCOMPARE(serverOf({"env_fog enddist=100", "env_fog enddist=200"}).fog().end, 200.0F);
    }

    void paranoiaFadesOnlyTheEnd() {
        EffectServer server =
            serverOf({"env_fog targetname=a startdist=100 enddist=1000 fadein=10 holdtime=5 fadeout=2"}, "paranoia");
        server.trigger("a");
        for (const auto& [time, end] : {std::pair(0, 30000), {5, 15500}, {14, 1000}, {16, 15500}}) {
            server.advanceTo(time);
            QCOMPARE(server.fog().end, static_cast<float>(end));
            QCOMPARE(server.fog().start, 100.0F);
        }
        server.advanceTo(17.5);
        QVERIFY(!server.fog().isOn());
    }

    void onlyTheSpiritLineFadesInAsTheMapStarts() {
        const std::vector<Effect> fog =
            rainEntitiesIn(entityText({"env_fog enddist=1000 fadein=10"}).toStdString()).effects;
        QCOMPARE(EffectServer(fog, *findProfile("paranoia"), yard(), {.playsFirstFade = true}).fog().end, 30000.0F);
        QCOMPARE(EffectServer(fog, *findProfile("paranoia"), yard()).fog().end, 1000.0F);
        QCOMPARE(EffectServer(fog, featureful(), yard(), {.playsFirstFade = true}).fog().end, 1000.0F);
    }

    void spiritShowsItsFirstFogAtOnceAndBlendsTheNext() {
        EffectServer server =
            serverOf({"env_fog targetname=a startdist=100 enddist=1000 fadein=10 rendercolor=255,0,0",
                      "env_fog targetname=b startdist=300 enddist=2000 fadein=4 rendercolor=0,0,255"});
        server.trigger("a");
        QCOMPARE(server.fog().end, 1000.0F);
        server.advanceTo(20);
        server.trigger("a", bsp::UseType::On);
        server.trigger("b");
        server.advanceTo(22);
        QCOMPARE(server.fog().start, 200.0F);
        QCOMPARE(server.fog().end, 1500.0F);
        QVERIFY(server.fog().colour == glm::vec3(0.5F, 0, 0.5F));
    }

    void theMapsLogicSwitchesFogOnAndOff() {
        const auto isFoggyAfter = [](const char* state) {
            bsp::Map map = yard();
            map.entityText = bsp::parseEntities(map.entityText.text +
                                                entityText({"env_fog targetname=a enddist=500 spawnflags=1",
                                                            QString("trigger_auto target=a triggerstate=") + state})
                                                    .toStdString());
            const RainEntities read = rainEntitiesIn(map.entityText.text);
            return runWeather(map, defaultProfile(), Server(Weather()),
                              {.seconds = 1,
                               .logic = logicSetupFor(read, defaultProfile(), false),
                               .effects = {read.effects, defaultProfile(), map}})
                .fog.isOn();
        };
        QVERIFY(!isFoggyAfter("0") && isFoggyAfter("1") && !isFoggyAfter("2"));
    }

    void newFogOfEachKindReadsBackAsThatKindAndAsThick() {
        for (const Profile& profile : allProfiles()) {
            for (const EffectClass& own : allFogClasses()) {
                RainEntities added;
                addEffect(added, own, yard());
                const bool isDrawn = classOf(added.effects.at(0), profile) == &own;
                QVERIFY(isDrawn || &own != &fogClass(profile.fog));
                if (isDrawn) {
                    const std::string text = writeRainEntities(yardWith({}), added, profile, yard()).text;
                    const Fog fog = EffectServer(rainEntitiesIn(text).effects, profile, yard()).fog();
                    // Diffusion's thickest fog hides things only at 2350.
                    QVERIFY2(std::abs(fog.depthOf(lostClarity).value() - 2000) < (profile.id == "diffusion" ? 360 : 80),
                             own.owner.data());
                    COMPARE_TEXT(writeRainEntities({bsp::parseEntities(text), &yard()}, {}, profile, yard()).text,
                                 yard().entityText.text);
                }
            }
        }
    }

    void anEditChangesOnlyItsOwnValue() {
        const std::string fog =
            "{\n\"mine\" \"x\"\n\"density\" \"0.00050\"\n\"rendercolor\" \"1  2 3\"\n\"classname\" \"env_fog\"\n}\n";
        const EntityFile file = yardWith(fog);
        RainEntities edited = rainEntitiesIn(file.text());
        COMPARE_TEXT(writeRainEntities(file, edited, defaultProfile(), yard()).text, file.text());
        assignEffectKey(edited, "density", "0,002", defaultProfile(), yard());
        COMPARE_TEXT(writeRainEntities(file, edited, defaultProfile(), yard()).text,
                     replaced(file.text(), "0.00050", "0.002"));
        COMPARE_TEXT(writeRainEntities(file, {.leavesEffects = true}, defaultProfile(), yard()).text, file.text());
    }

    void worldspawnKeepsItsSpellingAndItsBrushes() {
        const EntityFile source =
            yardSource("\"classname\" \"worldspawn\"", "\"classname\" \"worldspawn\"\n\"_fog\" \"0.03 .5 .5 .7\"");
        RainEntities edited = readWeather(source, defaultProfile()).rainEntities;
        assignEffectKey(edited, "density", "0.1", defaultProfile(), yard());
        COMPARE_TEXT(writeRainEntities(source, edited, defaultProfile(), yard()).text,
                     replaced(source.text(), "0.03 .5", "0.1 .5"));
        COMPARE_TEXT(writeRainEntities(source, {}, defaultProfile(), yard()).text, yardSource().text());
    }

    void aSecondWorldspawnHasNoFog() {
        const EntityFile file = yardWith(R"({ "classname" "worldspawn" "fog" "0.03 .5 .5 .7" })");
        const RainEntities read = readWeather(file, defaultProfile()).rainEntities;
        QVERIFY(read.effects.empty());
        COMPARE_TEXT(writeRainEntities(file, read, defaultProfile(), yard()).text, file.text());
    }

    void aSourceNeitherGainsNorLosesBrushes() {
        const EntityFile source = yardSource("func_wall", "func_rainvolume");
        RainEntities edited = rainEntitiesIn(replaced(yard().entityText.text, "func_wall", "func_rainvolume"));
        assignEffectKey(edited, "intensity", "42", featureful(), yard());
        const std::string written = writeRainEntities(source, edited, featureful(), yard()).text;
        QVERIFY(written != source.text());
        COMPARE_TEXT(replaced(written, "\"intensity\" \"42\"\n", ""), source.text());

        const WrittenEntities emptied = writeRainEntities(source, {}, featureful(), yard());
        COMPARE_TEXT(emptied.text, source.text());
        VERIFY_CONTAINS(bytesOf(emptied.warnings.at(0)), "deletes no brushes");
        const WrittenEntities lacking = writeRainEntities(yardSource(), edited, featureful(), yard());
        COMPARE_TEXT(lacking.text, yardSource().text());
        VERIFY_CONTAINS(bytesOf(lacking.warnings.at(0)), "left out");
    }

    void aVolumeFollowsItsModelThroughACompile() {
        RainEntities edited = rainEntitiesIn(entityText({"func_snowvolume model=*2"}).toStdString());
        assignEffectKey(edited, "intensity", "42", featureful(), yard());
        const EntityFile compiled(bsp::parseEntities(replaced(yard().entityText.text, "func_wall", "func_snowvolume")),
                                  &yard());
        const Effect written =
            rainEntitiesIn(writeRainEntities(compiled, edited, featureful(), yard()).text).effects.at(0);
        COMPARE_TEXT(written.value("model"), "*1");
        COMPARE_TEXT(written.value("intensity"), "42");
    }

    void badValuesAreRefusedByTheirKey_data() {
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<QByteArray>("value");
        QTest::addColumn<QString>("says");
        QTest::newRow("past 16 bits") << QByteArray("intensity") << QByteArray("1e9") << "0 and 32767";
        QTest::newRow("negative") << QByteArray("update_period") << QByteArray("-1") << "out of range";
        QTest::newRow("two channels") << QByteArray("fog.rendercolor") << QByteArray("1 2") << "not a colour";
        QTest::newRow("past a byte") << QByteArray("rendercolor") << QByteArray("1 2 256") << "not a colour";
        QTest::newRow("a quote") << QByteArray("raindrop_sprite") << QByteArray("a\"b") << "double quote";
        QTest::newRow("another game's") << QByteArray("iuser2") << QByteArray("5") << "no such key";
    }

    void badValuesAreRefusedByTheirKey() {
        QFETCH(QByteArray, key);
        QFETCH(QByteArray, value);
        QFETCH(QString, says);
        RainEntities edited;
        const QString refusal =
            refusalOf([&] { assignEffectKey(edited, key.toStdString(), value.toStdString(), featureful(), yard()); });
        VERIFY_CONTAINS(refusal, says);
        VERIFY_CONTAINS(refusal, key);
    }

    void theEntitiesPointToAProfile() {
        const auto guessOf = [](const QStringList& entities) {
            const Profile* guess = profileOfEffects(bsp::parseEntities(entityText(entities).toStdString()).entities);
            return guess != nullptr ? bytesOf(guess->id) : QByteArray();
        };
        QCOMPARE(guessOf({"env_rain rendercolor=0,0,0"}), "cstrike");
        QCOMPARE(guessOf({"env_fog density=0.001"}), "cstrike");
        QCOMPARE(guessOf({"env_snow", "env_rain splash_min_size=3"}), "featureful");
        QCOMPARE(guessOf({"env_fog density=0.001 enddist=5"}), "featureful");
        QCOMPARE(guessOf({"worldspawn fog=9,9,9,20"}), "xashxt");
        QCOMPARE(guessOf({"env_fog enddist=5", "env_rain model=*1", "env_rain quantity=4"}), "");
    }

    void theFgdHasEveryKeyAndFlag() {
        const QByteArray fgd = bytesOf(exportFgd(featureful(), {}));
        for (const char* part : {"= env_rain :", "= env_snow :", "@SolidClass = func_rainvolume",
                                 "= env_fog :", "update_period(string) : \"Update period (seconds)\" : \"0.3\"",
                                 "windpuff_rendercolor(color255)", "ripple_sprite(sprite)", "128 : \"No ripples\" : 0",
                                 "fogtype(choices)", "snowflake_max_size(integer) : \"Flakes: Greatest size\" : 0"}) {
            QVERIFY2(fgd.contains(part), part);
        }
        QVERIFY(!fgd.contains("rain_settings"));
        COMPARE_TEXT(mergeFgd(fgd.toStdString(), "a.fgd", featureful(), {}), fgd.toStdString());
        QVERIFY(!bytesOf(exportFgd(defaultProfile(), {})).contains("env_fog"));
    }

    void aMergeLeavesInheritedKeysAndOtherModsClasses() {
        const std::string game = "@BaseClass = Base [ intensity(integer) : \"Mine\" ]\n@PointClass base(Base) = "
                                 "env_rain []\n@SolidClass = worldspawn : \"World\"\n[\n\tsky(string)\n]\n";
        const QByteArray merged = bytesOf(mergeFgd(game, "a.fgd", featureful(), {}));
        QCOMPARE(merged.count("\tintensity(integer)"), 3);
        VERIFY_CONTAINS(refusalOf([] {
                            mergeFgd("@PointClass = env_fog [ fogend(integer) ]", "a.fgd", *findProfile("cstrike"), {});
                        }),
                        "unrelated");
        const FgdOptions withFog{.effects = {newEffect(fogClass(FogCode::XashXt))}};
        VERIFY_CONTAINS(bytesOf(mergeFgd(game, "a.fgd", defaultProfile(), withFog)),
                        "worldspawn : \"World\"\n[\n\tsky(string)\n\tfog(string)");
        QVERIFY(!bytesOf(exportFgd(defaultProfile(), withFog)).contains("worldspawn"));
    }
};

QTEST_MAIN(EffectTest)
#include "EffectTest.moc"
