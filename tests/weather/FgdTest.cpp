#include "weather/fgd/Fgd.h"

#include "bsp/base/File.h"
#include "bsp/base/Limits.h"
#include "tests/support/Refusal.h"
#include "tests/support/TestPaths.h"
#include "tests/weather/Assertions.h"

using namespace squall;
using namespace squall::test;
using namespace squall::weather;
using namespace std::string_literals;

namespace {

const std::string settingsClass =
    "@PointClass size(-8 -8 -8, 8 8 8) color(160 60 250) = rain_settings : \"Constant rain settings of the map\"\n"
    "[\n"
    "\tm_flDistance(integer) : \"Rain distance\" : 1000\n"
    "\tm_iMode(choices) : \"Weather type\" : 0 =\n"
    "\t[\n"
    "\t\t0 : \"Rain\"\n"
    "\t\t1 : \"Snow\"\n"
    "\t]\n"
    "]\n";

const std::string modifierClass =
    "@PointClass size(-8 -8 -8, 8 8 8) color(160 20 170) = rain_modify : \"Modify rain settings\"\n"
    "[\n"
    "\ttargetname(target_source) : \"Name\"\n"
    "\tm_flTime(integer) : \"Fade time (seconds)\" : 0\n"
    "\tm_iDripsPerSecond(integer) : \"Drips per second\" : 800\n"
    "\tm_flWindX(integer) : \"Wind X\" : 0\n"
    "\tm_flWindY(integer) : \"Wind Y\" : 0\n"
    "\tm_flRandX(integer) : \"Random spread X\" : 0\n"
    "\tm_flRandY(integer) : \"Random spread Y\" : 0\n"
    "\tspawnflags(flags) =\n"
    "\t[\n"
    "\t\t1 : \"Constant\" : 0\n"
    "\t]\n"
    "]\n";

const std::string bothClasses = "\n" + settingsClass + "\n" + modifierClass;
const std::string lightClass = "@PointClass = light : \"Light\" [ style(integer) : \"Style\" ]\n";

std::string merged(std::string_view fgd, const FgdOptions& options = {}, std::string_view profile = "standard") {
    return mergeFgd(fgd, "game.fgd", *findProfile(profile), options);
}

std::string withLineEnds(std::string_view text, const char* lineEnd) {
    return bytesOf(text).replace("\n", lineEnd).toStdString();
}

/// The FGD without the profile's rain classes. A plain search finds them, since each class starts a line with '@'.
QByteArray withoutClasses(std::string_view fgd, const Profile& profile) {
    QByteArray text = bytesOf(fgd);
    for (const std::string_view name : {profile.settingsClass, profile.modifierClass}) {
        const qsizetype at = text.indexOf("= " + bytesOf(name) + " ");
        if (at >= 0) {
            const qsizetype begin = text.lastIndexOf('@', at);
            const qsizetype next = text.indexOf("\n@", at);
            text.remove(begin, text.lastIndexOf(']', next) + 1 - begin);
        }
    }
    return text.trimmed();
}

void addFgdColumns() {
    QTest::addColumn<std::filesystem::path>("path");
    QTest::addColumn<bool>("hasOtherEnvRain");
}

} // namespace

class FgdTest : public QObject {
    Q_OBJECT

private slots:
    void exportsTheSafestForm() {
        const std::string fgd = exportFgd(defaultProfile(), {});
        QVERIFY(fgd.starts_with("// "));
        COMPARE_TEXT(fgd.substr(fgd.find('\n') + 1), withLineEnds(bothClasses, "\r\n"));
        QVERIFY(std::ranges::all_of(fgd, [](char c) { return (c & 0x80) == 0; }));
    }

