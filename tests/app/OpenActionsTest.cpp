#include "app/files/FileRecord.h"
#include "tests/app/User.h"
#include "tests/support/Systems.h"
#include "tests/support/TestPaths.h"

#include <QApplication>
#include <QDialog>
#include <QDragEnterEvent>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>
#include <QTextDocument>
#include <QTreeWidget>

#if __has_include(<sanitizer/allocator_interface.h>)
#include <sanitizer/allocator_interface.h>
#pragma weak __sanitizer_get_current_allocated_bytes
#endif
#include <malloc.h>

using namespace squall;
using namespace squall::test;

/// Opening maps in the window, following their files, and getting lost weather back.
class OpenActionsTest : public QObject {
    Q_OBJECT

    static std::size_t allocatedBytes() {
#if __has_include(<sanitizer/allocator_interface.h>)
        if (&__sanitizer_get_current_allocated_bytes != nullptr) {
            return __sanitizer_get_current_allocated_bytes();
        }
#endif
#ifdef Q_OS_WIN
        std::size_t bytes = 0;
        for (_HEAPINFO block{}; _heapwalk(&block) == _HEAPOK;) {
            bytes += block._useflag == _USEDENTRY ? block._size : 0;
        }
        return bytes;
#else
        return mallinfo2().uordblks + mallinfo2().hblkhd;
#endif
    }

    static std::size_t unsavedCopies(const Sandbox& home) {
        return app::readRecord(toPath(home.path(yardMap))).unsaved.size();
    }

    static bool hasEveryTexture(User& user) {
        return std::ranges::none_of(user.document().map().textures, &bsp::Texture::isPlaceholder);
    }

    static void chooseCodePage(User& user, const QString& name) {
        user.expect([&user, name](QDialog& dialog) {
            user.pick("Code page", name);
            dialog.reject();
        });
        user.choose("Settings…");
    }

