#include "weather/systems/buzer/Server.h"

#include "tests/weather/Assertions.h"
#include "weather/model/Presets.h"
#include "weather/systems/buzer/Client.h"
#include "weather/systems/buzer/Message.h"

using namespace squall::weather;

namespace {

Modifier modifier(std::string name, int drips, float fadeTime = 0, int spawnflags = 0) {
    Modifier made;
    made.name = std::move(name);
    made.drips = drips;
    made.fadeTime = fadeTime;
    made.spawnflags = spawnflags;
    return made;
}

Settings settings(float distance, float height) {
    Settings made;
    made.distance = distance;
    made.origin.z = height;
    return made;
}

RainEntities rainy(std::vector<Modifier> modifiers) {
    return {.settings = settings(1000, 500), .modifiers = std::move(modifiers)};
}

Server serverFor(const RainEntities& rainEntities, const ServerStart& start = {},
                 std::string_view profile = "standard") {
    return {rainEntities, *findProfile(profile), start};
}

int dripsAt(Server& server, double time) {
    server.advanceTo(time);
    return server.weather().drips;
}

constexpr Weather pcs{.drips = 40000, .distance = 5000, .windX = 0.1F, .height = 300};

} // namespace

class ServerTest : public QObject {
    Q_OBJECT

private slots:
    void theClientGetsAModifierOnlyWhereATriggerCanBringItOn() {
        const RainEntities named = rainy({modifier("drizzle", 100), modifier("storm", 40000)});
        const auto drips = [&](Source source, bool isDeathmatch, std::string_view profile = "standard") {
            return clientWeather(named, 1, source, *findProfile(profile), {.isDeathmatch = isDeathmatch}).drips;
        };
        QCOMPARE(drips(Source::Entities, false), 40000 - 65536);
        QCOMPARE(drips(Source::Entities, true), 0);
        QCOMPARE(drips(Source::Entities, true, "xashxt"), 100);
        QCOMPARE(drips(Source::Pcs, true), 40000);
        QCOMPARE(drips(Source::Override, false), 40000);
    }

    void withNoSettingsNoMessageIsSent() {
        Server server = serverFor({.modifiers = {modifier("", 100), modifier("storm", 200)}});
        QVERIFY(!server.trigger("storm"));
        QCOMPARE(server.weather(), Weather());
        QCOMPARE(server.source(), Source::None);
        QVERIFY(server.messages().empty());
    }

    void withNoSettingsThePcsAppliesUnroundedAndModifiersAreInert() {
        Server server = serverFor({.modifiers = {modifier("", 100), modifier("storm", 200)}}, {.pcs = pcs});
        server.trigger("storm");
        QCOMPARE(server.weather(), pcs);
        QCOMPARE(server.source(), Source::Pcs);
    }

    void settingsBeatThePcsEvenWhenDry() {
        const Server server = serverFor(rainy({}), {.pcs = pcs});
        QCOMPARE(server.weather(), (Weather{.distance = 1000, .height = 500}));
        QCOMPARE(server.source(), Source::Entities);
    }

    void anAllZeroMessageLetsThePcsApplyUntilTheNext() {
        Server server = serverFor({.settings = settings(0, 0), .modifiers = {modifier("storm", 200)}}, {.pcs = pcs});
        QCOMPARE(server.weather(), pcs);
        server.trigger("storm");
        QCOMPARE(server.weather(), Weather{.drips = 200});
        QCOMPARE(server.source(), Source::Entities);
    }

    void theFirstSettingsWin() {
        RainEntities rainEntities = rainy({});
        rainEntities.laterSettings = {settings(7, 8)};
        QCOMPARE(serverFor(rainEntities).weather().distance, 1000.0F);
    }

    void theFirstConstantWinsAtOnceAndDisablesTheRest() {
        Server server = serverFor(rainy({modifier("a", 1), modifier("b", 2, 30, constantFlag), modifier("", 3)}));
        QCOMPARE(server.weather().drips, 2);
        server.trigger("a");
        QCOMPARE(dripsAt(server, 5), 2);
        QCOMPARE(serverFor(rainy({modifier("a", 1), modifier("", 3)})).weather().drips, 3);
    }

