#include "tests/app/User.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QStatusBar>
#include <QTest>
#include <QTreeWidget>

using namespace squall;
using namespace squall::test;

class SaveActionsTest : public QObject {
    Q_OBJECT

private slots:
    void savesAPcsUntilOneCannotHoldTheWeather() {
        const Sandbox home;
        const QByteArray original = home.read(yardMap);
        User user(home);
        user.open(yardMap);
        user.click("Add weather");
        WAIT_UNTIL(user.window().isWindowModified());
        user.type("Drips", "640");
        user.press(Qt::Key_S);
        QVERIFY(home.read(yardPcs).contains("640"));
        QCOMPARE(home.read(yardMap), original);

        user.type("Name", "storm\n");
        user.choose("Save .pcs");
        QVERIFY(user.window().isWindowModified());
        user.expectMessage("writes them into yard.bsp", "Write entities");
        user.press(Qt::Key_S);
        QVERIFY(!user.window().isWindowModified());
        QVERIFY(home.read(yardMap).contains("rain_modify"));
        QCOMPARE(home.read("yard/maps/yard.bsp.bak"), original);

        // A second save neither asks again nor backs up a file that Squall wrote.
        user.type("Drips", "641\n");
        user.press(Qt::Key_S);
        QVERIFY(home.read(yardMap).contains("\"641\"") && !home.has("yard/maps/yard.bsp.2.bak"));
        user.choose("Save .pcs");
        QVERIFY(user.reads("The game will ignore this .pcs"));

        user.expectMessage("Remove all rain entities", "Remove");
        user.choose("Remove entities from map");
        QCOMPARE(home.read(yardMap), original);
        user.choose("Delete all weather");
        user.expectMessage("would still take weather from yard.pcs", "Rename to .bak");
        user.press(Qt::Key_S);
        QVERIFY(!home.has(yardPcs) && home.read("yard/maps/yard.pcs.bak").contains("641"));
        QVERIFY(user.metExpectations() && !user.window().isWindowModified());
    }

    void keepsTheEventLoopRunningWhileItReadsTheSavedMap() {
        const Sandbox home;
        home.writeYard(yardMap, QByteArray(settingsEntity) + stormEntity);
        User user(home);
        user.open(yardMap);
        user.type("Drips", "900\n");
        bool ranDuringSave = false;
        QMetaObject::invokeMethod(&user.workspace, [&] { ranDuringSave = true; }, Qt::QueuedConnection);
        user.choose("Write entities into map");
        QVERIFY(ranDuringSave);
        QVERIFY(!user.window().isWindowModified() && home.read(yardMap).contains("\"900\""));
    }

    void doesNotTakeASlowSaveForARecompile() {
        const Sandbox home;
        home.writeYard(yardMap, QByteArray(settingsEntity) + stormEntity);
        User user(home);
        user.open(yardMap);
        user.type("Drips", "900\n");
        const QSignalSpy recompiles(&user.workspace.watcher, &app::DiskWatcher::mapSettled);
        bool hasPolled = false;
        const auto pollTwice = [&] {
            QTimerEvent poll(0);
            QApplication::sendEvent(&user.workspace.watcher, &poll);
            QApplication::sendEvent(&user.workspace.watcher, &poll);
            hasPolled = user.workspace.watcher.hasMapChanged();
        };
        QMetaObject::invokeMethod(&user.workspace, pollTwice, Qt::QueuedConnection);
        user.choose("Write entities into map");
        QVERIFY(hasPolled);
        QCOMPARE(recompiles.size(), 0);
    }

    void keepsToItsMapWhileAnotherIsBeingOpened() {
        const Sandbox home;
        for (const char* map : {yardMap, "other.bsp"}) {
            home.writeYard(map, QByteArray(settingsEntity) + stormEntity);
        }
        User user(home);
        user.open(yardMap);
        user.startOpening("other.bsp");
        user.expect([&](QDialog& question) {
            User::waitUntil([&] { return user.workspace.loader.isHoldingAResult(); }, "the other map");
            static_cast<QMessageBox&>(question).defaultButton()->click();
        });
        user.choose("Remove entities from map");
        QVERIFY(!home.read(yardMap).contains("rain_settings") && home.read("other.bsp").contains("rain_settings"));
        user.settle();
        QVERIFY(user.metExpectations() && user.document().opened()->name() == "other");
    }

