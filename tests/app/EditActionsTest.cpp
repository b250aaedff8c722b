#include "app/ui/widgets/NumberBox.h"
#include "tests/app/User.h"
#include "tests/support/TestPaths.h"
#include "weather/pcs/Pcs.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTest>
#include <QUndoStack>

using namespace squall;
using namespace squall::test;

class EditActionsTest : public QObject {
    Q_OBJECT

    static void openWithStorm(const Sandbox& home, User& user) {
        home.writeYard(yardMap, QByteArray(settingsEntity) + stormEntity);
        user.open(yardMap);
    }

private slots:
    void doesTheMainJob() {
        const Sandbox home;
        home.write(yardPcs, "// mine\ndrips 0\ndistance 300\nheight 500\n");
        weather::Weather edited;
        {
            User user(home);
            user.open(yardMap);
            user.choose("Pause");
            const QImage dry = user.look();
            QVERIFY(!user.window().isWindowModified());

            user.dragSlider("Drips", 0.6);
            QVERIFY(user.document().weather().drips > 2000);
            QVERIFY(user.window().isWindowModified());
            const QImage wet = user.look();
            QVERIFY(differingPixels(dry, wet) > 2000);

            // The whole drag is one step.
            user.press(Qt::Key_Z);
            QCOMPARE(user.document().weather().drips, 0);
            QVERIFY(!user.window().isWindowModified());
            QCOMPARE(differingPixels(dry, user.look()), 0);
            user.press(Qt::Key_Y);
            user.dragSlider("Wind X", 0.7);
            user.type("Spread Y", "12,5\n");
            edited = user.document().weather();
            QVERIFY(edited.windX > 100);
            QCOMPARE(edited.randY, 12.5F);

            user.choose("Save .pcs");
            QVERIFY(!user.window().isWindowModified());
            user.expect([&](QDialog& dialog) {
                user.click("Make the current values the defaults");
                dialog.accept();
            });
            user.expectFileDialog("mine");
            user.press(Qt::Key_E);
            QVERIFY(user.metExpectations());
            QVERIFY(user.window().close());
        }
        QVERIFY(weather::readPcsAsGame(home.read(yardPcs).toStdString()) == edited);
        QVERIFY(home.read(yardPcs).startsWith("// mine"));
        QVERIFY(home.read("mine.fgd").contains("= rain_modify"));
        QVERIFY(home.read("mine.fgd").contains(": " + QByteArray::number(edited.drips)));

        User again(home);
        again.open(yardMap);
        QVERIFY(again.document().weather() == edited);
        QCOMPARE(again.find<app::NumberBox>("Spread Y").text(), "12.5");
        QCOMPARE(again.find<QSlider>("Drips").value(), edited.drips);
    }

    void drawsWithTheRendererThatItCanGet() {
        const Sandbox home;
        User user(home);
        user.open({});
        const bool lacksGl = qgetenv("QT_XCB_GL_INTEGRATION") == "none";
        QCOMPARE(user.view().isSoftware(), lacksGl);
        QCOMPARE(user.reads("The software renderer draws instead"), lacksGl);
        QVERIFY(user.workspace.playback.client().rain.drips().size() > 500);
    }