    static void drop(User& user, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(user.view().renderWindow(), &enter);
        QDropEvent event({}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(user.view().renderWindow(), &event);
    }

private slots:
    void keepsTheOpenMapWhenAnotherIsRefused() {
        const Sandbox home;
        home.write(yardPcs, drizzle);
        home.write("cut.bsp", home.read(yardMap).left(5000));
        const char* markup = isWindows ? "&lt;text.bsp" : "<b>text.bsp";
        home.write(markup, "This is no map, though it is long enough to be taken for the start of one.");
        home.write("empty.bsp", {});
        User user(home);
        user.open(yardMap);
        user.type("Drips", "900\n");
        for (const char* name : {"cut.bsp", markup, "empty.bsp", "absent.bsp"}) {
            user.expectMessage(name, "OK");
            user.open(name);
            QVERIFY(user.metExpectations());
            QVERIFY(user.document().opened()->name() == "yard");
            QCOMPARE(user.document().weather().drips, 900);
        }
        user.expectMessage("no .bsp files", "OK");
        user.startOpening("yard/gfx");
        WAIT_UNTIL(user.metExpectations());
        QCOMPARE(user.document().weather().drips, 900);
    }

    void followsAPcsEditedOutside() {
        const Sandbox home;
        home.write(yardPcs, drizzle);
        User user(home);
        user.open(yardMap);
        home.write(yardPcs, "drips 42 distance 400 height 500");
        WAIT_UNTIL_EQUAL(user.document().weather().drips, 42);

        user.type("Drips", "900\n");
        home.write(yardPcs, "drips 7 distance 400 height 500");
        WAIT_UNTIL(user.shows("Your unsaved edits are kept"));
        QCOMPARE(user.document().weather().drips, 900);
        user.expectMessage("has changed on disk", "Cancel");
        user.press(Qt::Key_S);
        QVERIFY(user.metExpectations() && home.read(yardPcs).startsWith("drips 7 "));
        user.click("Take the one on disk");
        QVERIFY(user.document().weather().drips == 7 && !user.window().isWindowModified());
        QVERIFY(!user.document().hasConflict());
    }

    void offersBackWhatARecompileDropped() {
        const Sandbox home;
        home.writeYard(yardMap, QByteArray(settingsEntity) + stormEntity);
        {
            User user(home);
            user.open(yardMap);
            user.type("Drips", "900\n");
            user.choose("Write entities into map");
            user.workspace.view.jumpTo({{100, 50, 64}});
            home.writeYard(yardMap, {});
            WAIT_UNTIL(user.shows("a recompile drops it"));
            QVERIFY(user.workspace.view.camera().playerOrigin() == glm::vec3(100, 50, 36));
            QVERIFY(user.window().close());
        }
        // The map's source may also hold older weather.
        home.writeYard(yardMap, QByteArray(settingsEntity) + stormEntity);
        User later(home);
        later.open(yardMap);
        QVERIFY(later.workspace.view.camera().playerOrigin() == glm::vec3(100, 50, 36));
        later.click("Restore");
        QCOMPARE(later.document().weather().drips, 900);
        QVERIFY(later.document().selectedModifier()->name == "storm");
    }

    void offersBackEditsAfterACrash() {
        const Sandbox home;
        home.writeYard(yardMap,
                       QByteArray(settingsEntity) + QByteArray(stormEntity).replace("storm", "\xE3\xF0\xEE\xE7\xE0"));
        weather::RainEntities edited;
        {
            User user(home);
            user.open(yardMap);
            user.type("Wind Y", "-0.25\n");
            edited = user.document().rainEntities();
            WAIT_UNTIL_EQUAL(unsavedCopies(home), 1U);
        }
        {
            User undecided(home);
            undecided.open(yardMap);
            undecided.type("Drips", "1\n");
            WAIT_UNTIL_EQUAL(unsavedCopies(home), 2U);
            undecided.expectMessage("unsaved changes", "Don’t save");
            QVERIFY(undecided.window().close());
        }
        User user(home);
        user.open(yardMap);
        user.click("Restore");
        QVERIFY(app::isSameWeather(user.document().rainEntities(), edited));
        QVERIFY(user.reads("гроза") && user.window().isWindowModified());
        // The restored edits are now this window's, and are not kept twice.
        WAIT_UNTIL(app::isWindowOpen(app::readRecord(toPath(home.path(yardMap))).unsaved.at(0).window));
        QCOMPARE(unsavedCopies(home), 1U);
    }

    void keepsTheEditsOfTwoWindowsOnOneMap() {
        const Sandbox home;
        home.write(yardPcs, drizzle);
        {
            User first(home);
            first.open(yardMap);
            first.type("Drips", "111\n");
            WAIT_UNTIL_EQUAL(unsavedCopies(home), 1U);
            User second(home);
            second.open(yardMap);
            QVERIFY(second.reads("Another Squall window") && !second.reads("Squall closed"));
            second.type("Drips", "222\n");
            WAIT_UNTIL_EQUAL(unsavedCopies(home), 2U);
        }
        User later(home);
        later.open(yardMap);
        later.click("Discard");
        later.click("Restore");
        QCOMPARE(later.document().weather().drips, 111);
    }

    void dropsTheConflictNoticeOnceASaveSettlesIt() {
        const Sandbox home;
        home.write(yardPcs, drizzle);
        User user(home);
        user.open(yardMap);
        user.type("Drips", "900\n");
        home.write(yardPcs, "drips 7 distance 400 height 500");
        WAIT_UNTIL(user.shows("on disk has changed"));
        user.expectMessage("has changed on disk", "Replace");
        user.press(Qt::Key_S);
        QVERIFY(user.metExpectations() && home.read(yardPcs).contains("900"));
        QVERIFY(!user.reads("on disk has changed"));
    }

    void readsAndSavesThePcsThatTheGameFindsFirst() {
        const Sandbox home;
        home.writeYard("yard_downloads/maps/far.bsp", {});
        home.write("yard_downloads/maps/far.pcs", "drips 1");
        home.write("yard/maps/far.pcs", drizzle);
        User user(home);
        user.open("yard_downloads/maps/far.bsp");
        QCOMPARE(user.document().weather().drips, 300);
        user.type("Drips", "900\n");
        user.press(Qt::Key_S);
        QVERIFY(home.read("yard/maps/far.pcs").contains("900") && user.reads("where the game looks first"));
        QCOMPARE(home.read("yard_downloads/maps/far.pcs"), "drips 1");
    }

    void findsHalfLifesFilesThroughSteam() {
        const Sandbox home;
        home.write("lone/maps/lone.bsp", home.read("yard/maps/yard_wad.bsp"));
        home.write("games/steamapps/common/Half-Life/valve/yard.wad", home.read("yard/yard.wad"));
        home.write(".steam/steam/steamapps/libraryfolders.vdf",
                   QString(R"("libraryfolders" { "0" { "path" "%1" } })").arg(home.path("games")).toUtf8());
        User user(home);
        user.open("lone/maps/lone.bsp");
        QVERIFY(hasEveryTexture(user));
    }

    void offersTheLastMapAtALaterStart() {
        const Sandbox home;
        User(home).open(yardMap);
        User user(home);
        user.open({});
        user.window().actions().opening.welcome();
        user.click("Open yard.bsp");
        user.waitForLoad();
        QVERIFY(user.document().opened()->name() == "yard" && !user.reads("This is the demo"));
    }

    void asksOnceWhereHalfLifeIs() {
        const Sandbox home;
        home.write("elsewhere/far/maps/lone.bsp", home.read("yard/maps/yard_wad.bsp"));
        home.write("Half-Life/valve/yard.wad", home.read("yard/yard.wad"));
        User user(home);
        user.open(yardMap);
        QVERIFY(!user.reads("Where is Half-Life"));
        user.open("elsewhere/far/maps/lone.bsp");
        user.expectFileDialog("Half-Life");
        user.click("Choose the folder…");
        user.settle();
        QVERIFY(hasEveryTexture(user));
        user.workspace.preferences.change([](auto& values) { values.extraFolders.clear(); });
        user.open("elsewhere/far/maps/lone.bsp");
        QVERIFY(!user.reads("Where is Half-Life"));
    }

    void opensByDialogDropAndRecentFiles() {
        const Sandbox home;
        const QString foreign = "карты/développement/BOX.BSP";
        home.writeYard(foreign, {});
        home.write("карты/développement/box.PCS", drizzle);
        home.write("snow.pcs", "mode 1 drips 55 distance 100 height 300");
        User user(home);
        user.expectFileDialog(foreign);
        user.choose("Open…");
        user.waitForLoad();
        QVERIFY(user.window().windowTitle().startsWith("BOX."));
        user.type("Drips", "301\n");
        user.press(Qt::Key_S);
        QVERIFY(home.read("карты/développement/box.PCS").contains("301"));

        drop(user, home.path(yardMap));
        WAIT_UNTIL(user.document().opened()->name() == "yard");
        drop(user, home.path("snow.pcs"));
        WAIT_UNTIL_EQUAL(user.document().weather().drips, 55);
        user.press(Qt::Key_Z);

        for (QMenu* menu : user.window().findChildren<QMenu*>()) {
            emit menu->aboutToShow();
        }
        user.choose("BOX.BSP");
        user.waitForLoad();
        QCOMPARE(user.document().weather().drips, 301);
    }

    void takesNoDropDuringASave() {
        const Sandbox home;
        home.writeYard(yardMap, QByteArray(settingsEntity) + stormEntity);
        home.write("snow.pcs", "mode 1 drips 55 distance 100 height 300");
        User user(home);
        user.open(yardMap);
        user.type("Drips", "900\n");
        bool hasImported = false;
        connect(&user.document(), &app::Document::changed, this,
                [&] { hasImported = hasImported || user.document().weather().drips == 55; });
        user.expect([&](QDialog& question) {
            drop(user, home.path("snow.pcs"));
            QApplication::processEvents();
            static_cast<QMessageBox&>(question).defaultButton()->click();
        });
        user.press(Qt::Key_S);
        user.settle();
        QVERIFY(user.metExpectations() && !hasImported);
        QVERIFY(home.read(yardMap).contains("\"900\"") && !user.window().isWindowModified());
    }

    void findsMissingFilesInAnAddedFolder() {
        const Sandbox home;
        home.write("elsewhere/far/maps/lone.bsp", home.read("yard/maps/yard_wad.bsp"));
        User user(home);
        user.open("elsewhere/far/maps/lone.bsp");
        user.showPanel("files");
        const auto groupOfWad = [&] {
            return user.find<QTreeWidget>("Files").findItems("yard.wad", Qt::MatchRecursive).at(0)->parent()->text(0);
        };
        QVERIFY(groupOfWad().startsWith("Missing"));
        user.expectFileDialog("yard");
        user.click("Add folder…");
        user.waitForLoad();
        QVERIFY(groupOfWad().startsWith("Found"));
    }

    void showsTextFromAMapAsPlainText() {
        const Sandbox home;
        const QByteArray markup = "<h1>big</h1><img src=x>";
        home.writeYard(yardMap, settingsEntity + QByteArray(stormEntity).replace("storm", markup));
        User user(home);
        user.open(yardMap);
        user.showPanel("entities");
        user.workspace.view.change(
            [&](auto& switches) { switches.selectedEntity = user.document().map().entities().size() - 1; });
        user.settle();
        int labelsWithIt = 0;
        for (const QWidget* widget : user.window().findChildren<QWidget*>()) {
            QVERIFY(!widget->toolTip().contains("<h1>"));
            if (const auto* label = qobject_cast<const QLabel*>(widget);
                label != nullptr && label->text().contains("<h1>")) {
                QCOMPARE(label->textFormat(), Qt::PlainText);
                ++labelsWithIt;
            }
        }
        QVERIFY(labelsWithIt >= 2);
        QTextDocument tip;
        tip.setHtml(user.find<QTreeWidget>("Keys and values").findItems("targetname", {}).at(0)->toolTip(1));
        QCOMPARE(tip.toPlainText(), markup);
    }

    void doesNotGrowOverTwoHundredMaps() {
        const Sandbox home;
        home.write(yardPcs, drizzle);
        User user(home);
        user.window().resize(800, 500);
        const std::vector<std::filesystem::path> maps = {toPath(home.path(yardMap)), demoPath(),
                                                         fixturePath("formats/quake/maps/yard29.bsp"),
                                                         fixturePath("formats/quake2/maps/yard38.bsp")};
        const auto openMany = [&](std::size_t count) {
            for (std::size_t i = 0; i < count; ++i) {
                user.window().actions().opening.open(maps[i % maps.size()]);
                if (i % 3 == 1) {
                    // Gives the load a start. The test holds whenever the cancel comes.
                    QTest::qSleep(2);
                    user.workspace.loader.cancel();
                } else {
                    user.waitForLoad();
                }
            }
            user.open(yardMap);
            user.settle();
            // A still view keeps a copy of its picture from the second frame on.
            user.waitForFrame();
            user.waitForFrame();
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return static_cast<qint64>(allocatedBytes());
        };
        const qint64 warm = openMany(24);
        qint64 inUse = warm;
        // A leak shows in every round, unlike a buffer that the driver takes once.
        qint64 leastGrowth = warm;
        for (int round = 0; round < 4; ++round) {
            const qint64 before = std::exchange(inUse, openMany(50));
            leastGrowth = std::min(leastGrowth, inUse - before);
        }
        qInfo() << "Bytes in use:" << warm << "and then" << inUse - warm << "more; least in a round:" << leastGrowth;
        QVERIFY(warm > 1'000'000 && inUse - warm < 8'000'000 && leastGrowth < 100'000);
    }

    void saysNothingOfTheLastMapWhileTheNextIsChecked() {
        const Sandbox home;
        home.write("yard/maps/yard_wad.pcs", drizzle);
        User user(home);
        user.showPanel("problems");
        user.open(yardMap);
        QVERIFY(user.reads("no weather to check"));
        std::optional<bool> stillSaidIt;
        connect(&user.document(), &app::Document::changed, this,
                [&] { stillSaidIt = user.shows("no weather to check"); });
        user.open("yard/maps/yard_wad.bsp");
        QCOMPARE(stillSaidIt, false);
    }

    void takesAFolderThatIsAddedDuringALoad() {
        const Sandbox home;
        home.write("lone/maps/lone.bsp", home.read("yard/maps/yard_wad.bsp"));
        home.write("wads/mine/yard.wad", home.read("yard/yard.wad"));
        User user(home);
        user.startOpening("lone/maps/lone.bsp");
        user.workspace.preferences.change([&](auto& values) { values.extraFolders << home.path("wads/mine"); });
        user.settle();
        QVERIFY(hasEveryTexture(user));
    }

    void reloadsAfterARefusedMapCutIn() {
        const Sandbox home;
        home.write("broken.bsp", "no map");
        User user(home);
        user.open(yardMap);
        const QSignalBlocker unnoticed(user.workspace.watcher);
        home.writeYard(yardMap, QByteArray(settingsEntity) + stormEntity);
        user.workspace.reload();
        user.expectMessage("broken.bsp", "OK");
        user.startOpening("broken.bsp");
        user.settle();
        QVERIFY(user.metExpectations());
        QCOMPARE(user.document().rainEntities().modifiers.size(), 1U);
    }

    void loadsAMapOnceWhenItCutsInOnAReload() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        const QSignalSpy reloads(&user.workspace, &app::Workspace::reloaded);
        user.workspace.reload();
        user.startOpening("yard/maps/yard_wad.bsp");
        user.settle();
        QVERIFY(user.document().opened()->name() == "yard_wad");
        QCOMPARE(reloads.size(), 0);
    }

    void forgetsAFailedReloadOnceTheMapIsBack() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        QVERIFY(QFile::rename(home.path(yardMap), home.path("aside.bsp")));
        user.workspace.reload();
        QVERIFY(user.reads("could not be reloaded"));
        QVERIFY(QFile::rename(home.path("aside.bsp"), home.path(yardMap)));
        home.write(yardPcs, drizzle);
        WAIT_UNTIL(user.document().rainEntities().settings.has_value());
        QVERIFY(!user.reads("could not be reloaded"));
    }