    void writesIntoAMapThatWasRecompiledMeanwhile() {
        const Sandbox home;
        home.writeYard(yardMap, QByteArray(settingsEntity) + stormEntity);
        User user(home);
        user.open(yardMap);
        user.type("Drips", "900\n");
        // The save must not depend on the watcher having noticed.
        const QSignalBlocker unnoticed(user.workspace.watcher);
        home.writeYard(yardMap,
                       QByteArray(R"({"classname" "info_target" "targetname" "new"})") + settingsEntity + stormEntity);
        user.expectMessage("has changed on disk", "Replace");
        user.choose("Write entities into map");
        QVERIFY(user.metExpectations() && !user.window().isWindowModified());
        QVERIFY(home.read(yardMap).contains("\"new\"") && home.read(yardMap).contains("\"900\""));
    }

    void savesToTheEntFileThatIsInForce() {
        const Sandbox home;
        const QByteArray original = home.read(yardMap);
        home.write("yard/maps/yard.ent",
                   QByteArray("{\n\"classname\" \"worldspawn\"\n}\n") + settingsEntity + stormEntity);
        std::filesystem::last_write_time(toPath(home.path(yardMap)),
                                         std::filesystem::file_time_type::clock::now() - std::chrono::hours(1));
        User user(home);
        user.open(yardMap);
        user.type("Drips", "77\n");
        user.choose("Write entities into map");
        QVERIFY(home.read("yard/maps/yard.ent").contains("\"77\""));
        QCOMPARE(home.read(yardMap), original);
        QVERIFY(!user.window().isWindowModified());
    }

    void writesCopiesElsewhereAndStaysModified() {
        const Sandbox home;
        home.write(yardPcs, drizzle);
        User user(home);
        user.open(yardMap);
        user.type("Drips", "900\n");
        user.expectFileDialog("copy.pcs");
        user.choose("Save .pcs as…");
        user.expectFileDialog("copy.ent");
        user.choose("Export .ent…");
        QVERIFY(home.read("copy.pcs").contains("drips 900"));
        QVERIFY(home.read("copy.ent").contains("worldspawn") && home.read("copy.ent").contains("\"900\""));
        QVERIFY(user.window().isWindowModified() && home.read(yardPcs) == drizzle);
    }

    void clearsTheMarkForAConstantThatHasLostItsName() {
        const Sandbox home;
        home.write(yardPcs, drizzle);
        User user(home);
        user.open(yardMap);
        user.type("Name", "storm\n");
        user.click("Constant");
        user.type("Name", " \n");
        user.press(Qt::Key_S);
        QVERIFY(user.metExpectations() && !user.window().isWindowModified());
    }

    void mergesIntoAGamesFgdInPlace() {
        const Sandbox home;
        const QByteArray game = "@SolidClass = worldspawn []\n";
        home.write("game.fgd", game);
        User user(home);
        user.open(yardMap);
        user.expect([&](QDialog&) { user.type("Merge into", home.path("game.fgd") + "\n"); });
        user.choose("Export FGD…");
        QVERIFY(user.metExpectations());
        QVERIFY(home.read("game.fgd").startsWith(game) && home.read("game.fgd").contains("rain_modify"));
        QCOMPARE(home.read("game.fgd.bak"), game);
    }

    void asksWhereToSaveTheDemo() {
        const Sandbox home;
        User user(home);
        user.open({});
        user.type("Drips", "123\n");
        user.expectFileDialog("mine.pcs");
        user.press(Qt::Key_S);
        // A .pcs cannot hold the demo's storm, so the edit still counts as unsaved.
        QVERIFY(home.read("mine.pcs").contains("123") && user.window().isWindowModified());
        user.expectFileDialog("mine.bsp");
        user.press(Qt::Key_S);
        QVERIFY(home.read("mine.bsp").contains(R"("m_iDripsPerSecond" "123")") && !user.window().isWindowModified());
    }

