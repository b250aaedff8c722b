#include "bsp/base/File.h"
#include "bsp/base/Limits.h"
#include "bsp/disk/MapSource.h"
#include "bsp/load/LoadMap.h"
#include "tests/support/Refusal.h"
#include "tests/support/TestPaths.h"
#include "tests/weather/Assertions.h"
#include "weather/entities/EntityReader.h"
#include "weather/entities/EntityWriter.h"
#include "weather/story/StoryEdits.h"

#include <QTest>

#include <algorithm>

using namespace squall;
using namespace squall::weather;
using namespace squall::test;

namespace {

EntityFile sourceOf(const QByteArray& text) {
    return EntityFile(bsp::parseMapSource(text.toStdString(), "a.map"));
}

QByteArray fileBytes(const std::filesystem::path& path) {
    return bytesOf(readFile(path, limits::sourceBytes));
}

QByteArray written(const QByteArray& source, const RainEntities& rainEntities, const bsp::Map& map) {
    return bytesOf(writeRainEntities(sourceOf(source), rainEntities, defaultProfile(), map).text);
}

RainEntities weatherIn(const EntityFile& file) {
    return readWeather(file, defaultProfile()).rainEntities;
}

/// The compiled map's weather with one more modifier, which its start and each of its triggers and doors fire.
RainEntities withStory(const bsp::Map& map) {
    RainEntities rainEntities = weatherIn(EntityFile(map));
    if (!rainEntities.settings) {
        rainEntities.settings = rainEntitiesFrom({.distance = 400, .height = 100}).settings;
    }
    rainEntities.modifiers.push_back(newModifier(rainEntities, map, "squally"));
    const Timeline timeline(EntityFile(map), map, rainEntities, defaultProfile().targets);
    StoryEdit story(timeline);
    story.add({}, "squally", 10);
    for (std::size_t index = 0; index < map.entities().size(); ++index) {
        if (takesClips(timeline, {Cue::Kind::Entity, index})) {
            story.add({Cue::Kind::Entity, index}, "squally", 5);
        }
    }
    rainEntities.story = story.result();
    return rainEntities;
}

/// How many of the lines of `before` are not in `after`, in their order.
qsizetype linesLost(const QByteArray& before, const QByteArray& after) {
    const QByteArrayList wanted = before.split('\n');
    const QByteArrayList got = after.split('\n');
    qsizetype lost = 0;
    for (auto at = got.begin(); const QByteArray& line : wanted) {
        // A line that has been changed is matched by none nearby.
        const auto end = at + std::min<qsizetype>(3, got.end() - at);
        const auto found = std::find(at, end, line);
        lost += found == end && !line.isEmpty() ? 1 : 0;
        at = found != end ? found + 1 : at;
    }
    return lost;
}

} // namespace

class SourceTest : public QObject {
    Q_OBJECT

    const std::shared_ptr<const bsp::Map> yard_ = bsp::loadMap(fixturePath("yard/maps/yard.bsp")).map;
    const QByteArray yardSource_ = fileBytes(fixturePath("yard/maps/yard.map"));

    QByteArray yardTrigger() const {
        const qsizetype begin = yardSource_.indexOf("{\n\"classname\" \"trigger_once\"");
        return yardSource_.mid(begin, yardSource_.indexOf("}\n}\n", begin) + 4 - begin);
    }

private slots:
    void writesAgainAndRemovesWithoutATrace_data() {
        QTest::addColumn<std::filesystem::path>("source");
        QTest::addColumn<std::filesystem::path>("compiled");
        QTest::addColumn<QByteArray>("lineEnd");
        for (const char* lineEnd : {"\n", "\r\n"}) {
            const auto add = [lineEnd](const std::filesystem::path& source, const std::filesystem::path& compiled) {
                QTest::addRow("%s %s", source.stem().string().c_str(), lineEnd[1] == 0 ? "LF" : "CRLF")
                    << source << compiled << QByteArray(lineEnd);
            };
            add(fixturePath("yard/maps/yard.map"), fixturePath("yard/maps/yard.bsp"));
            add(sharedPath("maps/sources/raindemo1.map"), sharedPath("maps/raindemo/maps/raindemo1.bsp"));
            add(sharedPath("maps/sources/raindemo2.map"), sharedPath("maps/raindemo/maps/raindemo2.bsp"));
            add(sharedPath("maps/sources/ndu.map"), sharedPath("maps/nzp/maps/ndu.bsp"));
        }
    }
    void writesAgainAndRemovesWithoutATrace() {
        QFETCH(std::filesystem::path, source);
        QFETCH(std::filesystem::path, compiled);
        QFETCH(QByteArray, lineEnd);
        if (source.stem() != "yard") {
            SKIP_WITHOUT_SHARED_MAPS();
        }
        const QByteArray original = fileBytes(source).replace("\r\n", "\n").replace('\n', lineEnd);
        const auto map = bsp::loadMap(compiled).map;
        const RainEntities rainEntities = withStory(*map);

        const QByteArray once = written(original, rainEntities, *map);
        const RainEntities reread = weatherIn(sourceOf(once));
        QCOMPARE(reread.story.clipCount(), rainEntities.story.clipCount());
        QVERIFY(std::ranges::none_of(reread.story.tracks, &Track::isLoose));
        QCOMPARE(once.count('\n'), once.count(lineEnd));
        const EntityFile wired = sourceOf(once);
        for (const bsp::Entity& entity : wired.entities()) {
            const auto isThere = [&](const bsp::Entity& other) {
                return other.value("origin") == entity.value("origin");
            };
            QVERIFY(!entity.has("_squall") || std::ranges::count_if(wired.entities(), isThere) == 1);
        }
        // Only a cue's key "target" may change.
        QVERIFY(linesLost(original, once) < std::ssize(rainEntities.story.tracks));
        QVERIFY(written(once, rainEntities, *map) == once);
        QVERIFY(written(once, weatherIn(sourceOf(original)), *map) == original);
        QVERIFY(written(once, {}, *map) == written(original, {}, *map));
        QVERIFY(!written(once, {}, *map).contains("rain_"));
    }

