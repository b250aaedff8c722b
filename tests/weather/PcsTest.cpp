#include "weather/pcs/Pcs.h"

#include "tests/support/Refusal.h"
#include "tests/weather/Assertions.h"
#include "weather/entities/EntityReader.h"
#include "weather/entities/EntityWriter.h"
#include "weather/fgd/Fgd.h"

#include <QScopeGuard>

#include <clocale>
#include <locale>

using namespace squall;
using namespace squall::test;
using namespace squall::weather;
using namespace std::string_literals;

namespace {

constexpr Weather sample{.drips = 800, .windX = -0.5F};

struct CommaNumbers : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
};

} // namespace

class PcsTest : public QObject {
    Q_OBJECT

private slots:
    void readsNumbersAsMeant_data() {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<double>("value");
        const std::initializer_list<std::pair<const char*, double>> rows = {{"0.5", 0.5},
                                                                            {"0,5", 0.5},
                                                                            {".5", 0.5},
                                                                            {",5", 0.5},
                                                                            {"+7", 7},
                                                                            {"7.", 7},
                                                                            {"0,125", 0.125},
                                                                            {"1e3", 1000},
                                                                            {"1,5E+2", 150},
                                                                            {"−12", -12},
                                                                            {"–12", -12},
                                                                            {"\x96"
                                                                             "12",
                                                                             -12},
                                                                            {"- 12", -12},
                                                                            {"\u00A012\u00A0", 12},
                                                                            {"1\u202F500", 1500},
                                                                            {"1 500", 1500},
                                                                            {"1'500", 1500},
                                                                            {"1,500.5", 1500.5},
                                                                            {"1.500,5", 1500.5},
                                                                            {"１２", 12}};
        for (const auto& [text, value] : rows) {
            QTest::newRow(bytesOf(text).toPercentEncoding()) << std::string(text) << value;
        }
    }
    void readsNumbersAsMeant() {
        QFETCH(std::string, text);
        QFETCH(double, value);
        QCOMPARE(readAssignment("WindX=" + text).value, value);
        QCOMPARE(readPcs("windx " + text + "\n", "a.pcs").weather.windX, value);
        const auto entities = bsp::parseEntities("{\"classname\" \"rain_modify\" \"m_flWindX\" \"" + text + "\"}");
        QCOMPARE(readRainEntities(entities.entities, defaultProfile()).rainEntities.modifiers.at(0).windX, value);
    }

    void refusesBadAssignments() {
        VERIFY_CONTAINS(refusalOf([] { readAssignment("drips"); }), "KEY=VALUE");
        VERIFY_CONTAINS(refusalOf([] { readAssignment("drops=1"); }), "drips, distance");
        VERIFY_CONTAINS(refusalOf([] { readAssignment("drips="); }), "no number");
        VERIFY_CONTAINS(refusalOf([] { readAssignment("drips=1,500"); }), "1500 or 1.5. ");
        VERIFY_CONTAINS(refusalOf([] { readAssignment("windx=nan"); }), "not a number");
        VERIFY_CONTAINS(refusalOf([] { readAssignment("distance=1e7"); }), "out of range");
    }

