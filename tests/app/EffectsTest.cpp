#include "tests/app/User.h"
#include "tests/support/EntityText.h"
#include "tests/support/Pictures.h"

#include <QTest>

using namespace squall;
using namespace squall::test;

namespace {

constexpr const char* strikeMap = "cstrike/maps/de_yard.bsp";

weather::Fog fogIn(User& user) {
    return user.workspace.playback.client().fog;
}

void saveEntities(User& user) {
    user.expectMessage("writes them into", "Write entities");
    user.press(Qt::Key_S);
}

} // namespace

/// Fog and the weather of the other systems, in the window and on the command line.
class EffectsTest : public QObject {
    Q_OBJECT

private slots:
    void addsFogToACounterStrikeMapAndFindsItAgain() {
        const Sandbox home;
        home.writeYard(strikeMap, {});
        {
            User user(home);
            user.open(strikeMap);
            QVERIFY(user.reads("re-creation"));
            user.click("Add fog");
            user.type("Colour", "200, 40, 40\n");
            const float density = fogIn(user).density;
            const QImage thin = user.look();
            user.dragSlider("Density", 0.9);
            const QImage thick = user.look();
            QVERIFY(differingPixels(thin, thick, 8) > thin.width() * thin.height() / 4);
            user.press(Qt::Key_Z);
            QCOMPARE(fogIn(user).density, density);
            user.type("Density", "0.004\n");
            // exp(-(0.004 z)²) is 0.05 at z = 433.
            QVERIFY(user.reads("sees 430 u far"));
            saveEntities(user);
            QVERIFY(user.metExpectations() && !user.window().isWindowModified());
        }
        QVERIFY(!home.has("cstrike/maps/de_yard.pcs"));
        User user(home);
        user.open(strikeMap);
        QCOMPARE(fogIn(user).density, 0.004F);
        QVERIFY(fogIn(user).colour == glm::vec3(200, 40, 40) / 255.0F);
        const QImage fogged = user.look();
        user.click("Show the fog");
        QVERIFY(differingPixels(fogged, user.look(), 8) > fogged.width() * fogged.height() / 4);
        QVERIFY(!user.window().isWindowModified());
    }

    void addWeatherGivesCounterStrikeItsOwnRain() {
        const Sandbox home;
        home.writeYard(strikeMap, {});
        const QByteArray original = home.read(strikeMap);
        User user(home);
        user.open(strikeMap);
        user.click("Add weather");
        user.click("Snow");
        user.click("×2");
        QCOMPARE(user.workspace.playback.client().particles.emitters().at(0).attempts, 1024);
        saveEntities(user);
        QVERIFY(home.read(strikeMap).contains("env_snow") && !home.read(strikeMap).contains("env_rain"));
        QVERIFY(!home.has("cstrike/maps/de_yard.pcs"));
        QVERIFY(user.reads("The old de_yard.bsp is kept as") && !user.reads("Xash"));
        user.click("None");
        user.press(Qt::Key_S);
        QCOMPARE(home.read(strikeMap), original);
    }

    void featurefulFoldsItsKeysAndHasSeveralEntities() {
        const Sandbox home;
        home.write("yard/features/featureful_server.cfg", "//");
        User user(home);
        user.open(yardMap);
        user.click("Storm");
        QVERIFY(!user.reads("Speed from"));
        user.click("Drops");
        user.type("Speed from", "700\n");
        user.click("Add rain or snow");
        user.click("Snow");
        user.type("Intensity", "33\n");
        user.pick("Which weather", "1. Rain");
        user.type("Period", "0.25\n");
        user.settle();
        QVERIFY(user.workspace.analysis.coverage()->share(weather::CoverageKind::Wet) > 0.3);
        user.expectMessage("into yard.bsp and into its source", "Write entities");
        user.press(Qt::Key_S);
        for (const char* file : {yardMap, "yard/maps/yard.map"}) {
            QCOMPARE(captures(R"re("(?:intensity|update_period|raindrop_min_speed)" "(.*?)")re",
                              QString::fromLatin1(home.read(file))),
                     (QStringList{"260", "0.25", "700", "33"}));
        }
        QVERIFY(user.metExpectations() && !user.window().isWindowModified());
    }

    void fogGoesIntoTheMapAndLeavesTheRainInItsPcs() {
        const Sandbox home;
        home.write(yardPcs, drizzle);
        User user(home);
        user.open(yardMap);
        user.click("Add fog");
        user.type("Drips", "333\n");
        saveEntities(user);
        QVERIFY(home.read(yardPcs).contains("333") && home.read("yard/maps/yard.map").contains("env_fog"));
        QVERIFY(home.read(yardMap).contains("env_fog") && !home.read(yardMap).contains("rain_settings"));
        QVERIFY(user.metExpectations() && !user.window().isWindowModified());
    }