    void showsTheCommandLinesCodePageUntilAnotherIsChosen() {
        const Sandbox home;
        home.writeYard(yardMap, settingsEntity + QByteArray(stormEntity).replace("storm", "M\xFCnchen"));
        User user(home);
        user.workspace.useCodePage(1252);
        user.open(yardMap);
        user.expect([&](QDialog& dialog) { dialog.reject(); });
        user.choose("Settings…");
        QVERIFY(user.reads("München"));
        QCOMPARE(user.workspace.preferences.values().codePage, 1251);
        chooseCodePage(user, "Cyrillic (cp1251)");
        QVERIFY(user.reads("Mьnchen"));
    }

    void readsNamesInTheChosenCodePage() {
        const Sandbox home;
        home.writeYard(yardMap, settingsEntity + QByteArray(stormEntity).replace("storm", "M\xFCnchen"));
        {
            User user(home);
            user.open(yardMap);
            QVERIFY(user.reads("Mьnchen"));
            chooseCodePage(user, "Western European (cp1252)");
            QVERIFY(user.reads("München") && !user.reads("Mьnchen"));
            QVERIFY(!user.window().isWindowModified());
        }
        User later(home);
        later.open(yardMap);
        QVERIFY(later.reads("München"));
    }
};

QTEST_MAIN(OpenActionsTest)
#include "OpenActionsTest.moc"
