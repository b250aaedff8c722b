#include "app/files/MapFolders.h"
#include "app/text/QtText.h"
#include "tests/app/User.h"
#include "tests/support/EntityText.h"

#include <QDialog>
#include <QJsonArray>
#include <QListWidget>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>

using namespace squall;
using namespace squall::test;

namespace {

QByteArray exitTo(const QString& map) {
    return entityText({"trigger_changelevel model=*4 landmark=gate map=" + map});
}

/// Every yard has a level change to yard2. Rain comes on in "a", is carried through "b", and stops in "yard2".
void makeMod(const Sandbox& home) {
    QDir(home.path("yard/maps")).removeRecursively();
    home.writeYard("yard/maps/a.bsp", QByteArray(settingsEntity) + stormEntity + exitTo("B"));
    home.writeYard("yard/maps/b.BSP", settingsEntity);
    home.write("yard/maps/broken.bsp", "This is no map, although its name says so.");
    home.writeYard("yard/maps/yard2.bsp", "");
}

QListWidget& openMod(User& user, const QString& folder = "yard") {
    user.startOpening(folder);
    User::waitUntil([&] { return user.document().hasMap() && user.workspace.mod.unreadCount() == 0; }, "the mod");
    user.settle();
    return user.find<QListWidget>("Maps");
}

} // namespace

class ModTest : public QObject {
    Q_OBJECT

private slots:
    void listsTheMapsAndWhereRainIsCarried() {
        const Sandbox home;
        makeMod(home);
        User user(home);
        const QListWidget& list = openMod(user);
        QCOMPARE(list.count(), 4);
        QVERIFY(list.item(0)->text().startsWith("a\nRain, 1 triggered modifier\n"));
        QVERIFY(list.item(0)->text().contains("→ B: carried"));
        QVERIFY(list.item(1)->text().contains("→ yard2: cut off"));
        QVERIFY(list.item(2)->toolTip().contains("broken.bsp"));
        QVERIFY(list.item(3)->text().startsWith("yard2\nNo weather"));
        const QImage thumbnail = user.workspace.mod.maps().back().thumbnail;
        QVERIFY(thumbnail.pixel(96, 5) != thumbnail.pixel(96, 115));

        home.write("yard/maps/yard2.pcs", drizzle);
        user.click("Look again");
        WAIT_UNTIL(list.item(1)->text().contains("→ yard2: replaced"));
    }

    void opensTheFirstMapThatIsWhole() {
        const Sandbox home;
        makeMod(home);
        home.write("yard/maps/a.bsp", "This is no map either.");
        User user(home);
        openMod(user);
        QVERIFY(user.metExpectations() && user.document().opened()->name() == "b");
    }

    void appliesAPresetOnlyAfterItsPreview() {
        const Sandbox home;
        makeMod(home);
        const QByteArray triggered = home.read("yard/maps/a.bsp");
        User user(home);
        auto& maps = openMod(user);
        QCOMPARE(user.find<QPushButton>("Apply a preset…").text(), "Select maps for a preset");
        maps.selectAll();
        QStringList writes;
        bool hasWrittenEarly = true;
        user.expect([&](QDialog& dialog) {
            user.pick("Preset", "Light snow");
            const auto& table = user.find<QTreeWidget>("What will be written", &dialog);
            User::waitUntil([&] { return table.topLevelItem(3)->text(1) != "…"; }, "the preview");
            for (int row = 0; row < 4; ++row) {
                writes << table.topLevelItem(row)->text(1);
            }
            hasWrittenEarly = home.has("yard/maps/yard2.pcs");
            dialog.accept();
        });
        user.click("Apply a preset…");
        QCOMPARE(writes, (QStringList{"Nothing", "b.BSP", "Nothing", "yard2.pcs"}));
        QVERIFY(!hasWrittenEarly);
        WAIT_UNTIL(user.shows("Saved the weather of 2 maps"));
        QVERIFY(user.shows("disconnect"));
        for (const char* map : {"b.BSP", "yard2.bsp"}) {
            QCOMPARE(home.run(QString("squall pcs --json yard/maps/") + map).json()["weather"].toObject().value("mode"),
                     1);
        }
        QCOMPARE(home.read("yard/maps/a.bsp"), triggered);
    }