    void asksBeforeLosingEdits() {
        const Sandbox home;
        home.write(yardPcs, drizzle);
        User user(home);
        user.open(yardMap);
        user.type("Drips", "900\n");
        user.expectMessage("unsaved changes", "Cancel");
        QVERIFY(!user.window().close());
        user.expectMessage("unsaved changes", "Cancel");
        user.open("yard/maps/yard_wad.bsp");
        QCOMPARE(user.document().weather().drips, 900);
        user.expectMessage("unsaved changes", "Save");
        user.open(yardMap);
        user.waitForLoad();
        QVERIFY(home.read(yardPcs).contains("900"));
        QCOMPARE(user.document().weather().drips, 900);
        user.type("Drips", "5\n");
        user.expectMessage("unsaved changes", "Don’t save");
        user.open(yardMap);
        QCOMPARE(user.document().weather().drips, 900);
        QVERIFY(user.metExpectations() && !user.reads("closed before"));
    }

    void leavesTheOldFileWhenASaveFails() {
        const Sandbox home;
        home.write(yardPcs, drizzle);
        QVERIFY(QFile::setPermissions(home.path(yardPcs), QFile::ReadOwner));
        User user(home);
        user.open(yardMap);
        user.type("Drips", "900\n");
        user.expectMessage("yard.pcs: cannot be written: it is read-only", "OK");
        user.press(Qt::Key_S);
        QVERIFY(user.metExpectations() && user.window().isWindowModified());
        QCOMPARE(home.read(yardPcs), drizzle);
    }

    void opensBesideARefusedPcsAndKeepsIt() {
        const Sandbox home;
        home.write(yardPcs, "drips 1,500\n");
        User user(home);
        user.open(yardMap);
        QVERIFY(user.reads("1,500"));
        user.click("Add weather");
        WAIT_UNTIL(user.window().isWindowModified());
        user.expectMessage("Replace that file?", "Cancel");
        user.press(Qt::Key_S);
        QCOMPARE(home.read(yardPcs), "drips 1,500\n");
        user.expectMessage("Replace that file?", "Replace");
        user.press(Qt::Key_S);
        QCOMPARE(home.read("yard/maps/yard.pcs.bak"), "drips 1,500\n");
        QVERIFY(!user.reads("1,500"));
        QVERIFY(user.metExpectations() && !user.window().isWindowModified());
    }

    void warnsBeforeWritingEntitiesThatAreCutShort() {
        const Sandbox home;
        home.writeYard(yardMap, QByteArray(settingsEntity) + "{\n\"classname\" \"light\"\n\"ori");
        User user(home);
        user.open(yardMap);
        user.expectMessage("cut short", "Cancel");
        user.choose("Write entities into map");
        QVERIFY(user.metExpectations());
    }

    void exportsSpritesWithoutReplacingTheModsOwn() {
        const Sandbox home;
        home.write("yard/liblist.gam", "game \"Yard\"\n");
        home.write("yard/SPRITES/Hi_Rain.spr", "theirs");
        User user(home);
        user.open(yardMap);
        user.expectMessage("already has Hi_Rain.spr", "Keep them");
        user.choose("Export sprites");
        QVERIFY(user.metExpectations());
        QCOMPARE(home.read("yard/SPRITES/Hi_Rain.spr"), "theirs");
        QVERIFY(home.read("yard/SPRITES/snowflake.spr").startsWith("IDSP"));
        WAIT_UNTIL(!user.workspace.sprites()->ring.where.empty());
    }

    void listsAndExportsOnlyTheSpritesOfAnotherSystem() {
        const Sandbox home;
        home.write("cstrike/liblist.gam", "game \"Counter-Strike\"\n");
        home.writeYard("cstrike/maps/de_yard.bsp", "{\n\"classname\" \"env_rain\"\n}\n");
        User user(home);
        user.open("cstrike/maps/de_yard.bsp");
        user.settle();
        user.showPanel("files");
        const auto& files = user.find<QTreeWidget>("Files");
        QVERIFY(files.findItems("Weather sprites in use", Qt::MatchExactly).at(0)->childCount() > 0);
        QVERIFY(files.findItems("sprites/hi_rain.spr", Qt::MatchRecursive).isEmpty());

        user.choose("Export sprites");
        user.waitForLoad();
        user.choose("Export sprites");
        QVERIFY(user.window().statusBar()->currentMessage().startsWith("The game has all the sprites"));
        QVERIFY(user.metExpectations());
    }
};

QTEST_MAIN(SaveActionsTest)
#include "SaveActionsTest.moc"