    void readsAsMeant_data() {
        QTest::addColumn<std::string>("file");
        QTest::addColumn<int>("firstMisreadLine");
        const auto row = [](const char* name, const std::string& file, int line) {
            QTest::newRow(name) << file << line;
        };
        row("plain", "drips 800\nwindx -0.5\n", 0);
        row("letter case", "DRIPS 800\nWindX -0.5", 0);
        row("CRLF", "// rain\r\ndrips 800\r\nwindx -0.5\r\n", 0);
        row("CR", "drips 800\rwindx -0.5\r", 0);
        row("CR after a comment", "// rain\rdrips 800\rwindx -0.5\r", 2);
        row("one line", "drips 800 windx -0.5", 0);
        row("a word a line", "drips\n800\nwindx // west\n-0.5\n", 0);
        row("BOM",
            "\xEF\xBB\xBF"
            "drips 800\nwindx -0.5\n",
            1);
        row("BOM before a comment", "\xEF\xBB\xBF// snow mode\ndrips 800\nwindx -0.5\n", 2);
        row("UTF-16", utf16(u"\uFEFF// дождь\r\ndrips 800\r\nwindx -0.5\r\n"), 2);
        row("UTF-16 big-endian", utf16(u"\uFEFFdrips 800\nwindx -0.5\n", true), 1);
        row("UTF-16 with no mark", utf16(u"drips 800\nwindx -0.5\n"), 1);
        row("cp1251 comment", "// \xE4\xEE\xE6\xE4\xFC\ndrips 800\nwindx -0.5\n", 0);
        row("quotes", "\"drips\" \"800\"\nwindx \"-0.5\"\n", 0);
        row("single quotes", "drips 800\n'windx' '-0.5'\n", 2);
        row("curly quotes", "drips “800”\nwindx «-0.5»\n", 1);
        row("equals", "drips 800\nwindx = -0.5\n", 2);
        row("tight equals", "drips=800\nwindx=-0.5\n", 1);
        row("colon", "drips: 800\nwindx:-0.5\n", 1);
        row("JSON", "{\"drips\": 800,\n\"windx\": -0.5}", 1);
        row("quoted lines", "\"drips 800\"\n\"windx -0.5\"\n", 1);
        row("semicolons between settings", "drips 800; windx -0.5;\n", 0);
        row("one semicolon", "windx -0.5\ndrips 800; mode 1\n", 2);
        row("braces", "{\ndrips 800\nwindx -0.5\n}\n", 0);
        row("decimal comma", "drips 800\nwindx -0,5\n", 2);
        row("no-break space", "drips\u00A0800\nwindx\xA0-0.5\n", 1);
        row("Unicode minus", "drips 800\nwindx −0.5\n", 2);
        row("exponent", "drips 8e2\nwindx -5e-1\n", 1);
        row("fraction of a drip", "drips 800.7\nwindx -0.5\n", 0);
        row("harmless # and ;", "# rain\ndrips 800 ; heavy\nwindx -0.5\n", 0);
        row("key in a # comment", "drips 800\nwindx -0.5\n# drips 100\n", 3);
        row("key in a ; comment", "drips 800\n; height 512\nwindx -0.5\n", 2);
        row("block comment", "drips 800\n/* old:\nmode 1\n*/ windx -0.5\n", 3);
        row("comment touching a value", "drips 800//heavy\nwindx -0.5#west\n", 0);
        row("key in a touching comment", "drips 800//was drips 5\nwindx -0.5\n", 1);
        row("title", "Rain for c1a0, version 2\ndrips 800\nwindx -0.5\n", 0);
        row("title that ends in a key", "Rain at full height\ndrips 800\nwindx -0.5\n", 2);
        row("title that starts with a key", "Drips for the yard\ndrips 800\nwindx -0.5\n", 0);
        row("section", "[mode]\ndrips 800\nwindx -0.5\n", 0);
        row("units", "drips 800 per second\nwindx -0.5 units\n", 0);
        row("remark that starts with a number", "drips 800 (500 is too thin)\nwindx -0.5\n", 0);
        row("unknown key first", "fog 1 drips 800 windx -0.5\n", 0);
        row("duplicate", "drips 5\ndrips 800\nwindx -0.5\n", 0);
        row("padding", "drips 800\nwindx -0.5\n\x1A\0\0\0\0\0\0\0\0"s, 0);
        row("overlong word", "drips 800\n" + std::string(64, '-') + "\nwindx -0.5\n", 2);
    }
    void readsAsMeant() {
        QFETCH(std::string, file);
        QFETCH(int, firstMisreadLine);
        const PcsReading reading = readPcs(file, "a.pcs");
        QCOMPARE(reading.weather, sample);
        QCOMPARE(reading.misreadings.empty() ? 0 : reading.misreadings.front().line, firstMisreadLine);

        const std::string saved = writePcs(sample, file);
        QCOMPARE(readPcsAsGame(saved), sample);
        QCOMPARE(readPcs(saved, "a.pcs").weather, sample);
        QVERIFY(readPcs(saved, "a.pcs").misreadings.empty());
    }

