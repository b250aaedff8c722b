#include "bsp/base/Encoding.h"
#include "bsp/assets/Wad.h"
#include "bsp/base/Strings.h"
#include "bsp/vfs/Mount.h"
#include "tests/support/Systems.h"

#include <QTest>

using namespace squall;
using namespace std::string_literals;

class EncodingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setLegacyCodePage(cyrillicCodePage); }

    void showsTextOfAnyEncoding_data() {
        QTest::addColumn<int>("codePage");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("shown");
        const auto add = [](const char* name, int codePage, const char* bytes, const char* shown) {
            QTest::newRow(name) << codePage << QByteArray(bytes) << shown;
        };
        add("UTF-8, whatever the code page", 1252, "Дом 🌧", "Дом 🌧");
        add("Cyrillic", 1251, "\xC4\xEE\xEC \xA8\xB9", "Дом Ё№");
        add("Western", 1252, "M\xFCnchen \x80", "München €");
        add("Central European", 1250, "\xA3\xF3\x64\x9F", "Łódź");
        add("Hebrew, which waits for accents", 1255, "\xE2\xF9\xED", "גשם");
        add("Japanese, in two bytes", 932, "\x89\x4A", "雨");
        // Windows marks a broken pair of bytes with the code page's own stand-in.
        add("half of a Japanese character", 932, "a\x89", test::isWindows ? "a\u30FB" : "a\uFFFD");
        add("a byte with no meaning", 1251, "\xC0\x98\xC1", "А\uFFFDБ");
        add("an overlong sequence is not UTF-8", 1251, "\xC0\xA8", "АЁ");
        add("a surrogate is not UTF-8", 1251, "\xED\xB8\xB8", "нёё");
        add("a cut sequence is not UTF-8", 1251, "\xD0", "Р");
        add("control codes", 1251, "Дом\x1B[2J\n\u2028", "Дом\uFFFD[2J\uFFFD\uFFFD");
    }

    void showsTextOfAnyEncoding() {
        QFETCH(int, codePage);
        QFETCH(QByteArray, bytes);
        setLegacyCodePage(codePage);
        QTEST(QString::fromStdString(displayText(bytes.toStdString())), "shown");
    }

    void readsEveryByteInEveryCodePage() {
        for (const int codePage : legacyCodePages) {
            setLegacyCodePage(codePage);
            for (int byte = 0x80; byte <= 0xFF; ++byte) {
                // Windows drops the byte after a lone lead byte with it.
                const std::string shown =
                    displayText("1"s + static_cast<char>(byte) + (test::isWindows ? "  z" : " z"));
                QVERIFY2(isUtf8(shown) && shown.starts_with('1') && shown.ends_with(" z") && shown.size() > 3,
                         qPrintable(QString("cp%1, byte %2").arg(codePage).arg(byte)));
            }
        }
    }

    void writesAQuestionMarkForWhatTheCodePageLacks() {
        // Windows writes one for each half of a surrogate pair.
        QCOMPARE(toCodePage("Дом é🌧!", cyrillicCodePage),
                 test::isWindows ? "\xC4\xEE\xEC ?\?\?!" : "\xC4\xEE\xEC ?\?!");
    }

    void scansByTheSameRuleAsItShows() {
        // In cp1251, C0 A0 is a letter and a no-break space. A lax reader of UTF-8 takes it for one space.
        QCOMPARE(trimmed("\xC0\xA0"), "\xC0");
        QCOMPARE(characterLength("\xC0\xA8"), 1U);
        QCOMPARE(characterLength("🌧\xFF"), 4U);
    }

    void foldsFileNamesOfAnyEncodingAlike() {
        QCOMPARE(bsp::searchKey("\xA8\xC6.WAD"), "ёж.wad");
        setLegacyCodePage(1252);
        QCOMPARE(bsp::searchKey("M\xDCNCHEN\xD7"), "münchen×");
    }

    void splitsNoPathInsideACharacter() {
        // In cp932, 95 5C is one character whose second byte is that of a backslash.
        setLegacyCodePage(932);
        QCOMPARE(bsp::searchKey("gfx\\\x95\\\\\x95\\\x95\\.TGA"), "gfx/表/表表.tga");
        QVERIFY(bsp::wadNames("C:\\\x95\\\\\x95\\.wad") == std::vector{"\x95\\.wad"s});
        // In cp1251 they are a bullet and a backslash.
        setLegacyCodePage(cyrillicCodePage);
        QCOMPARE(bsp::searchKey("\x95\\Ёж.wad"), "•/ёж.wad");
        QCOMPARE(bsp::searchKey("Ёж\\\xA8\xC6.wad"), "ёж/ёж.wad");
    }

    void givesUtf16BackByteForByte() {
        // A byte order mark, "a", a surrogate pair, half a pair, "b", and half a pair at the end.
        const std::string bytes = "\xFF\xFE"
                                  "a\0"
                                  "\x3C\xD8\x27\xDF"
                                  "\x3C\xD8"
                                  "b\0"
                                  "\x3C\xD8"s;
        const StoredText stored = unpackText(bytes);
        QVERIFY(stored.text.starts_with("a🌧") && stored.text.find('b') != std::string::npos);
        QCOMPARE(packText(stored), bytes);
    }
};

QTEST_APPLESS_MAIN(EncodingTest)
#include "EncodingTest.moc"