    void theStoryFiresFog() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        user.showPanel(app::storyPanelId);
        user.chooseFrom("Add clip", "Fog on or off");
        user.type("At", "3\n");
        saveEntities(user);
        const auto isFoggyAfter = [&](const QString& seconds) {
            return home.run("squall simulate yard/maps/yard.bsp --play --json --seconds " + seconds)
                .json()
                .contains("fog");
        };
        QVERIFY(!isFoggyAfter("2") && isFoggyAfter("5"));
        user.workspace.playback.rehearse({}, 2, true);
        QVERIFY(!fogIn(user).isOn());
        user.workspace.playback.rehearse({}, 5, true);
        QVERIFY(fogIn(user).isOn());
    }

    void rainThatIsNotSavedDoesNotFollowToAGameWithoutIt() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        user.click("Add weather");
        WAIT_UNTIL(user.window().isWindowModified());
        user.pick("Mod", "Counter-Strike");
        QVERIFY(user.document().rainEntities().isEmpty());
        user.press(Qt::Key_Z);
        QVERIFY(user.document().rainEntities().settings && user.reads("Whole map"));
    }

    void theReleasedCommandsStillMeanBuzersSystem() {
        const Sandbox home;
        home.writeYard(strikeMap, entityText({"env_rain origin=0,0,64", "env_fog density=0.001 origin=0,0,64"}));
        const auto jsonOf = [&](const QString& command, const QString& map) {
            return home.run("squall " + command + " --json " + map).json();
        };
        for (const char* command : {"fit", "pcs --set drips=500 --set distance=300", "simulate --set mode=snow"}) {
            const QJsonObject json = jsonOf(command, strikeMap);
            QVERIFY2(json["weather"].toObject()["drips"].toInt() > 0, command);
            QCOMPARE(json["weather"], jsonOf(command, yardMap)["weather"]);
        }
        QCOMPARE(home.run(QString("squall embed --remove -o same.bsp ") + strikeMap).status, 0);
        QCOMPARE(home.read("same.bsp"), home.read(strikeMap));

        const QJsonObject own = jsonOf("simulate", strikeMap);
        QCOMPARE(own["system"].toString(), "cstrike");
        QVERIFY(own["particles"].toObject()["drops"].toDouble() > 100);
        QVERIFY(jsonOf("simulate --profile cstrike --set mode=snow", strikeMap)["particles"]
                    .toObject()["flakes"]
                    .toDouble() > 100);
        home.write("cstrike/maps/de_yard.pcs", drizzle);
        QCOMPARE(jsonOf("simulate", strikeMap)["weather"].toObject()["drips"].toInt(), 300);
    }

    void setWritesAndRemovesTheOtherSystems() {
        const Sandbox home;
        const QString map = QString(" yard/maps/yard.bsp --profile featureful ");
        QCOMPARE(
            home.run("squall embed" + map + "-o a.bsp --set distance=250 --set mode=snow --set 'fog.rendercolor=1 2 3'")
                .status,
            0);
        for (const char* part : {"env_snow", R"("distance" "250")", R"("rendercolor" "1 2 3")"}) {
            QVERIFY2(home.read("a.bsp").contains(part), part);
        }
        QCOMPARE(home.run("squall simulate a.bsp --json").json()["system"].toString(), "featureful");
        QCOMPARE(home.run("squall embed a.bsp --profile featureful --remove -o b.bsp").status, 0);
        QVERIFY(!home.read("b.bsp").contains("env_snow") && home.read("b.bsp").contains("env_fog"));

        QCOMPARE(home.run("squall fit" + map + "--preset blizzard -o w.map").status, 0);
        QCOMPARE(home.run("squall embed yard/maps/yard.bsp --from w.map -o c.bsp").status, 0);
        QVERIFY(home.read("c.bsp").contains("snowflake_life"));
        for (const QString& refused :
             {"pcs" + map, "simulate" + map + "--set drips=5", QString("simulate --set intensity=5")}) {
            QCOMPARE(home.run("squall " + refused).status, 2);
        }
    }

    void aFileReplacesOnlyThePartsThatItHas() {
        const Sandbox home;
        home.writeYard("rain.bsp", QByteArray(settingsEntity) + stormEntity);
        home.writeYard("fog.bsp", entityText({"env_fog enddist=300 origin=0,0,64"}));
        for (const char* command :
             {"squall embed rain.bsp --from fog.bsp -o both.bsp", "squall embed fog.bsp --from rain.bsp -o both.bsp"}) {
            QCOMPARE(home.run(command).status, 0);
            QVERIFY2(home.read("both.bsp").contains("env_fog") && home.read("both.bsp").contains("rain_modify"),
                     command);
        }
        QCOMPARE(home.run("squall embed both.bsp --set fog=none -o both.bsp").status, 0);
        QVERIFY(!home.read("both.bsp").contains("env_fog") && home.read("both.bsp").contains("rain_modify"));
    }

    void weatherThatOnlyTheSourceHasIsKeptOrNamed() {
        const Sandbox home;
        const QByteArray source =
            home.read("yard/maps/yard.map") + settingsEntity + entityText({"env_fog targetname=mine enddist=300"});
        home.write("a.map", source);
        QVERIFY(home.run("squall embed yard/maps/yard.bsp --profile featureful --set intensity=5 -o a.map")
                    .err.count("replaces") == 0);
        QVERIFY(home.read("a.map").startsWith(source.trimmed()) && home.read("a.map").contains("env_rain"));
        QVERIFY(
            home.run("squall embed yard/maps/yard.bsp --set enddist=900 -o a.map").err.contains("this replaces it"));
        QVERIFY(home.read("a.map").contains("rain_settings") && home.read("a.map").contains("env_rain"));
    }

    void noWeatherLeavesOutTheFog() {
        const Sandbox home;
        home.writeYard("yard/maps/foggy.bsp", entityText({"env_fog enddist=300"}));
        for (const QString options :
             {"yard.bsp -o dry.png", "foggy.bsp -o fog.png", "foggy.bsp --no-weather -o off.png"}) {
            QCOMPARE(home.run("squall render --renderer soft --size 160x90 yard/maps/" + options).status, 0);
        }
        QCOMPARE(home.read("off.png"), home.read("dry.png"));
        QVERIFY(home.read("fog.png") != home.read("dry.png"));
    }
};

QTEST_MAIN(EffectsTest)
#include "EffectsTest.moc"
