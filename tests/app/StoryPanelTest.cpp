#include "app/ui/panels/story/StoryView.h"
#include "tests/app/User.h"
#include "tests/support/EntityText.h"
#include "tests/support/Systems.h"

#include <QApplication>
#include <QClipboard>
#include <QJsonArray>
#include <QMenu>
#include <QTest>
#include <QUndoStack>

using namespace squall;
using namespace squall::test;

namespace {

const char* const yardSource = "yard/maps/yard.map";

/// What `simulate --play` fires in the first minute, with the player in the yard's trigger.
QStringList firedIn(const Sandbox& home, const QString& map) {
    QStringList fired;
    for (const auto event :
         home.run("squall simulate --play --at 464,0,36 --seconds 60 --json " + map).json()["fired"].toArray()) {
        fired << QString("%1@%2")
                     .arg(event.toObject().value("name").toString())
                     .arg(qRound(event.toObject().value("time").toDouble()));
    }
    return fired;
}

app::StoryView& timelineOf(const User& user) {
    return static_cast<app::StoryView&>(user.find("Timeline"));
}

void drag(const User& user, QPointF from, double toX, Qt::KeyboardModifiers modifiers = {}) {
    QWindow* window = user.window().windowHandle();
    const auto at = [&](double x) {
        return timelineOf(user).viewport()->mapTo(&user.window(), QPointF(x, from.y()).toPoint());
    };
    QTest::mousePress(window, Qt::LeftButton, modifiers, at(from.x()));
    QTest::mouseMove(window, at((from.x() + toX) / 2));
    QTest::mouseMove(window, at(toX));
    QTest::mouseRelease(window, Qt::LeftButton, modifiers, at(toX));
}

void addClip(const User& user, const QString& what) {
    user.chooseFrom("Add clip", what);
    user.settle();
}

/// Opens the yard, and has its start fire a drizzle.
void beginStory(User& user) {
    user.open(yardMap);
    user.click("Story");
    addClip(user, "Drizzle");
}

const weather::Firing& selectedClip(const User& user) {
    return *user.window().actions().story.selection().firing;
}

} // namespace

class StoryPanelTest : public QObject {
    Q_OBJECT

private slots:
    /// A choice from a menu counts as two actions.
    void tellsAStoryInTwelveActions() {
        const Sandbox home;
        const QByteArray source = home.read(yardSource);
        weather::Story story;
        {
            User user(home);
            user.open(yardMap);
            user.click("Story");                             // 1
            addClip(user, "Drizzle");                        // 2, 3
            user.type("At", "10\n");                         // 4
            addClip(user, "Storm");                          // 5, 6
            user.chooseFrom("Fired by…", "trigger_once *3"); // 7, 8
            addClip(user, "Clear");                          // 9, 10
            QVERIFY(user.reads("Saves to yard.bsp and yard.map"));
            user.expectMessage("and into its source", "Write entities");
            user.press(Qt::Key_S); // 11, 12
            QVERIFY(user.metExpectations() && !user.document().isModified());
            QVERIFY(user.reads("Saved yard.bsp and yard.map.") && user.reads("disconnect"));
            story = user.document().rainEntities().story;
        }
        User again(home);
        again.open(yardMap);
        again.settle();
        QVERIFY(story.clipCount() == 3 && again.document().rainEntities().story == story);
        QVERIFY(std::ranges::none_of(again.workspace.analysis.findings(), [](const auto& finding) {
            return finding.modifier && finding.id() != "late-start";
        }));
        // The yard's trigger already fires the name "storm". The clear comes 10 s after the storm's 5 s fade.
        const QStringList expected{"storm2@0", "drizzle@10", "clear@15"};
        QCOMPARE(firedIn(home, yardMap), expected);

        QCOMPARE(home.read("yard/maps/yard.map.bak"), source);
        QCOMPARE(home.run("squall embed yard/maps/yard.bsp.bak --from yard/maps/yard.map -o new.bsp").status, 0);
        QCOMPARE(firedIn(home, "new.bsp"), expected);
        again.expectMessage("from yard.bsp and yard.map", "Remove");
        again.choose("Remove entities from map");
        QCOMPARE(home.read(yardSource), source);
    }