    void aNamedModifierWaitsAndNeverToggles() {
        Server server = serverFor(rainy({modifier("storm", 200)}));
        QVERIFY(!server.trigger("Storm"));
        QCOMPARE(dripsAt(server, 5), 0);
        QVERIFY(server.trigger("storm") && server.trigger("storm"));
        QCOMPARE(server.weather().drips, 200);
        QCOMPARE(server.messages().size(), 2U);
        QCOMPARE(server.messages().back().time, 5.0);
    }

    void anOverrideIsNeitherRoundedNorWrapped() {
        QCOMPARE(Server(pcs).weather(), pcs);
        QCOMPARE(Server(pcs).source(), Source::Override);
    }

    void aFadeTakesTheGamesIntegerSteps() {
        for (const double start : {0.0, 0.37, 1234.56}) {
            RainEntities rainEntities = rainy({modifier("storm", 1505, 10)});
            rainEntities.modifiers[0].windX = 90;
            Server server = serverFor(rainEntities);
            server.advanceTo(start);
            server.trigger("storm");
            QCOMPARE(dripsAt(server, start + 0.99), 0);
            int second = 0;
            for (const int drips : {167, 334, 501, 668, 835, 1002, 1169, 1337, 1505, 1505}) {
                QCOMPARE(dripsAt(server, start + ++second), drips);
                QCOMPARE(server.weather().windX, 10.0F * static_cast<float>(std::min(second, 9)));
            }
            QVERIFY(!server.fadeEnd());
        }
    }

    void aSlowFadeStaysDryAndAShortOneJumps() {
        Server slow = serverFor(rainy({modifier("a", 20, 60)}));
        slow.trigger("a");
        QCOMPARE(dripsAt(slow, 39), 0);
        QCOMPARE(dripsAt(slow, 40), 1);
        Server quick = serverFor(rainy({modifier("a", 900, 0.5F)}));
        quick.trigger("a");
        QCOMPARE(dripsAt(quick, 0.4), 0);
        QCOMPARE(dripsAt(quick, 0.5), 900);
    }

    void aFadeOutlivesAnInstantChangeButNotANewFade() {
        Server server = serverFor(rainy({modifier("up", 900, 10), modifier("now", 50), modifier("down", 0, 3)}));
        server.trigger("up");
        QCOMPARE(dripsAt(server, 1), 100);
        server.trigger("now");
        QCOMPARE(server.weather().drips, 50);
        QCOMPARE(dripsAt(server, 2), 50 + 850 / 8);
        server.trigger("down");
        QCOMPARE(dripsAt(server, 3), 78);
        QCOMPARE(dripsAt(server, 20), 0);
    }

    void theMessageRoundsAndWraps() {
        const Weather sent{40000, 5000, 10.3F, -10.3F, 4096, 4095.9F, 65537, -4096};
        const Weather received{-25536, -3192, 10.25F, -10.25F, -4096, 4095.875F, 1, -4096};
        QCOMPARE(serverFor(rainEntitiesFrom(sent)).weather(), received);
        const auto wraps = [](Field field, double value) { return wouldWrap(defaultProfile(), field, value); };
        QVERIFY(wraps(Field::Drips, 32768) && !wraps(Field::Drips, 32767));
        QVERIFY(wraps(Field::Height, 4096) && !wraps(Field::Height, 4095.99) && !wraps(Field::Height, -4096));
        QVERIFY(!wraps(Field::FadeTime, 5000));
    }

    void largeCoordinatesTravelInWholeUnits() {
        const Weather sent{40000, 32767, 10.3F, -10.6F, 32768, -33000, 0, 5000};
        const Weather received{-25536, 32767, 10, -11, 0, -232, 0, 5000};
        for (const char* profile : {"paranoia2", "xashxt", "primext", "diffusion"}) {
            Server server = serverFor(rainEntitiesFrom(sent), {}, profile);
            server.advanceTo(1);
            QCOMPARE(server.weather(), received);
        }
    }

    void diffusionFiresItsConstantsOnceAndTakesTriggersInDeathmatch() {
        Server server =
            serverFor(rainy({modifier("", 100), modifier("storm", 200)}), {.isDeathmatch = true}, "diffusion");
        QCOMPARE(dripsAt(server, 0.19), 0);
        QCOMPARE(dripsAt(server, 0.2), 100);
        QVERIFY(server.trigger("storm"));
        QCOMPARE(dripsAt(server, 5), 200);
    }