    void readsWhatTheCompilersRead() {
        const QByteArray text =
            "// Game: Half-Life\n; note\n# note\n{\n\"classname\" \"worldspawn\" // why\n"
            "\"wad\" \"c:\\maps\\\"\n{\n( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 ) {fence 0 0 0 1 1\n}\n} // end";
        const EntityFile file = sourceOf(text);
        QCOMPARE(file.entities().size(), 1U);
        COMPARE_TEXT(file.entities()[0].value("wad"), "c:\\maps\\");
        const QByteArray withRain = written(text, rainEntitiesFrom({.drips = 5, .height = 100}), *yard_);
        QVERIFY(withRain.startsWith(text + "\n{"));
        QCOMPARE(written(withRain, {}, *yard_), text);
    }

    void refusesWithTheLineAndTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("cut in a brush") << QByteArray("{\n\"a\" \"b\"\n{\n( 0 0 0 )")
                                        << "Line 3: the file is cut short";
        QTest::newRow("cut in an entity") << QByteArray("{\n}\r\n{\n\"a\" \"b\"\n") << "Line 3: the file is cut short";
        QTest::newRow("open quote") << QByteArray("{\n\"a\" \"b\n}\n") << "Line 2: a quote is never closed";
        QTest::newRow("brace missing") << QByteArray("{\n\"a\" \"b\"\n{\n\"c\" \"d\"\n}\n") << "Line 4";
        QTest::newRow("linker map") << QByteArray("\n hl.dll\n Timestamp") << "Line 2: this is not a map's source";
        QTest::newRow("only comments") << QByteArray("// nothing\n") << "it has no entities";
    }
    void refusesWithTheLineAndTheCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        const QString refusal = refusalOf([&] { sourceOf(text); });
        VERIFY_CONTAINS(refusal, message);
        VERIFY_CONTAINS(refusal, "a.map");
    }

    void matchesATriggerOnlyWhenItIsSure() {
        const RainEntities rainEntities = withStory(*yard_);
        const auto refusalWith = [&](const QByteArray& triggers) {
            return refusalOf(
                [&] { written(QByteArray(yardSource_).replace(yardTrigger(), triggers), rainEntities, *yard_); });
        };
        const QByteArray moved = yardTrigger().replace("( 448", "( 348").replace("( 480", "( 380");
        QCOMPARE(refusalWith(moved + yardTrigger()), "");
        QCOMPARE(refusalWith(yardTrigger().replace("storm", "other") + yardTrigger()), "");
        VERIFY_CONTAINS(refusalWith(moved), "There is no trigger_once at 464 0 64");
        VERIFY_CONTAINS(refusalWith(yardTrigger() + yardTrigger()), "more than one trigger_once");
    }

    void takesTheStoryFromAFileOfTheWeatherAlone() {
        const RainEntities rainEntities = withStory(*yard_);
        const EntityFile alone = sourceOf(bytesOf(weatherAsSource(rainEntities, defaultProfile(), *yard_).text));
        QVERIFY(alone.isWeatherAlone());
        std::vector<Text> warnings;
        QVERIFY(importWeather(alone, *yard_, defaultProfile(), warnings).story == rainEntities.story);
        QVERIFY(warnings.empty());
    }
};

QTEST_APPLESS_MAIN(SourceTest)
#include "SourceTest.moc"