    void dragsStretchesCopiesAndDeletesAClip() {
        const Sandbox home;
        User user(home);
        beginStory(user);
        app::StoryView& view = timelineOf(user);
        const auto grasp = [&view] { return QPointF(view.selectedBox().left() + 3, view.selectedBox().center().y()); };
        const weather::RainEntities before = user.document().rainEntities();

        drag(user, grasp(), view.xOf(20) + 3);
        QCOMPARE(selectedClip(user).time, 20.0F);
        drag(user, {view.xOf(25) - 1, grasp().y()}, view.xOf(32) - 1);
        QCOMPARE(user.document().selectedModifier()->fadeTime, 12.0F);
        QCOMPARE(user.document().undoStack()->count(), 3);

        drag(user, grasp(), view.xOf(2) + 3, Qt::ControlModifier);
        QCOMPARE(user.document().rainEntities().story.clipCount(), 2U);
        QCOMPARE(selectedClip(user).time, 2.0F);
        user.press(Qt::Key_Delete, {});
        QVERIFY(user.document().rainEntities().story.tracks.at(0).clips ==
                (std::vector<weather::Clip>{{"drizzle", 20}}));

        user.document().undoStack()->setIndex(1);
        QVERIFY(user.document().rainEntities() == before);
    }

    void scrubsAndLoops() {
        const Sandbox home;
        User user(home);
        beginStory(user);
        user.type("At", "10\n");
        app::Playback& playback = user.workspace.playback;
        const int full = user.document().weather().drips;
        const auto rateAt = [&](double seconds) {
            drag(user, {timelineOf(user).xOf(30), 6}, timelineOf(user).xOf(seconds));
            playback.advance(5, {});
            return playback.weather().drips;
        };
        QCOMPARE(rateAt(5), 0);
        QCOMPARE(playback.client().rain.weather().drips, 0);
        QCOMPARE(rateAt(40), full);
        QVERIFY(rateAt(13) > 0 && playback.weather().drips < full);

        user.click("Loop");
        user.click("Play the row");
        playback.advance(100, {});
        QVERIFY(playback.rehearsedSeconds() < 1 && !playback.rehearsal()->isHeld);
        user.click("Stop");
        QCOMPARE(playback.weather().drips, full);
    }

    void picksTheTriggerInTheViewAndPlaysItUnsaved() {
        const Sandbox home;
        User user(home);
        beginStory(user);
        user.workspace.view.jumpTo({{300, 0, 64}, 0, 0});
        user.chooseFrom("Fired by…", "Click it in the view");
        user.settle();
        user.waitForFrame();
        QTest::mouseClick(user.view().renderWindow(), Qt::LeftButton, {}, user.view().rect().center());
        QCOMPARE(user.document().rainEntities().story.tracks.at(0).cue.value().className, "trigger_once");
        QVERIFY(!user.workspace.view.switches().showsTriggers);

        app::Playback& playback = user.workspace.playback;
        playback.play();
        playback.advance(20, {300, 0, 36});
        QCOMPARE(playback.weather().drips, 0);
        playback.advance(20, {464, 0, 36});
        QCOMPARE(playback.weather().drips, user.document().weather().drips);
    }

    void offersToWireAModifierThatNothingFires() {
        const Sandbox home;
        home.writeYard(yardMap,
                       settingsEntity + entityText({"rain_modify targetname=lost origin=0,0,9 m_iDripsPerSecond=500"}));
        User user(home);
        user.open(yardMap);
        QVERIFY(user.reads("Let the map's start or a trigger fire it"));
        user.click("Fired by…");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        menu->actions().front()->trigger();
        menu->close();
        QVERIFY(!user.reads("Let the map's start or a trigger fire it"));

        user.type("Name", "found\n");
        QCOMPARE(user.document().rainEntities().story.tracks.at(0).clips.at(0).target, "found");
        user.choose("Delete modifier");
        QVERIFY(user.document().rainEntities().story.isEmpty());
    }

