#include "bsp/Visibility.h"
#include "bsp/base/File.h"
#include "bsp/base/Limits.h"
#include "bsp/disk/EntityLump.h"
#include "bsp/game/SpawnPoints.h"
#include "bsp/game/TargetIndex.h"
#include "bsp/load/LoadMap.h"
#include "tests/support/MapRows.h"
#include "tests/support/OpenSpace.h"
#include "tests/support/Refusal.h"
#include "tests/support/TestPaths.h"
#include "tests/weather/Assertions.h"
#include "weather/entities/Dialects.h"
#include "weather/entities/EntityReader.h"
#include "weather/entities/EntitySyntax.h"
#include "weather/entities/EntityWriter.h"

#include <QtEndian>

using namespace squall;
using namespace squall::test;
using namespace squall::weather;
using namespace std::string_literals;

namespace {

/// Turns each ' into ", so that entity text needs no escapes.
std::string text(std::string apostrophes) {
    std::ranges::replace(apostrophes, '\'', '"');
    return apostrophes;
}

const std::string world =
    text("{\n'message' '\xC4\xEE\xEC {1}'\n'wad' 'a'\n'wad' 'c:\\b\\'\n'classname' 'worldspawn'\n}\n");
const std::string lamp = text("// lamp\n{ 'classname' 'light' }\n");
const std::string settingsText =
    text("{\n'origin' '0 0 500'\n'm_flDistance' '1000.00'\n'classname' 'rain_settings'\n}\n");
const std::string stormText = text("{\n'targetname' 'storm'\n'm_iDripsPerSecond' '1'\n'angles' '0 0 0'\n"
                                   "'m_iDripsPerSecond' '900'\n'origin' '0 0 9'\n'classname' 'rain_modify'\n}\n");
const std::string calmText = text("{ 'classname' 'rain_modify' 'targetname' 'calm' 'origin' '0 0 9' }\n");
const std::string sampleText = world + settingsText + stormText + lamp + calmText;

std::string written(std::string_view entities, const RainEntities& rainEntities,
                    std::string_view profile = "standard") {
    return writeRainEntities({bsp::parseEntities(entities), nullptr}, rainEntities, *findProfile(profile), openSpace())
        .text;
}

std::string replaced(std::string_view whole, const std::string& from, const std::string& to) {
    return bytesOf(whole).replace(bytesOf(text(from)), bytesOf(text(to))).toStdString();
}

std::vector<std::string_view> otherEntityTexts(const bsp::EntityText& entities) {
    std::vector<std::string_view> texts;
    for (const bsp::Entity& entity : entities.entities) {
        if (!entity.className().starts_with("rain_")) {
            texts.push_back(
                std::string_view(entities.text).substr(entity.textBegin, entity.textEnd - entity.textBegin));
        }
    }
    return texts;
}

/// Every lump of a version 30 map but the entities, read from its directory without the code under test.
std::vector<std::string_view> otherLumps(std::string_view map) {
    std::vector<std::string_view> lumps;
    for (int lump = 0; lump < 15; ++lump) {
        const char* entry = &map[4 + 8 * lump];
        const auto bytes = map.substr(qFromLittleEndian<quint32>(entry), qFromLittleEndian<quint32>(entry + 4));
        if (lump > 1 || bytes.find("\"classname\"") == std::string_view::npos) {
            lumps.push_back(bytes);
        }
    }
    return lumps;
}

} // namespace

class RainEntityTest : public QObject {
    Q_OBJECT

private slots:
    void readsMissingKeysAsZeroAndTheLastDuplicate() {
        const RainEntities rainEntities = rainEntitiesIn(sampleText);
        QCOMPARE(weatherOf(rainEntities, 0), (Weather{.drips = 900, .distance = 1000, .height = 500}));
        COMPARE_TEXT(keysAsText(rainEntities.modifiers.at(0).otherKeys), text("'angles' '0 0 0'\n"));
        QCOMPARE(rainEntities.modifiers.at(1).source.value_or(0), 4U);
    }

    void misreadNumbersAreListedAndRespelledOnRequest() {
        const std::string before =
            text("{'classname' 'rain_settings' 'origin' '0 0 9,5' 'm_flDistance' '1,500' 'm_iMode' '01'}");
        RainEntitiesReading reading = readRainEntities(bsp::parseEntities(before).entities, defaultProfile());
        QCOMPARE(weatherOf(reading.rainEntities, {}), (Weather{.distance = 1, .mode = 1, .height = 9.5F}));
        QCOMPARE(reading.misreadings.size(), 2U);
        COMPARE_TEXT(written(before, reading.rainEntities), before);
        reading.rainEntities.respellsNumbers = true;
        COMPARE_TEXT(written(before, reading.rainEntities), replaced(replaced(before, "9,5", "9.5"), "1,500", "1"));
    }