    void inDeathmatchOnlyAConstantWorks() {
        const ServerStart deathmatch{.isDeathmatch = true};
        Server server = serverFor(rainy({modifier("storm", 200)}), deathmatch);
        QVERIFY(!server.trigger("storm"));
        QCOMPARE(server.weather().drips, 0);
        QCOMPARE(serverFor(rainy({modifier("", 100)}), deathmatch).weather().drips, 100);
        QCOMPARE(serverFor(rainy({modifier("storm", 200)}), deathmatch, "xashxt").weather().drips, 200);
        QCOMPARE(serverFor(rainy({modifier("storm", 200)}), {}, "xashxt").weather().drips, 0);
    }

    void deathmatchRemovesFlaggedEntities() {
        RainEntities rainEntities = rainy({modifier("", 100, 0, notInDeathmatchFlag), modifier("", 200)});
        rainEntities.settings->spawnflags = notInDeathmatchFlag;
        QCOMPARE(serverFor(rainEntities).weather().drips, 100);
        QCOMPARE(serverFor(rainEntities, {.pcs = pcs, .isDeathmatch = true}).weather(), pcs);
        rainEntities.laterSettings = {settings(7, 8)};
        QCOMPARE(serverFor(rainEntities, {.isDeathmatch = true}).weather(),
                 (Weather{.drips = 200, .distance = 7, .height = 8}));
    }

    void rainAndItsFadeCrossALevelChange() {
        Server first = serverFor(rainy({modifier("storm", 1505, 10)}));
        first.trigger("storm");
        first.advanceTo(3.5);
        const ServerStart start{.carried = first.carriedRain()};

        Server inheriting = serverFor({.settings = settings(7, 8)}, start);
        QCOMPARE(inheriting.weather(), (Weather{.drips = 501, .distance = 7, .height = 8}));
        QCOMPARE(dripsAt(inheriting, 0.5), 668);
        QCOMPARE(dripsAt(inheriting, 5.5), 1505);

        Server constant = serverFor(rainy({modifier("", 9)}), start);
        QCOMPARE(dripsAt(constant, 20), 9);

        const PlayerRain afterDryMap = serverFor({}, start).carriedRain();
        QVERIFY(afterDryMap.current == Weather() && !afterDryMap.fade);
    }

    void profilesDiffer() {
        QStringList rows;
        for (const Profile& p : allProfiles()) {
            if (!p.hasBuzerCode()) {
                QCOMPARE(Server(rainEntitiesFrom(pcs), p, {.pcs = pcs}).source(), Source::None);
                continue;
            }
            const bool readsPcs = Server({}, p, {.pcs = pcs}).source() == Source::Pcs;
            rows += QString::fromStdString(fmt::format("{} {} {} {} {} {}/{}", p.id, p.settingsClass, p.modifierClass,
                                                       p.trace == TraceKind::Absolute ? "absolute" : "relative",
                                                       readsPcs, p.maxDrips, p.maxRings));
        }
        QCOMPARE(rows, QStringList({"standard rain_settings rain_modify relative true 2000/3000",
                                    "spirit rain_settings rain_modify absolute true 2000/3000",
                                    "paranoia rain_settings rain_modify relative false 2000/2000",
                                    "paranoia2 rain_settings rain_modify relative false 40000/20000",
                                    "xashxt env_rain env_rainmodify relative true 40000/20000",
                                    "primext env_rain env_rainmodify relative true 40000/20000",
                                    "diffusion env_rain env_rainmodify relative true 40000/20000"}));
        QVERIFY(findProfile("XashXT") != nullptr && findProfile("quake") == nullptr);
    }

    void presetsAreFoundHoweverSpelled() {
        QVERIFY(findPreset("Light snow")->weather.isSnow());
        QCOMPARE(findPreset("light_snow"), findPreset("light-snow"));
        QVERIFY(findPreset("hail") == nullptr);
    }
};

QTEST_APPLESS_MAIN(ServerTest)
#include "ServerTest.moc"
