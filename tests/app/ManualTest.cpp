#include "app/text/QtText.h"
#include "tests/app/Sandbox.h"
#include "tests/support/TestPaths.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace squall;
using namespace squall::test;

/// Checks that the manual matches the program.
class ManualTest : public QObject {
    Q_OBJECT

    static QStringList manualPages() {
        QStringList pages{pathText(sourcePath("README.md"))};
        for (QDirIterator page(pathText(sourcePath("docs")), {"*.md"}); page.hasNext();) {
            pages << page.next();
        }
        return pages;
    }

private slots:
    void runsTheManualsExamples() {
        int examples = 0;
        for (const QString& page : manualPages()) {
            // Each page starts afresh, with the names that the examples use.
            const Sandbox home;
            home.move("yard", "mymod");
            home.write("mymod/maps/mymap.bsp", home.read("mymod/maps/yard.bsp"));
            home.write("mymod.fgd", "@BaseClass = Targetname []\n");
            home.writeYard("mymod/maps/storm.bsp", QByteArray(settingsEntity) + stormEntity);
            for (const QString& block : captures("```sh\n(.*?)```", home.read(page))) {
                for (const QString& line : block.split('\n').filter(QRegularExpression("^squall [a-z-]+( |$)"))) {
                    const Output output = home.run(line);
                    QVERIFY2(output.status == 0, line.toUtf8() + "\n" + output.out + output.err);
                    ++examples;
                }
            }
        }
        QVERIFY(examples >= 12);
    }

    void documentsEveryOption() {
        const Sandbox home;
        const QString manual = home.read(pathText(sourcePath("docs/command-line.md")));
        const QString manPage = home.read(pathText(sourcePath("resources/packaging/squall.1"))).replace("\\-", "-");
        const QStringList commands = captures("\n  ([a-z]+)  +[A-Z]", home.run("squall --help").out);
        QCOMPARE(commands.size(), 9);
        for (const QString& command : commands) {
            const QStringList options = captures("(--[a-z-]+)", home.run("squall " + command + " --help").out);
            for (const QString& word : options + QStringList{command}) {
                QVERIFY2(manual.contains(word) && manPage.contains(word), qPrintable(word));
            }
        }
    }

    void linksOnlyToPagesThatExist() {
        const Sandbox home;
        for (const QString& page : manualPages()) {
            for (const QString& link : captures(R"(\]\(([^)#:]+)[)#])", home.read(page))) {
                QVERIFY2(QFileInfo(page).dir().exists(link), qPrintable(page + ": " + link));
            }
        }
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "ManualTest.moc"