    void keepsConstantWeatherAsTheStorysStart() {
        const Sandbox home;
        home.write(yardPcs, drizzle);
        User user(home);
        user.open(yardMap);
        user.click("Story");
        addClip(user, "Storm");
        QVERIFY(user.document().rainEntities().story.tracks.at(0).clips ==
                (std::vector<weather::Clip>{{"rain", 0}, {"storm2", 10}}));
        QCOMPARE(user.document().weather().distance, 400.0F);
        QVERIFY(user.reads("Constant weather would override the story"));
    }

    void leavesADoubtfulSourceWhole_data() {
        QTest::addColumn<QByteArray>("added");
        QTest::addColumn<bool>("isBeforeOpening");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut short") << QByteArray("{\n") << true << "Line LAST: the file is cut short";
        QTest::newRow("changed") << QByteArray("// note\n") << false << "has changed on disk";
        QTest::newRow("other weather") << QByteArray(settingsEntity) << true << "has other weather";
    }
    void leavesADoubtfulSourceWhole() {
        QFETCH(QByteArray, added);
        QFETCH(bool, isBeforeOpening);
        QFETCH(QString, cause);
        const Sandbox home;
        const QByteArray source = home.read(yardSource) + added;
        home.write(isBeforeOpening ? yardSource : "spare", source);
        User user(home);
        beginStory(user);
        home.write(isBeforeOpening ? "spare" : yardSource, source);
        user.expectMessage("Save writes them", "Write entities");
        user.expectMessage(cause.replace("LAST", QString::number(source.count('\n'))), "Write only the map");
        user.press(Qt::Key_S);
        QVERIFY(user.metExpectations() && !user.document().isModified());
        QCOMPARE(home.read(yardSource), source);
        QVERIFY(user.reads("The next compile will drop this weather"));
    }

    void offersToLinkASourceThatWasNotFound() {
        const Sandbox home;
        home.move(yardSource, "elsewhere.map");
        User user(home);
        beginStory(user);
        user.expectMessage("Save writes them", "Write entities");
        user.press(Qt::Key_S);
        user.expectFileDialog("elsewhere.map");
        user.expectMessage("and into its source", "Write entities");
        user.click("Link the source…");
        WAIT_UNTIL(user.metExpectations());
        QVERIFY(!user.reads("The next compile will drop this weather"));
        QVERIFY(home.read("elsewhere.map").contains("squall_start_clips"));
    }

    void opensASourcesCompiledMapAndRemembersTheLink() {
        const Sandbox home;
        home.move(yardSource, "yard/work/YARD.MAP");
        {
            User user(home);
            user.expectMessage("Open its compiled map", "Open yard.bsp");
            user.startOpening("yard/work/YARD.MAP");
            WAIT_UNTIL(user.document().hasMap());
            QVERIFY(user.metExpectations());
        }
        User again(home);
        again.open(yardMap);
        QCOMPARE(again.document().source(), toPath(home.path("yard/work/YARD.MAP")));
    }

    void givesAnEditorThatOverwritesItsMapACompileStep() {
        const Sandbox home;
        home.write("yard/maps/yard.jmf", "x");
        User user(home);
        beginStory(user);
        QVERIFY(user.document().source().empty());
        user.chooseFrom("Fired by…", "trigger_once *3");
        user.expectFileDialog("my $weather.map");
        user.choose("Export weather .map…");
        user.click("Copy the line");
        const QString line = QGuiApplication::clipboard()->text();
        home.write("step.bat", "squall" + line.mid(line.indexOf(" embed ")).toUtf8());
        QCOMPARE(home.run(isWindows ? "cmd /c step.bat" : "sh step.bat").status, 0);
        QCOMPARE(firedIn(home, yardMap), QStringList{"drizzle@0"});
        QVERIFY(!home.has("yard/maps/yard.bsp.bak"));
    }
};

QTEST_MAIN(StoryPanelTest)
#include "StoryPanelTest.moc"
