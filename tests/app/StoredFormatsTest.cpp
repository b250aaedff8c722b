#include "app/files/SafeFile.h"
#include "app/text/QtText.h"
#include "tests/app/User.h"
#include "tests/support/Systems.h"
#include "tests/support/TestPaths.h"

#include <QTest>

using namespace squall;
using namespace squall::test;

/// The settings and records in tests/fixtures/stored, which every release must open.
class StoredFormatsTest : public QObject {
    Q_OBJECT

    static void storeRecord(const Sandbox& home, const char* fixture) {
        const QString map = QDir::toNativeSeparators(QFileInfo(home.path(yardMap)).canonicalFilePath());
        const QByteArray digest = app::digestOf((isWindows ? map.toLower() : map).toStdString());
        home.write("data/squall/files/" + digest + ".json", home.read(pathText(fixturePath("stored") / fixture)));
    }

private slots:
    void readsWhatTheFirstFormatVersionsStored() {
        const Sandbox home;
        home.write("config/squall/squall.ini", home.read(pathText(fixturePath("stored/settings-1.ini"))));
        storeRecord(home, "record-1.json");
        User user(home);
        user.open(yardMap);
        QCOMPARE(user.workspace.preferences.values().fieldOfView, 75.0);
        QVERIFY(user.view().isSoftware());
        QCOMPARE(app::Preferences::presets().value("Mist").randX, 7.5F);
        QCOMPARE(user.workspace.view.camera().yaw, 45.0F);
        user.click("Restore");
        QCOMPARE(user.document().weather().drips, 321);
    }

    void readsTheClassesStoredForAMod() {
        const Sandbox home;
        const QByteArray digest = app::digestOf(QDir::toNativeSeparators(home.path("yard")).toStdString());
        home.write("config/squall/squall.ini",
                   home.read(pathText(fixturePath("stored/settings-1-classes.ini"))).replace("DIGEST", digest));
        User user(home);
        user.open(yardMap);
        const bsp::ModOverrides& overrides = user.document().map().overrides;
        QCOMPARE(overrides.classes.at("mod_awning"), bsp::Treatment::Passable);
        QCOMPARE(overrides.classes.at("mod_clear"), bsp::Treatment::Solid);
        QVERIFY(overrides.skyTextures.contains("night"));
    }

    void keepsBothCopiesOfAFirstVersionRecord() {
        const Sandbox home;
        storeRecord(home, "record-1-earlier.json");
        User user(home);
        user.open(yardMap);
        user.click("Discard");
        user.click("Restore");
        QCOMPARE(user.document().weather().drips, 123);
    }

    void readsASecondVersionRecord() {
        const Sandbox home;
        storeRecord(home, "record-2.json");
        User user(home);
        user.open(yardMap);
        QCOMPARE(user.workspace.playback.isDeathmatch(), false);
        QCOMPARE(user.workspace.analysis.dismissed(), QStringList{"world-water"});
        user.click("Restore");
        QCOMPARE(user.document().weather().drips, 321);
    }

    void readsAThirdVersionRecord() {
        const Sandbox home;
        storeRecord(home, "record-3.json");
        User user(home);
        user.open(yardMap);
        QCOMPARE(pathText(user.document().source()), "/maps/yard.map");
        user.click("Restore");
        QCOMPARE(user.document().rainEntities().story.clipCount(), 4U);
        QCOMPARE(user.document().timeline().firingsOf("drizzle").front().firing->time, 10.0F);
        QVERIFY(user.document().timeline().wiring().problems.empty());
    }

    void anEarlierRecordLeavesTheMapsFog() {
        const Sandbox home;
        home.writeYard(yardMap, R"({"classname" "env_fog" "enddist" "700"})");
        storeRecord(home, "record-2.json");
        User user(home);
        user.open(yardMap);
        user.click("Restore");
        QCOMPARE(user.document().weather().drips, 321);
        QCOMPARE(user.workspace.playback.client().fog.end, 700.0F);
    }

    void readsAFourthVersionRecord() {
        const Sandbox home;
        storeRecord(home, "record-4.json");
        User user(home);
        user.open(yardMap);
        user.click("Restore");
        const std::vector<weather::Effect>& effects = user.document().rainEntities().effects;
        QCOMPARE(toQString(effects.at(0).value("fog")), "10 20 30 40");
        QCOMPARE(toQString(effects.at(1).name), "mist");
        QCOMPARE(toQString(effects.at(1).value("mine")), "kept");
    }

    void readsTheFirstVersionOfAStorysWiring() {
        const Sandbox home;
        const QString from = pathText(fixturePath("stored/story-1.map"));
        QCOMPARE(home.run("squall embed yard/maps/yard.bsp -o yard/maps/yard.bsp --from '" + from + "'").status, 0);
        const QString fired = home.run("squall simulate yard/maps/yard.bsp --play --at 464,0,36 --seconds 50").out;
        QCOMPARE(captures("At (\\d+)\\.\\d+ s: [^\\n]*modifier", fired), (QStringList{"2", "10", "40"}));
    }

    void readsStoredBookmarks() {
        const Sandbox home;
        storeRecord(home, "record-2-bookmarks.json");
        User user(home);
        user.open(yardMap);
        QVERIFY(user.workspace.navigator.bookmarks() == (app::Bookmarks{{4, {{100, 200, 64}, 10, 45}}}));
    }
};

QTEST_MAIN(StoredFormatsTest)
#include "StoredFormatsTest.moc"
