#include "app/text/Language.h"
#include "app/text/QtText.h"
#include "tests/app/User.h"
#include "tests/support/Systems.h"
#include "tests/support/TestPaths.h"

#include <QPointer>
#include <QSignalSpy>
#include <QTest>
#include <QUndoStack>
#include <QXmlStreamReader>

using namespace squall;
using namespace squall::test;

/// Checks that the Russian translation is complete, and that stored messages follow a change of language.
class LanguageTest : public QObject {
    Q_OBJECT

    /// For each message its translation, or all of its plural forms. An unfinished one has none.
    static QMap<QString, QStringList> translationsIn(const QByteArray& ts) {
        QMap<QString, QStringList> translations;
        QString source;
        bool hasPlurals = false;
        bool isFinished = false;
        for (QXmlStreamReader xml(ts); !xml.atEnd(); xml.readNext()) {
            if (!xml.isStartElement()) {
                continue;
            }
            if (xml.name() == u"message") {
                hasPlurals = xml.attributes().hasAttribute("numerus");
            } else if (xml.name() == u"source") {
                source = xml.readElementText();
                translations[source] = {};
            } else if (xml.name() == u"translation") {
                isFinished = !xml.attributes().hasAttribute("type");
            }
            if (isFinished && xml.isStartElement() &&
                xml.name() == QLatin1String(hasPlurals ? "numerusform" : "translation")) {
                translations[source] << xml.readElementText();
            }
        }
        return translations;
    }

    /// The formats of the arguments, without their numbers.
    static QStringList formatsIn(const QString& text) {
        QStringList formats = captures(R"(\{\d*([^}]*)\})", text);
        formats.sort();
        return formats;
    }

private slots:
    void cleanup() { app::useLanguage("en"); }

    void translatesEveryString() {
        SKIP_ON_WINDOWS("It runs CMake and lupdate, which belong to the system that builds");
        const Sandbox home;
        const QString ts = pathText(sourcePath("resources/translations/squall_ru.ts"));
        home.write("now.ts", home.read(ts));
        const Output update = home.run(
            QString("cmake -D 'TS=%1' -D 'LUPDATE=%2' -P '%3'")
                .arg(home.path("now.ts"), SQUALL_LUPDATE, pathText(sourcePath("resources/translations/Update.cmake"))));
        QVERIFY2(update.status == 0, update.err);
        const QMap<QString, QStringList> translations = translationsIn(home.read("now.ts"));
        QVERIFY(translations.size() > 400);
        for (const auto& [english, forms] : translations.asKeyValueRange()) {
            QVERIFY2(!forms.isEmpty(), qPrintable(english));
            for (const QString& russian : forms) {
                QVERIFY2(!russian.isEmpty() && formatsIn(russian) == formatsIn(english), qPrintable(english));
            }
        }
        QCOMPARE(translationsIn(home.read(ts)).keys(), translations.keys());
    }

    void saysHighlightAndNotSelectInRussian() {
        app::useLanguage("ru");
        QVERIFY(toQString(Text::tr("Highlight drips")).startsWith("Подсветить"));
        const QByteArray ts = Sandbox().read(pathText(sourcePath("resources/translations/squall_ru.ts")));
        QVERIFY(!ts.isEmpty() && !ts.contains("Выделить капли") && !ts.contains(">Туда<") &&
                !ts.contains("Капель тут"));
    }

    void choosesThePluralForm_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("russian");
        QTest::newRow("1") << 1 << "1 sprite was " << "1 спрайт.";
        QTest::newRow("3") << 3 << "3 sprites were " << "3 спрайта.";
        QTest::newRow("0") << 0 << "0 sprites were " << "0 спрайтов.";
        QTest::newRow("11") << 11 << "11 sprites were " << "11 спрайтов.";
        QTest::newRow("21") << 21 << "21 sprites were " << "21 спрайт.";
    }

    void choosesThePluralForm() {
        QFETCH(int, count);
        QFETCH(QString, english);
        QFETCH(QString, russian);
        const Text text =
            Text::trn("{} sprites were written to {}.", "{} sprite was written to {}.", count, count, "{x}");
        QVERIFY(toQString(text).startsWith(english));
        app::useLanguage("ru");
        QVERIFY2(toQString(text).contains(russian) && toQString(text).contains("{x}"), text.str().c_str());
    }

    void changesTheLanguageWithoutReloading() {
        const Sandbox home;
        home.writeYard(yardMap, R"({"classname" "func_wall" "model" "*99"})");
        home.write(yardPcs, "drips 800 distance 400 height 2000 windx 0,5");
        User user(home);
        user.open(yardMap);
        user.type("Drips", "900\n");
        QVERIFY(user.reads("is above the sky") && user.reads("the game reads windx"));
        const QSignalSpy loads(&user.workspace.loader, &app::MapLoader::progressed);
        const QSignalSpy analyses(&user.workspace.analysis, &app::Analysis::findingsChanged);

        const QPointer<QWidget> first = &user.window();
        user.workspace.preferences.change([](auto& values) { values.language = "ru"; });
        WAIT_UNTIL(first.isNull());
        QVERIFY(user.reads("над небом") && user.reads("yard.pcs: Строка 1"));
        QVERIFY(!user.reads("is above the sky") && !user.reads("the game reads"));
        QCOMPARE(user.document().undoStack()->undoText(), Ui::tr("Drips"));
        QVERIFY(Ui::tr("Drips") != "Drips");
        QVERIFY(toQString(user.document().opened()->report.warnings.at(0)).contains("Энтити"));
        QVERIFY(loads.isEmpty() && analyses.isEmpty());
    }
};

QTEST_MAIN(LanguageTest)
#include "LanguageTest.moc"