    void savesRainIntoADryMapInThreeActions() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        user.click("Add weather");
        WAIT_UNTIL(user.document().rainEntities().settings);
        user.choose("Write entities into map");
        QVERIFY(user.metExpectations());
        QVERIFY(!user.window().isWindowModified());
        const QJsonObject run = home.run("squall simulate yard/maps/yard.bsp --json").json();
        QCOMPARE(run["source"], "entities");
        QVERIFY(run["drips"].toDouble() > 100);
    }

    void takesAChangeIntoTheNextFrame() {
        const Sandbox home;
        User user(home);
        openWithStorm(home, user);
        std::optional<std::size_t> dripsInNextFrame;
        connect(&user.view(), &app::MapView::frameDrawn, this, [&] {
            dripsInNextFrame = dripsInNextFrame.value_or(user.workspace.playback.client().rain.drips().size());
        });
        user.find<QSlider>("Drips").setValue(0);
        WAIT_UNTIL(dripsInNextFrame);
        QCOMPARE(*dripsInNextFrame, 0U);
    }

    void refusesABadNumberAtTheField() {
        const Sandbox home;
        User user(home);
        openWithStorm(home, user);
        user.type("Drips", "1,500\n");
        QCOMPARE(user.document().weather().drips, 1505);
        QVERIFY(user.reads("1,500"));
        user.type("Wind X", "5000\n");
        QVERIFY(user.reads("the player gets -3192"));
        user.expectMessage("-3192", "Cancel");
        const QByteArray before = home.read(yardMap);
        user.choose("Write entities into map");
        QVERIFY(user.metExpectations());
        QCOMPARE(home.read(yardMap), before);
    }

    void ignoresTheWheelUntilFocused() {
        const Sandbox home;
        User user(home);
        openWithStorm(home, user);
        auto& box = user.find<app::NumberBox>("Drips");
        const auto turnWheel = [&] {
            QWheelEvent wheel({5, 5}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&box, &wheel);
            return user.document().weather().drips;
        };
        QCOMPARE(turnWheel(), 1505);
        box.setFocus();
        QCOMPARE(turnWheel(), 1515);
    }

    void editsModifiersAndUndoesEverything() {
        const Sandbox home;
        User user(home);
        openWithStorm(home, user);
        const weather::RainEntities start = user.document().rainEntities();
        QVERIFY(user.reads("“storm” as triggered"));
        QVERIFY(user.reads("When: trigger_once"));

        user.chooseFrom("More for the modifier", "Duplicate modifier");
        user.type("Name", "ca\"lm\n");
        QVERIFY(user.reads("quot"));
        QVERIFY(user.document().selectedModifier()->name.starts_with("storm"));
        user.type("Name", "calm\n");
        QVERIFY(user.reads("No entity in the map fires this name"));
        user.press(Qt::Key_Z);
        QVERIFY(user.document().selectedModifier()->name.starts_with("storm"));
        user.press(Qt::Key_Y);
        user.click("Constant");
        auto& compass = *user.window().findChild<QWidget*>("compass");
        QTest::mouseClick(&compass, Qt::LeftButton, {}, {compass.width() / 2, 10});
        user.expect([&](QDialog& dialog) {
            dialog.findChild<QPlainTextEdit*>()->setPlainText(R"("angles" "0 90 0")");
            dialog.accept();
        });
        user.chooseFrom("More for the modifier", "Other keys…");
        const weather::Modifier calm = *user.document().selectedModifier();
        QVERIFY(calm.name == "calm" && calm.hasConstantFlag() && calm.drips == 1505);
        QVERIFY(calm.windY > 300 && std::abs(calm.windX) < 20);
        QVERIFY(calm.otherKeys == (std::vector<bsp::KeyValue>{{"angles", "0 90 0"}}));

        user.click("Add modifier");
        user.find<QListWidget>("Modifiers").setCurrentRow(0);
        user.chooseFrom("More for the modifier", "Delete modifier");
        user.click("Snow");
        user.pick("Mod", "XashXT");
        QCOMPARE(user.document().rainEntities().modifiers.size(), 2U);
        QCOMPARE(user.document().undoStack()->count(), 9);
        user.document().undoStack()->setIndex(0);
        QVERIFY(user.document().rainEntities() == start);
        QVERIFY(user.document().profile() == weather::defaultProfile());
        QVERIFY(!user.window().isWindowModified());
    }

    void keepsPresetsWithinTheLimitsAndRemembersOwnOnes() {
        const Sandbox home;
        {
            User user(home);
            openWithStorm(home, user);
            user.click("Blizzard");
            WAIT_UNTIL(user.document().weather().isSnow());
            QCOMPARE(user.document().weather().height, 500.0F);
            user.settle();
            QVERIFY(user.workspace.analysis.worstGauge()->wantedDrips <= 2000);
            QVERIFY(user.workspace.analysis.worstGauge()->wantedDrips > 1000);
            user.type("Wind Y", "77\n");
            user.type("Distance", "1500\n");
            user.expect([&](QDialog&) { user.type("Name", "Метель/2\n"); });
            user.chooseFrom("Your presets", "Keep as a preset…");
            user.pick("Mod", "Spirit 1.5–1.8");
        }
        User again(home);
        again.open(yardMap);
        QCOMPARE(again.find<QComboBox>("Mod").currentText(), "Spirit 1.5–1.8");
        again.chooseFrom("Your presets", "Метель/2");
        WAIT_UNTIL_EQUAL(again.document().weather().windY, 77.0F);
        QCOMPARE(again.document().weather().distance, 1500.0F);
    }

    void playsAFadeAndCarriesItIntoTheNextMap() {
        const Sandbox home;
        home.writeYard("yard/maps/YARD2.bsp", settingsEntity);
        User user(home);
        openWithStorm(home, user);
        app::Playback& playback = user.workspace.playback;
        user.choose("Trigger");
        QCOMPARE(playback.weather().drips, 0);
        playback.advance(2.5, {});
        QCOMPARE(playback.weather().drips, 334);
        // Pause before any event is handled, or the window's own frames would advance the fade.
        user.choose("Pause");

        const auto menus = user.window().findChildren<QMenu*>();
        QMenu* changes = *std::ranges::find(menus, "Follow level change", &QMenu::title);
        emit changes->aboutToShow();
        changes->actions().front()->trigger();
        user.waitForLoad();
        QVERIFY(user.document().opened()->name() == "YARD2");
        QCOMPARE(playback.weather().drips, 334);
        user.settle();
        QVERIFY(user.workspace.analysis.worstGauge()->wantedDrips > 500);
        user.choose("Pause");
        playback.advance(10, {});
        QCOMPARE(playback.weather().drips, 1505);
    }

    void ignoresNamedModifiersInDeathmatch() {
        const Sandbox home;
        User user(home);
        openWithStorm(home, user);
        user.choose("Deathmatch");
        QCOMPARE(user.workspace.playback.weather().drips, 0);
        user.settle();
        QCOMPARE(user.workspace.analysis.worstGauge()->wantedDrips, 0.0);
        user.choose("Trigger");
        QVERIFY(user.reads("would ignore this trigger"));

        user.choose("Guess");
        user.settle();
        QVERIFY(user.workspace.analysis.worstGauge()->wantedDrips > 500);
    }

    void takesOnlyTheLastOfTwoPresets() {
        const Sandbox home;
        User user(home);
        openWithStorm(home, user);
        user.click("Blizzard");
        user.click("Drizzle");
        user.settle();
        QVERIFY(!user.document().weather().isSnow());
        QCOMPARE(user.document().undoStack()->count(), 1);
    }

    void hasAControlForEveryField() {
        const Sandbox home;
        User user(home);
        openWithStorm(home, user);
        const app::Document& document = user.document();
        for (const weather::FieldInfo& info : weather::allFields()) {
            const auto value = [&] {
                return weather::valueOf(document.rainEntities(), document.selected(), info.field);
            };
            for (const weather::Choice& choice : info.choices) {
                user.click(toQString(choice.caption.label()));
                QCOMPARE(value(), choice.value);
            }
            if (info.choices.empty()) {
                user.type(toQString(info.label()), "77\n");
                QCOMPARE(value(), 77.0);
                QCOMPARE(user.find<QSlider>(toQString(info.label())).value(), 77);
            }
        }
    }

    void curesAProblemWithAFixThatUndoes() {
        const Sandbox home;
        home.write(yardPcs, "drips 800 distance 400 height 2000");
        User user(home);
        user.open(yardMap);
        user.settle();
        const weather::Finding finding = user.workspace.analysis.findings().at(0);
        QVERIFY(finding.problem == weather::Problem::NoRain);
        QVERIFY(user.reads("No weather falls") && user.reads(toQString(finding.message)));
        user.click(toQString(finding.fix->label));
        QVERIFY(!user.reads(toQString(finding.message)));
        WAIT_UNTIL(user.find<QLabel>("Budget").text().section(' ', 0, 0).toInt() > 100);
        user.press(Qt::Key_Z);
        QCOMPARE(user.document().weather().height, 2000.0F);
    }

    void remembersADismissalAndTheGameModeForTheMap() {
        const Sandbox home;
        home.write(yardPcs, drizzle);
        {
            User user(home);
            user.open(yardMap);
            QVERIFY(user.reads("part of the world"));
            user.click("Dismiss");
            QVERIFY(!user.reads("part of the world"));
            user.choose("Single player");
        }
        User later(home);
        later.open(yardMap);
        later.showPanel("problems");
        QVERIFY(!later.reads("part of the world"));
        QCOMPARE(later.workspace.playback.isDeathmatch(), false);
        later.click("Bring back the dismissed: 1");
        QVERIFY(later.reads("part of the world"));
    }

    void remembersAClassForTheWholeMod() {
        const Sandbox home;
        for (const char* map : {"mod/maps/a.bsp", "mod/maps/b.bsp", "other/maps/a.bsp"}) {
            home.write(map, home.read(pathText(fixturePath("checks/stage.bsp"))));
        }
        home.write("mod/maps/a.pcs", drizzle);
        const auto awning = [](User& user) { return user.document().map().spawnStates.brushes.at(3).contents; };
        {
            User user(home);
            user.open("mod/maps/a.bsp");
            user.showPanel("problems");
            QVERIFY(user.reads("stop drips: mod_awning"));
            user.expect([&](QDialog& dialog) {
                user.pick("mod_awning", "Passable");
                user.find<QListWidget>("Sky textures", &dialog)
                    .findItems("night", {})
                    .at(0)
                    ->setCheckState(Qt::Checked);
                dialog.accept();
            });
            user.click("Set the classes…");
            QVERIFY(user.metExpectations() && !user.reads("mod_awning"));
        }
        User later(home);
        later.open("mod/maps/b.bsp");
        QCOMPARE(awning(later), bsp::Contents::Empty);
        QVERIFY(later.document().map().overrides.skyTextures.contains("night"));
        later.open("other/maps/a.bsp");
        QCOMPARE(awning(later), bsp::Contents::Solid);
    }

    void setsTheRateByIntensity() {
        const Sandbox home;
        User user(home);
        openWithStorm(home, user);
        user.settle();
        user.type("Intensity", "75\n");
        user.settle();
        QVERIFY(std::abs(user.workspace.analysis.worstGauge()->wantedDrips - 1500) < 30);
        QCOMPARE(user.find<QSlider>("Intensity").value(), 75);
        user.press(Qt::Key_Z);
        QCOMPARE(user.document().weather().drips, 1505);
    }

    void addsAModifierThatFitsTheLimit() {
        const Sandbox home;
        home.write(yardPcs, "drips 100 distance 200 height 700 mode 1");
        User user(home);
        user.open(yardMap);
        user.click("Add modifier");
        // Snow that falls 700 units fills the limit of 2000 at a rate of 571.
        const int rate = user.document().selectedModifier()->drips;
        QVERIFY(rate > 400 && rate < 571);
    }

    void showsTheCoverageAndSavesIt() {
        const Sandbox home;
        User user(home);
        openWithStorm(home, user);
        user.settle();
        user.choose("Pause");
        QVERIFY(!user.reads("Sheltered"));
        user.click("Coverage");
        QVERIFY(user.reads("Sheltered"));
        user.expectFileDialog("wet.png");
        user.choose("Coverage picture…");
        const QImage picture(home.path("wet.png"));
        QVERIFY(picture.width() > 600);
        // The middle of the yard is wet, which is Okabe and Ito's blue.
        QCOMPARE(picture.pixelColor(250, 300), QColor(0, 114, 178));
    }

    void saysWhenAPresetChangesWhatModifiersShare() {
        const Sandbox home;
        User user(home);
        openWithStorm(home, user);
        user.click("Blizzard");
        QVERIFY(!user.reads("share these values"));
        QVERIFY(user.find<QAbstractButton>("Blizzard").isChecked());
        user.click("Add modifier");
        user.click("Drizzle");
        QVERIFY(user.reads("share these values") && user.reads("Mode Snow → Rain"));
        QVERIFY(!user.find<QAbstractButton>("Blizzard").isChecked());
    }

    void goesOutdoorsAfterAddingWeatherAndComesBack() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        const viewer::Camera indoors{{1152, 576, 64}};
        user.workspace.view.jumpTo(indoors);
        user.click("Add weather");
        user.settle();
        const glm::vec3 eye = user.workspace.view.camera().eye;
        QVERIFY(std::abs(eye.x) < 512 && std::abs(eye.y) < 512);
        user.click("Back");
        QVERIFY(user.workspace.view.camera() == indoors);
    }

    void returnsFromAFindingsPlace() {
        const Sandbox home;
        home.write(yardPcs, drizzle);
        User user(home);
        user.open(yardMap);
        const viewer::Camera before = user.workspace.view.camera();
        QVERIFY(user.reads("Nothing falls on world water"));
        user.click("Show");
        QVERIFY(user.workspace.view.camera() != before);
        user.press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(user.workspace.view.camera() == before && !user.workspace.navigator.canGoBack());
    }

    void undoesAClickOnASlidersGrooveInOneStep() {
        const Sandbox home;
        User user(home);
        openWithStorm(home, user);
        auto& slider = user.find<QSlider>("Drips");
        QTest::mousePress(&slider, Qt::LeftButton, {}, slider.rect().center());
        QVERIFY(std::abs(user.document().weather().drips - 5000) < 300);
        QTest::mouseMove(&slider, {slider.width(), 5});
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, {slider.width(), 5});
        QCOMPARE(user.document().weather().drips, 10000);
        QCOMPARE(user.document().undoStack()->count(), 1);
    }

    void suggestsTheModsFolderForTheFgd() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        QString suggested;
        user.expect([](QDialog& dialog) { dialog.accept(); });
        user.expect([&](QDialog& dialog) {
            suggested = static_cast<QFileDialog&>(dialog).selectedFiles().value(0);
            dialog.reject();
        });
        user.choose("Export FGD…");
        QCOMPARE(suggested, home.path("yard/rain.fgd"));
    }

    void saysWhoseSpriteIsDrawn() {
        const Sandbox home;
        User user(home);
        openWithStorm(home, user);
        const auto& snow = user.find<QAbstractButton>("Snow");
        QVERIFY(!snow.icon().isNull() && snow.toolTip().contains("The mod has no sprites/snowflake.spr"));
        user.expectFileDialog("yard");
        user.choose("Export sprites");
        user.settle();
        QVERIFY(snow.toolTip().contains("drawn with") && snow.toolTip().contains("snowflake.spr"));
    }

    void copiesEntitiesForTheEditor() {
        const Sandbox home;
        User user(home);
        openWithStorm(home, user);
        user.choose("Copy as map entities");
        const bsp::EntityText pasted = bsp::parseEntities(QApplication::clipboard()->text().toStdString());
        QCOMPARE(pasted.entities.size(), 2U);
        QVERIFY(pasted.entities[1].value("targetname") == "storm");
        user.type("Height", "3000\n");
        user.choose("Copy as map entities");
        QVERIFY(user.reads("leak"));
    }
};

QTEST_MAIN(EditActionsTest)
#include "EditActionsTest.moc"