    void misreadingGivesLineAndBothValues() {
        COMPARE_TEXT(readPcs("mode 1\nwindx 1,5\n", "a.pcs").misreadings.at(0).message,
                     "Line 2: the game reads windx as 1, not 1.5.");
    }

    void warnsOfUnknownKeys() {
        const PcsReading reading = readPcs("drips 800\nwind_x 20\n", "a.pcs");
        QCOMPARE(reading.weather, Weather{.drips = 800});
        COMPARE_TEXT(reading.warnings.at(0), "Line 2: “wind_x” is not a weather key, so the game skips it.");
        QCOMPARE(readPcs("", "a.pcs").warnings.size(), 1U);
    }

    void refuses_data() {
        QTest::addColumn<std::string>("file");
        QTest::addColumn<QString>("message");
        QTest::newRow("comma") << "mode 0\ndrips 1,500\n"s << "Line 2, drips: “1,500” could mean 1500 or 1.5. ";
        QTest::newRow("point") << "drips 1.500\n"s << "could mean 1500 or 1";
        QTest::newRow("no value") << "drips\nmode 1\n"s << "Line 1, drips: There is no value";
        QTest::newRow("no value at the end") << "mode 1\r\n\r\nheight ="s << "Line 3, height: There is no value";
        QTest::newRow("a word") << "drips many\n"s << "“many” is not a number";
        QTest::newRow("two numbers") << "windx 10 20\n"s << "“10 20” is not a number";
        QTest::newRow("one or two numbers") << "windx 100 200\n"s << "one number or two";
        QTest::newRow("infinite") << "windx inf\n"s << "not a number";
        QTest::newRow("huge") << "drips 99999999999\n"s << "out of range";
        QTest::newRow("a map") << "\x1E\0\0\0\x7C\0\0\0\x10\x02\0\0\x8C\x02\0\0drips"s << "not a text file";
    }
    void refuses() {
        QFETCH(std::string, file);
        QFETCH(QString, message);
        const QString refusal = refusalOf([&] { readPcs(file, "a.pcs"); });
        VERIFY_CONTAINS(refusal, "a.pcs");
        VERIFY_CONTAINS(refusal, message);
        QCOMPARE(readPcs(writePcs(sample, file), "a.pcs").weather, sample);
    }

    void modelsTheGamesParser_data() {
        QTest::addColumn<std::string>("file");
        QTest::addColumn<int>("drips");
        QTest::addColumn<double>("windX");
        QTest::newRow("fraction") << "drips 1500.7 windx 1500.5"s << 1500 << 1500.5;
        QTest::newRow("comma") << "drips 1,5 windx 1,5"s << 1 << 1.0;
        QTest::newRow("exponent") << "drips 1e3 windx 1e3"s << 1 << 1000.0;
        QTest::newRow("equals") << "drips = 800 windx=5"s << 0 << 0.0;
        QTest::newRow("colon") << "drips: 800 WINDX 5"s << 0 << 5.0;
        QTest::newRow("a key takes a key") << "drips windx 5"s << 0 << 0.0;
        QTest::newRow("last wins") << "drips 1 drips 2"s << 2 << 0.0;
        QTest::newRow("comments") << "// drips 1\n# windx 2 x// drips 3"s << 3 << 2.0;
        QTest::newRow("quotes group") << "\"drips 1\" \"windx\" \"2\""s << 0 << 2.0;
        QTest::newRow("marks split") << "(drips 1){windx 2}"s << 1 << 2.0;
        QTest::newRow("BOM") << "\xEF\xBB\xBF"
                                "drips 1 windx 2"s
                             << 0 << 2.0;
        QTest::newRow("NUL") << "drips 1\0 windx 2"s << 1 << 0.0;
    }
    void modelsTheGamesParser() {
        QFETCH(std::string, file);
        QFETCH(int, drips);
        QFETCH(double, windX);
        QCOMPARE(readPcsAsGame(file), (Weather{.drips = drips, .windX = static_cast<float>(windX)}));
    }