    void givesNoAdviceOnXashForCounterStrike() {
        const Sandbox home;
        home.writeYard("cstrike/maps/de_a.bsp", {});
        home.writeYard("cstrike/maps/de_b.bsp", {});
        User user(home);
        openMod(user, "cstrike").item(1)->setSelected(true);
        user.expect([&](QDialog& dialog) {
            const auto& table = user.find<QTreeWidget>("What will be written", &dialog);
            User::waitUntil([&] { return table.topLevelItem(0)->text(1) != "…"; }, "the preview");
            dialog.accept();
        });
        user.click("Apply a preset…");
        WAIT_UNTIL(user.shows("The old de_b.bsp is kept as"));
        QVERIFY(!user.shows("disconnect"));
    }

    void checksEachMapOfAFolderAsItWouldAlone() {
        const Sandbox home;
        makeMod(home);
        const Output all = home.run("squall check yard --json");
        QCOMPARE(all.status, 2);
        QVERIFY(all.err.contains("broken.bsp"));
        const QJsonArray maps = all.json()["maps"].toArray();
        QCOMPARE(maps.size(), 4);
        for (const auto entry : maps) {
            const QJsonObject map = entry.toObject();
            const Output alone = home.run("squall check --json " + map["map"].toString());
            QCOMPARE(map["findings"].toArray(), alone.json()["findings"].toArray());
            QCOMPARE(map.contains("error"), alone.status == 2);
        }
        QCOMPARE(home.run("squall check yard/maps/yard2.bsp yard/maps/yard2.bsp").status, 0);
        QCOMPARE(home.run("squall check yard/maps/yard2.bsp yard/maps/a.bsp --set height=5000").status, 1);
        QVERIFY(home.run("squall check yard/gfx").err.contains("no .bsp files"));
    }

    void linksTheNearestSourceUnlessAnEditorExportsIt() {
        const Sandbox home;
        const auto folderOfSource = [&] {
            return pathText(app::linkedSource(toPath(home.path(yardMap))).parent_path().filename());
        };
        QCOMPARE(folderOfSource(), "maps");
        home.move("yard/maps/yard.map", "yard/MapSrc/Yard.MAP");
        QCOMPARE(folderOfSource(), "MapSrc");
        home.write("yard/maps/src/yard.map", {});
        QCOMPARE(folderOfSource(), "src");
        home.write("yard/maps/src/yard.jmf", {});
        QCOMPARE(folderOfSource(), "");
    }

    void embedsIntoASourceAndLeavesABrokenOne() {
        const Sandbox home;
        const QByteArray source = "\xEF\xBB\xBF" + home.read("yard/maps/yard.map");
        home.write("a.map", source);
        home.write(yardPcs, drizzle);
        QCOMPARE(home.run("squall embed yard/maps/yard.bsp -o a.map").status, 0);
        QVERIFY(home.read("a.map").startsWith(source) && home.read("a.map").contains("rain_modify"));
        QCOMPARE(home.run("squall embed yard/maps/yard.bsp -o a.map --remove").status, 0);
        QCOMPARE(home.read("a.map"), source);

        home.write("cut.map", source.left(2000));
        const Output cut = home.run("squall embed yard/maps/yard.bsp -o cut.map");
        QVERIFY(cut.status == 2 && cut.err.contains("cut.map: Line "));
        QCOMPARE(home.read("cut.map"), source.left(2000));
        home.writeZeros("big.map", 200 << 20);
        QVERIFY(home.run("squall embed -o big.map").err.contains("128"));
        QVERIFY(home.run("squall embed yard/maps/yard.bsp --from a.map -o b.bsp").err.contains("no weather"));
    }

    void takesAMappersOwnWiringFromAnotherFile() {
        const Sandbox home;
        home.writeYard("old.bsp",
                       settingsEntity + QByteArray(stormEntity) + entityText({"trigger_auto target=storm delay=7"}));
        home.run("squall embed old.bsp -o old.ent");
        for (const QString from : {"old.bsp", "old.ent"}) {
            QCOMPARE(home.run("squall embed yard/maps/yard.bsp -o new.bsp --from " + from).status, 0);
            const QJsonArray fired = home.run("squall simulate new.bsp --play --json").json()["fired"].toArray();
            QCOMPARE(fired.size(), 1);
            QCOMPARE(qRound(fired[0].toObject().value("time").toDouble()), 7);
        }
    }
};

QTEST_MAIN(ModTest)
#include "ModTest.moc"