    void valuesAreHeldToTheirLimits() {
        const std::string wild = text("{'classname' 'rain_settings' 'm_flDistance' '-1e30'}"
                                      "{'classname' 'rain_modify' 'm_iDripsPerSecond' '2000000' 'm_flTime' '100000'}");
        const RainEntities rainEntities = rainEntitiesIn(wild);
        QCOMPARE(weatherOf(rainEntities, 0), (Weather{.drips = 1'000'000, .distance = -1'000'000}));
        QCOMPARE(rainEntities.modifiers.at(0).fadeTime, 86'400);
    }

    void tellsTheKindsOfEnvRainApart_data() {
        QTest::addColumn<std::string>("keys");
        QTest::addColumn<QByteArray>("system");
        QTest::newRow("Spirit") << "'env_rain' 'model' '*1'"s << QByteArray("Spirit");
        QTest::newRow("Featureful") << "'env_rain' 'intensity' '5'"s << QByteArray("Featureful");
        QTest::newRow("volume") << "'func_snowvolume' 'model' '*1'"s << QByteArray("Featureful");
        QTest::newRow("Counter-Strike") << "'env_rain'"s << QByteArray("Counter-Strike");
        QTest::newRow("its snow") << "'env_snow'"s << QByteArray("Counter-Strike");
        QTest::newRow("Trinity") << "'env_particle_system'"s << QByteArray("Trinity");
        QTest::newRow("XashXT") << "'env_rain' 'm_flDistance' '5'"s << QByteArray("xashxt");
    }
    void tellsTheKindsOfEnvRainApart() {
        QFETCH(std::string, keys);
        QFETCH(QByteArray, system);
        const std::string before = world + text("{'classname' " + keys + "}\n");
        const auto entities = bsp::parseEntities(before).entities;
        VERIFY_CONTAINS(bytesOf(findOtherWeather(entities, defaultProfile()).at(0).explanation), system);
        QCOMPARE(guessProfile(entities) != nullptr, system == "xashxt");
        RainEntities rainEntities = rainEntitiesIn(before);
        QVERIFY(!rainEntities.hasRain());
        applyConstantWeather(rainEntities, defaultWeather());
        QVERIFY(written(before, rainEntities).starts_with(before));
    }

    void findsWhatFiresAModifier() {
        const auto entities = bsp::parseEntities(text("{'target' 'storm'} {'killtarget' 'storm'} {'targetname' 'storm'}"
                                                      "{'classname' 'multi_manager' 'storm#1' '2'} {'message' 'storm'}"
                                                      "{'classname' 'path_corner' 'message' 'storm'}"));
        QVERIFY(bsp::entitiesTargeting({.entityText = entities}, "storm") == (std::vector<std::size_t>{0, 3, 5}));
    }

    void onlyChangedValuesDiffer() {
        RainEntities rainEntities = rainEntitiesIn(sampleText);
        COMPARE_TEXT(written(sampleText, rainEntities), sampleText);
        rainEntities.modifiers[0].drips = 1200;
        rainEntities.settings->mode = 1;
        std::string expected = replaced(sampleText, "'900'", "'1200'");
        expected = replaced(expected, "'rain_settings'\n", "'rain_settings'\n'm_iMode' '1'\n");
        COMPARE_TEXT(written(sampleText, rainEntities), expected);
        COMPARE_TEXT(written(replaced(sampleText, "\n", "\r\n"), rainEntities), replaced(expected, "\n", "\r\n"));
    }

    void namesAndOtherKeysAreEdited() {
        RainEntities rainEntities = rainEntitiesIn(sampleText);
        rainEntities.modifiers[0].name.clear();
        rainEntities.modifiers[0].otherKeys = {{"angles", "0 90 0"}, {"note", ""}};
        std::string expected = replaced(replaced(sampleText, "'targetname' 'storm'\n", ""), "0 0 0", "0 90 0");
        expected = replaced(expected, "'rain_modify'\n", "'rain_modify'\n'note' ''\n");
        COMPARE_TEXT(written(sampleText, rainEntities), expected);
    }

    void entitiesAreRemovedAndReorderedWhole() {
        RainEntities rainEntities = rainEntitiesIn(sampleText);
        std::swap(rainEntities.modifiers[0], rainEntities.modifiers[1]);
        COMPARE_TEXT(written(sampleText, rainEntities), world + settingsText + calmText + lamp + stormText);
        rainEntities.modifiers.pop_back();
        COMPARE_TEXT(written(sampleText, rainEntities), world + settingsText + lamp + calmText);
        COMPARE_TEXT(written(sampleText, {}), world + lamp);
    }

    void newEntitiesFollowTheLastAndLeaveNoTrace() {
        const RainEntities rainEntities =
            rainEntitiesFrom({.drips = 800, .distance = 1000, .windX = 0.5F, .height = 500});
        const std::string added =
            text("{\n'classname' 'rain_settings'\n'origin' '0 0 500'\n'm_flDistance' '1000'\n'm_iMode' '0'\n}\n"
                 "{\n'classname' 'rain_modify'\n'origin' '32 0 500'\n'm_iDripsPerSecond' '800'\n'm_flWindX' '0.5'\n"
                 "'m_flWindY' '0'\n'm_flRandX' '0'\n'm_flRandY' '0'\n'm_flTime' '0'\n}\n");
        COMPARE_TEXT(rainEntitiesAsText(rainEntities, defaultProfile()), added);
        COMPARE_TEXT(written("", rainEntities), added);
        COMPARE_TEXT(written(world + "\xB7", rainEntities), world + added + "\xB7");
        COMPARE_TEXT(written(world + added, rainEntities), world + added);
        COMPARE_TEXT(written(world + added, {}), world);
    }

    void aStaleSourceDoesNoHarm() {
        const std::string recompiled = world + lamp + text("{'classname' 'env_rain'}\n");
        RainEntities rainEntities = rainEntitiesIn(sampleText);
        rainEntities.effects = rainEntitiesIn(recompiled).effects;
        const std::string result = written(recompiled, rainEntities);
        QVERIFY(result.starts_with(recompiled));
        QVERIFY(withoutSources(rainEntitiesIn(result)) == withoutSources(rainEntities));
    }

    void anotherProfileRenamesTheClasses() {
        RainEntities rainEntities = rainEntitiesIn(sampleText);
        rainEntities.modifiers.pop_back();
        const std::string before = world + settingsText + stormText + lamp;
        const std::string renamed =
            replaced(replaced(before, "rain_settings", "env_rain"), "rain_modify", "env_rainmodify");
        COMPARE_TEXT(written(sampleText, rainEntities, "xashxt"), renamed);
        COMPARE_TEXT(written(renamed, rainEntitiesIn(renamed, "xashxt")), before);
    }

    void aTextThatIsCutShortIsClosedOnlyByAnEdit() {
        const bsp::EntityText cut = bsp::parseEntities(world + text("{\n'classname' 'light'\n'style' '1"));
        COMPARE_TEXT(written(cut.text, {}), cut.text);
        const RainEntities rainEntities = rainEntitiesFrom(defaultWeather());
        const WrittenEntities result = writeRainEntities({cut, nullptr}, rainEntities, defaultProfile(), openSpace());
        COMPARE_TEXT(result.text,
                     world + text("{\n'classname' 'light'\n}\n") + rainEntitiesAsText(rainEntities, defaultProfile()));
        VERIFY_CONTAINS(bytesOf(result.warnings.at(0)), "cut short");
    }

    void refusesWhatTheSyntaxCannotHold_data() {
        QTest::addColumn<std::string>("name");
        QTest::addColumn<QString>("reason");
        QTest::newRow("quote") << "a\"b"s << "double quote";
        QTest::newRow("backslash") << "a\\"s << "backslash";
        QTest::newRow("line break") << "a\nb"s << "line break";
        QTest::newRow("NUL") << "a\0b"s << "control code";
        QTest::newRow("brace") << "}a"s << "closing brace";
        QTest::newRow("long") << std::string(1024, 'a') << "1023";
    }
    void refusesWhatTheSyntaxCannotHold() {
        QFETCH(std::string, name);
        QFETCH(QString, reason);
        RainEntities rainEntities = rainEntitiesIn(sampleText);
        rainEntities.modifiers[0].name = name;
        VERIFY_CONTAINS(refusalOf([&] { written(sampleText, rainEntities); }), reason);
        QVERIFY(valueProblem(name) && !valueProblem(std::string(1023, 'a')));
    }

    void rawKeysKeepTheirBytesAndAreChecked() {
        const std::vector<bsp::KeyValue> keys = {{"note", "\xC4\xEE\xEC"}};
        COMPARE_TEXT(keysAsText(keys), "\"note\" \"Дом\"\n");
        const KeysReading reading = keysFromText(keysAsText(keys) + "\r\nangles 0 90 0\r\n", Owner::Modifier, keys);
        QVERIFY(reading.keys == (std::vector<bsp::KeyValue>{keys[0], {"angles", "0 90 0"}}));
        VERIFY_CONTAINS(bytesOf(keysFromText("a 1\norigin 1", Owner::Modifier, {}).problem), "Line 2");
        VERIFY_CONTAINS(bytesOf(keysFromText(std::string(32, 'k') + " 1", Owner::Modifier, {}).problem), "31");
    }

    void originsStayInAnEmptyLeaf() {
        const auto yard = bsp::loadMap(fixturePath("yard/maps/yard.bsp")).map;
        const auto write = [&](float height) {
            return writeRainEntities(EntityFile(*yard), rainEntitiesFrom({.height = height}, {3000, 0}),
                                     defaultProfile(), *yard);
        };
        const RainEntities placed = rainEntitiesIn(write(500).text);
        for (const glm::vec3 origin : {placed.settings->origin, placed.modifiers.at(0).origin}) {
            QCOMPARE(bsp::contentsAt(*yard, origin), bsp::Contents::Empty);
            QCOMPARE(origin.z, 500.0F);
        }
        QVERIFY(write(500).warnings.empty());
        QCOMPARE(rainEntitiesIn(write(900).text).settings->origin.z, 900.0F);
        VERIFY_CONTAINS(bytesOf(write(900).warnings.at(0)), "no empty place at height 900");
    }

    void mapsSurviveTwentyRounds_data() { addMapRows(ownMaps()); }

    void mapsSurviveTwentyRounds() {
        QFETCH(std::filesystem::path, path);
        const std::string original = readFile(path, limits::mapBytes);
        const auto map = bsp::loadMapFromBytes("map", original, bsp::GameFiles()).map;
        const glm::vec3 start = bsp::findStart(*map).origin;
        const auto write = [&](const std::string& bytes, const RainEntities& rainEntities) {
            const bsp::EntityText entities = bsp::parseEntities(bsp::readEntityLump("map", bytes));
            return bsp::replaceEntityLump(
                "map", bytes, writeRainEntities({entities, map.get()}, rainEntities, defaultProfile(), *map).text);
        };
        QVERIFY(write(original, rainEntitiesIn(map->entityText.text)) == original);

        std::string bytes = original;
        std::size_t fullSize = 0;
        const std::string freeName = newModifier(rainEntitiesIn(map->entityText.text), *map).name;
        for (int round = 0; round < 20; ++round) {
            RainEntities rainEntities = rainEntitiesIn(bsp::readEntityLump("map", bytes));
            const Weather weather{.drips = 1000 + round, .distance = 500, .mode = round % 2, .height = start.z};
            applyConstantWeather(rainEntities, weather, start);
            if (round % 2 == 0) {
                rainEntities.modifiers.push_back(newModifier(rainEntities, *map));
            } else {
                std::erase_if(rainEntities.modifiers, [&](const Modifier& m) { return m.name == freeName; });
            }
            bytes = write(bytes, rainEntities);

            const bsp::EntityText entities = bsp::parseEntities(bsp::readEntityLump("map", bytes));
            const RainEntities reread = rainEntitiesIn(entities.text);
            QCOMPARE(weatherOf(reread, firstShownModifier(reread)), weather);
            QCOMPARE(reread.modifiers.size(), rainEntities.modifiers.size());
            QVERIFY(otherEntityTexts(entities) == otherEntityTexts(map->entityText));
            QVERIFY(original[0] != 30 || otherLumps(bytes) == otherLumps(original));
            QVERIFY(write(bytes, reread) == bytes);
            // By the third round every key that the edits need is there.
            fullSize = round <= 2 ? bytes.size() : fullSize;
            QCOMPARE_LE(bytes.size(), fullSize);
        }
        QCOMPARE(bsp::loadMapFromBytes("map", bytes, bsp::GameFiles()).map->faces.size(), map->faces.size());
    }

    void aNewModifierTakesANameThatNothingHasOrFires() {
        // moc cannot read a # inside a raw string with quotes.
        const std::string numberedKey = "rain3#1";
        const bsp::Map map{.entityText = bsp::parseEntities(R"({"classname" "light" "targetname" "rain"})"
                                                            R"({"classname" "func_button" "target" "+rain2"})"
                                                            R"({"classname" "multi_manager" )" +
                                                            numberedKey + " 5}")};
        RainEntities rainEntities{.modifiers = {newModifier({}, map)}};
        QCOMPARE(rainEntities.modifiers[0].name, "rain4");
        QCOMPARE(duplicateOf(rainEntities, 0, map).name, "rain5");
    }

    void realMapsSurviveTwentyRounds_data() {
        SKIP_WITHOUT_SHARED_MAPS();
        addMapRows(sharedMaps());
    }

    void realMapsSurviveTwentyRounds() { mapsSurviveTwentyRounds(); }
};

QTEST_APPLESS_MAIN(RainEntityTest)
#include "RainEntityTest.moc"