    void saves_data() {
        QTest::addColumn<std::string>("previous");
        QTest::addColumn<std::string>("saved");
        const auto row = [](const char* name, const std::string& a, const std::string& b) {
            QTest::newRow(name) << a << b;
        };
        row("new", "", "drips 800\ndistance 0\nwindx -0.5\nwindy 0\nrandx 0\nrandy 0\nmode 0\nheight 0\n");
        row("layout stays", "// \xE4\r\n  WindX\t\"3\"  // west\r\n\r\nfog 1\r\n# note\r\ndrips 5\r\n",
            "// \xE4\r\n  WindX\t\"-0.5\"  // west\r\n\r\nfog 1\r\n# note\r\ndrips 800\r\n");
        row("spelling stays", "drips 0800\nwindx -.50\n", "drips 0800\nwindx -.50\n");
        row("missing key", "windx 1", "windx -0.5\ndrips 800\n");
        row("punctuation goes", "drips = 1; \nwindx: '0,5' # west\n", "drips 800\nwindx -0.5 // # west\n");
        row("dangerous remarks", "Full height\ndrips 1 ; mode 1\nwindx 1\n",
            "// Full height\ndrips 800 // ; mode 1\nwindx -0.5\n");
        row("open quote", "5\" of rain \"\ndrips 1\nwindx 1\n", "// 5\" of rain \"\ndrips 800\nwindx -0.5\n");
        row("value moves up", "drips // rate\n1\nwindx\n1 // west\n", "drips 800 // rate\nwindx -0.5\n// west\n");
        row("CR", "// a\rdrips 1\rwindx 1\r", "// a\r\ndrips 800\r\nwindx -0.5\r\n");
        row("UTF-16", utf16(u"\uFEFFДождь\ndrips 1\nwindx 1\n"), "// Дождь\ndrips 800\nwindx -0.5\n");
    }
    void saves() {
        QFETCH(std::string, previous);
        QFETCH(std::string, saved);
        COMPARE_TEXT(writePcs(sample, previous), saved);
    }

    void filesGetAPointInAnyLocale() {
        const std::locale before = std::locale::global(std::locale(std::locale::classic(), new CommaNumbers));
        const auto restore = qScopeGuard([&] { std::locale::global(before); });
        // The C library's locale changes too if a locale with a decimal comma is installed.
        for (const char* name : {"ru_RU.UTF-8", "de_DE.UTF-8", "German"}) {
            std::setlocale(LC_ALL, name);
        }
        const Weather weather{.drips = 1500, .windX = 0.5F};
        VERIFY_CONTAINS(bytesOf(writePcs(weather)), "drips 1500\ndistance 0\nwindx 0.5\n");
        VERIFY_CONTAINS(bytesOf(rainEntitiesAsText(rainEntitiesFrom(weather), defaultProfile())),
                        "\"m_flWindX\" \"0.5\"");
        VERIFY_CONTAINS(bytesOf(exportFgd(defaultProfile(), {.defaults = weather})), ": \"0.5\"");
        QCOMPARE(readPcs("drips 1500 windx 0.5", "a.pcs").weather, weather);
        QCOMPARE(readPcsAsGame("drips 1500 windx 0.5"), weather);
    }
};

QTEST_APPLESS_MAIN(PcsTest)
#include "PcsTest.moc"