    void exportsRussianInBothEncodings() {
        const auto russian = [](std::optional<FgdEncoding> encoding) {
            return bytesOf(exportFgd(defaultProfile(), {FgdLanguage::Russian, encoding}));
        };
        VERIFY_CONTAINS(russian(FgdEncoding::Utf8), "1 : \"Снег\"");
        VERIFY_CONTAINS(russian(FgdEncoding::Cp1251), "1 : \"\xD1\xED\xE5\xE3\"");
        QCOMPARE(russian(std::nullopt), russian(FgdEncoding::Cp1251));
        QVERIFY(russian(FgdEncoding::Utf8).startsWith("//") && !russian(FgdEncoding::Cp1251).contains('?'));
    }

    void exportsCurrentValuesAsDefaults() {
        const Weather weather{.drips = 1234, .distance = 700, .windX = -12.5F, .windY = -40, .mode = 2};
        const QByteArray fgd = bytesOf(exportFgd(*findProfile("xashxt"), {.defaults = weather, .defaultFadeTime = 9}));
        for (const char* part : {"= env_rain :", "= env_rainmodify :", "second\" : 1234", "distance\" : 700",
                                 "m_flWindX(string) : \"Wind X\" : \"-12.5\"", "m_flWindY(integer) : \"Wind Y\" : -40",
                                 "type\" : 2 =", "2 : \"Mode 2\"", "(seconds)\" : 9"}) {
            VERIFY_CONTAINS(fgd, part);
        }
    }

    void appends_data() {
        QTest::addColumn<std::string>("fgd");
        QTest::newRow("plain") << lightClass;
        QTest::newRow("only comments") << "// nothing yet\n"s;
        QTest::newRow("include") << "@include \"halflife.fgd\"\n"s;
        QTest::newRow("BOM") << "\xEF\xBB\xBF" + lightClass;
        QTest::newRow("name in a comment") << "// @PointClass = rain_settings []\n" + lightClass;
        QTest::newRow("name in a string") << "@PointClass = a : \"@PointClass = rain_modify [\" []\n"s;
        QTest::newRow("name as a prefix") << "@PointClass = rain_settings2 []\n"s;
        QTest::newRow("escaped quote") << "@PointClass = a : \"a 5\\\" [ pipe\" []\n"s;
        QTest::newRow("path") << "@PointClass = a [ b(string) : \"c:\\\" : \"d\" ]\n"s;
        QTest::newRow("URL") << "@PointClass = a : \"b\" : \"http://example.org\" []\n"s;
        QTest::newRow("model expression") << "@PointClass model({{ a == 1 -> [\"b\"] }}) = a []\n"s;
        QTest::newRow("other directives") << "@mapsize(-4096, 4096)\n@MaterialExclusion [ \"a\" ]\n" + lightClass;
        QTest::newRow("another class lacks a bracket") << "@PointClass = a [\n" + lightClass;
    }
    void appends() {
        QFETCH(std::string, fgd);
        for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
            const std::string expected = withLineEnds(fgd + bothClasses, lineEnd);
            COMPARE_TEXT(merged(withLineEnds(fgd, lineEnd)), expected);
            COMPARE_TEXT(merged(expected), expected);
        }
    }

    void appendsAfterALastCommentAndBeforePadding() {
        COMPARE_TEXT(merged(lightClass + "// end"), lightClass + "// end\n" + bothClasses);
        COMPARE_TEXT(merged(lightClass + "\x1A"), lightClass + bothClasses + "\x1A");
    }

    void updates_data() {
        QTest::addColumn<std::string>("before");
        QTest::addColumn<std::string>("after");
        QTest::newRow("header over lines, icon, joined strings, help, extra key and choice")
            << "@PointClass\n iconsprite(\"r.spr\") // icon\n size(4 4 4)\n=\nRain_Settings : \"Old \" +\n \"text\" : "
               "\"url\"\n"
               "[\n  m_fldistance(float) : \"R\" : : \"How \" + \"far\" // kept\n  m_iDust(integer) : \"Dust\" :\n"
               "  m_iMode(Choices) : \"M\" : 2 : \"Help\" =\n  [\n    0: \"R\" : \"Wet\"\n    2: \"Dust\" // ours\n  ]\n]\n"s
            << "@PointClass\n iconsprite(\"r.spr\") // icon\n size(4 4 4) color(160 60 250)\n=\n"
               "Rain_Settings : \"Constant rain settings of the map\" : \"url\"\n"
               "[\n  m_flDistance(float) : \"Rain distance\" : \"1000\" : \"How \" + \"far\" // kept\n"
               "  m_iDust(integer) : \"Dust\" :\n  m_iMode(Choices) : \"Weather type\" : 0 : \"Help\" =\n"
               "  [\n    0: \"Rain\" : \"Wet\"\n    2: \"Dust\" // ours\n    1 : \"Snow\"\n  ]\n]\n"s;
        QTest::newRow("stub") << "@PointClass = rain_settings\n[\n]\n"s << settingsClass;
        QTest::newRow("twice") << "@PointClass = rain_settings\n[\n]\n@PointClass = rain_settings\n[\n]\n"s
                               << settingsClass + settingsClass;
        QTest::newRow("mode as a number")
            << "@PointClass = rain_settings\n[\n\tm_flDistance(integer)\n\tm_iMode(integer) : \"M\"\n]\n"s
            << settingsClass;
    }
    void updates() {
        QFETCH(std::string, before);
        QFETCH(std::string, after);
        const std::string expected = lightClass + after + lightClass + "\n" + modifierClass;
        COMPARE_TEXT(merged(lightClass + before + lightClass), expected);
        COMPARE_TEXT(merged(expected), expected);
    }

    void addsANameFieldUnlessABaseHasOne() {
        const std::string bases =
            "@BaseClass = Named [ targetname(target_source) ]\n@BaseClass base(Named, B) = B []\n";
        QCOMPARE(bytesOf(merged(bases + "@PointClass base(B) = rain_modify []")).count("targetname"), 1);
        QCOMPARE(bytesOf(merged(bases + "@PointClass = rain_modify []")).count("targetname"), 2);
    }

    void keepsTheFilesEncoding() {
        const FgdOptions russian{FgdLanguage::Russian};
        VERIFY_CONTAINS(bytesOf(merged("// свет\n" + lightClass, russian)), "Снег");
        VERIFY_CONTAINS(bytesOf(merged("// \xF1\xE2\xE5\xF2\n" + lightClass, russian)), "\xD1\xED\xE5\xE3");
        // These two letters of cp1251 are an overlong sequence, which is not UTF-8.
        VERIFY_CONTAINS(bytesOf(merged("// \xC0\xA8\n" + lightClass, russian)), "\xD1\xED\xE5\xE3");
        const std::string wide = utf16(u"\uFEFF// \U0001F327\r\n@PointClass = a []\r\n");
        const std::string result = merged(wide, russian);
        QVERIFY(result.starts_with(wide) && result.find(utf16(u"\"Снег\"\r\n")) != std::string::npos);
        COMPARE_TEXT(merged(result, russian), result);
    }

    void givesTrenchBroomItsCaptionsInUtf8() {
        const std::string theirs = "@PointClass model({ \"path\": \"a.mdl\" }) = a []\n";
        VERIFY_CONTAINS(bytesOf(merged(theirs, {FgdLanguage::Russian})), "Снег");
        VERIFY_CONTAINS(bytesOf(merged(theirs, {FgdLanguage::Russian, FgdEncoding::Cp1251})), "\xD1\xED\xE5\xE3");
        VERIFY_CONTAINS(bytesOf(merged(lightClass, {FgdLanguage::Russian})), "\xD1\xED\xE5\xE3");
    }

    void refuses_data() {
        QTest::addColumn<std::string>("fgd");
        QTest::addColumn<QString>("message");
        QTest::newRow("Spirit's env_rain")
            << lightClass + "@SolidClass = env_rain []" << "Line 2: this env_rain is an unrelated";
        QTest::newRow("Counter-Strike's env_rain") << "@PointClass = env_rain : \"Rain\" []"s << "unrelated";
        QTest::newRow("cut in a class") << lightClass + "@PointClass = a [ b(string)" << "Line 2: The class";
        QTest::newRow("cut in a string") << lightClass + "\n@PointClass = a : \"b" << "Line 3: A string";
        QTest::newRow("cut in a keyword") << lightClass + "@Point" << "cut short";
        QTest::newRow("ours lacks a bracket") << "@PointClass = env_rainmodify [\n" + lightClass << "lacks a bracket";
        QTest::newRow("a .pcs") << "drips 800\n"s << "not an FGD";
        QTest::newRow("a map") << "\x1E\0\0\0\x7C\0\0\0\x10\x02\0\0\x8C\x02\0\0@"s << "not a text file";
    }
    void refuses() {
        QFETCH(std::string, fgd);
        QFETCH(QString, message);
        const QString refusal = refusalOf([&] { merged(fgd, {}, "xashxt"); });
        VERIFY_CONTAINS(refusal, "game.fgd");
        VERIFY_CONTAINS(refusal, message);
    }

    void mergesWholeFiles_data() {
        addFgdColumns();
        for (const char* name : {"weather/game.fgd", "seeds/russian.fgd"}) {
            QTest::newRow(name) << fixturePath(name) << false;
        }
    }
    void mergesWholeFiles() {
        QFETCH(std::filesystem::path, path);
        QFETCH(bool, hasOtherEnvRain);
        const std::string fgd = readFile(path, limits::fgdBytes);
        for (const Profile& profile : allProfiles()) {
            if (!profile.hasBuzerCode()) {
                continue;
            }
            if (hasOtherEnvRain && profile.settingsClass == "env_rain") {
                VERIFY_CONTAINS(refusalOf([&] { merged(fgd, {}, profile.id); }), "unrelated");
                continue;
            }
            for (const FgdLanguage language : {FgdLanguage::English, FgdLanguage::Russian}) {
                const FgdOptions options{.language = language, .defaults = Weather{.drips = 4321}};
                const std::string once = merged(fgd, options, profile.id);
                QVERIFY(merged(once, options, profile.id) == once);
                QVERIFY(withoutClasses(once, profile) == withoutClasses(fgd, profile));
                QCOMPARE(bytesOf(once).count("= " + bytesOf(profile.modifierClass) + " "), 1);
                QCOMPARE(bytesOf(once).count(" : 4321"), 1);
                QCOMPARE(bytesOf(once).count("iconsprite"), bytesOf(fgd).count("iconsprite"));
            }
        }
    }

    void addsLittleToAGamesOwnFgd() {
        SKIP_WITHOUT_SHARED_MAPS();
        for (const auto& [name, profile] :
             {std::pair("cs16_0.8.2.0_vl", "cstrike"), {"featureful_halflife", "featureful"}}) {
            const std::string fgd = readFile(sharedPath("maps/fgd/"s + name + ".fgd"), limits::fgdBytes);
            const QList<QByteArray> lines = bytesOf(merged(fgd, {}, profile)).split('\n');
            const QList<QByteArray> before = bytesOf(fgd).split('\n');
            QVERIFY(std::ranges::all_of(before, [&](const QByteArray& line) { return lines.contains(line); }));
            QVERIFY2(lines.size() < before.size() + 5, name);
        }
    }

    void mergesRealFiles_data() {
        SKIP_WITHOUT_SHARED_MAPS();
        addFgdColumns();
        for (const char* name : {"cs16_0.8.2.0_vl", "featureful_halflife", "paranoia", "spirit18"}) {
            QTest::newRow(name) << sharedPath("maps/fgd/"s + name + ".fgd") << true;
        }
        for (const char* name : {"jack_halflife", "primext", "trenchbroom_HalfLife"}) {
            QTest::newRow(name) << sharedPath("maps/fgd/"s + name + ".fgd") << false;
        }
    }
    void mergesRealFiles() { mergesWholeFiles(); }
};

QTEST_APPLESS_MAIN(FgdTest)
#include "FgdTest.moc"
