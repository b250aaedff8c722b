#include "weather/analysis/Fit.h"
#include "tests/support/MapRows.h"
#include "tests/support/OpenSpace.h"
#include "tests/support/TestPaths.h"
#include "tests/weather/Assertions.h"
#include "tests/weather/SurveyedMaps.h"
#include "weather/analysis/Gauge.h"
#include "weather/model/Presets.h"
#include "weather/systems/buzer/Simulation.h"

#include <QTest>

#include <set>

using namespace squall;
using namespace squall::test;
using namespace squall::weather;

namespace {

const char* const court = "checks/court.bsp";
const char* const yard = "yard/maps/yard.bsp";
const char* const quakeYard = "formats/quake/maps/yard29.bsp";
const char* const quake2Yard = "formats/quake2/maps/yard38.bsp";

/// How many drips the simulation shows in the open air to a player at `origin`.
std::ptrdiff_t outdoorDrips(const Survey& survey, const Weather& weather, glm::vec3 origin) {
    Simulation simulation(survey.map(), defaultProfile());
    simulation.setPlayerOrigin(origin);
    simulation.setWeather(weather);
    simulation.runUntilSteady();
    const auto isOutdoors = [&](const Drip& drip) {
        const std::optional<std::size_t> cell = survey.grid().indexAt(drip.position);
        return cell && std::ranges::any_of(survey.floors().in(*cell), [&](const Floor& floor) {
                   return floor.isOutdoors && floor.z <= drip.position.z && drip.position.z <= floor.birthLimit;
               });
    };
    return std::ranges::count_if(simulation.drips(), isOutdoors);
}

/// Level ground from x -1024 to 1024. The sky is at 768 up to x 256 and at `lowSky` up to x 768; the rest has a roof.
Survey groundUnderTwoSkies(float lowSky, float roof) {
    constexpr bsp::Child solid = ~0;
    constexpr bsp::Child empty = ~1;
    constexpr bsp::Child sky = ~2;
    const bsp::Box bounds{{-1024, -256, 0}, {1024, 256, 768}};
    auto map = std::make_shared<bsp::Map>(openSpace());
    map->entityText =
        bsp::parseEntities(R"({"classname" "worldspawn"} {"classname" "info_player_start" "origin" "0 0 36"})");
    map->models[0].bounds = bounds;
    map->leaves.push_back({.contents = bsp::Contents::Sky, .bounds = bounds});
    const glm::vec3 x(1, 0, 0);
    const glm::vec3 z(0, 0, 1);
    map->nodes = {{{z, 0}, {1, solid}, bounds},        {{x, 768}, {2, 3}, bounds},
                  {{z, roof}, {solid, empty}, bounds}, {{x, 256}, {4, 6}, bounds},
                  {{z, lowSky}, {5, empty}, bounds},   {{z, lowSky + 16}, {solid, sky}, bounds},
                  {{z, 768}, {7, empty}, bounds},      {{z, 784}, {solid, sky}, bounds}};
    return Survey(map);
}

} // namespace

class FitTest : public QObject {
    Q_OBJECT

private slots:
    void choosesTheLowestHeightThatServes() {
        // Rain starts 256 above the yard's floor, but in the court just above the hall's ceiling at 400.
        for (const char* map : {yard, quakeYard, quake2Yard}) {
            QCOMPARE(rainingHeight(surveyOf(map)), 256.0F);
        }
        QCOMPARE(rainingHeight(surveyOf(court)), 408.0F);
    }

    void keepsEveryPresetWithinEveryProfile() {
        for (const Profile& profile : allProfiles()) {
            for (const Preset& preset : allPresets()) {
                CheckInput input = surveyedFixture("court");
                input.profile = profile;
                const Fit fit = fitWeather(*input.survey, preset.weather, profile);
                const Weather weather = fit.weather.value();
                QCOMPARE(weather.mode, preset.weather.mode);
                QVERIFY(weather.drips > preset.weather.drips / 2 && weather.drips <= preset.weather.drips);
                // wrong-landing may remain: the fit keeps the preset's wind, and no height mends the absolute trace.
                const std::string complaints = complaintsAbout(withWeather(input, weather));
                QVERIFY2(complaints.empty() || complaints == "wrong-landing", complaints.c_str());
                QCOMPARE(fit.message.str().find("wrong-landing") != std::string::npos, !complaints.empty());
            }
        }
    }

    void thinsWhatAsksTooMuch() {
        const Weather blizzard{.drips = 20000, .distance = 3000, .mode = 1};
        const Fit fit = fitWeather(surveyOf(court), blizzard, defaultProfile());
        QVERIFY(fit.weather->distance <= 1000);
        const RunResult run = simulate(surveyOf(court), *fit.weather, {0, 0, 36});
        QVERIFY(!run.overflow);
        QVERIFY(run.drips > 1600);
    }

    void rainsUnderAGratingOrGlassButOnTopOfARoof() {
        const auto shaftUnder = [](bsp::RenderMode mode) {
            auto map = std::make_shared<bsp::Map>(surveyOf("checks/shaft.bsp").map());
            map->spawnStates.brushes.at(0).appearance.mode = mode;
            for (bsp::Texture& texture : map->textures) {
                texture.hasHoles = true;
            }
            return Survey(map);
        };
        const Survey grating = shaftUnder(bsp::RenderMode::Solid);
        QVERIFY(grating.openAir() == OpenAir::Walked);
        QCOMPARE(rainingHeight(grating), 256.0F);
        const Survey glass = shaftUnder(bsp::RenderMode::Texture);
        QCOMPARE(rainingHeight(glass), 256.0F);
        QVERIFY(fitWeather(glass, defaultPreset().weather, defaultProfile()).message.str().find("skylights") !=
                std::string::npos);
        const Survey roof = shaftUnder(bsp::RenderMode::Normal);
        QVERIFY(rainingHeight(roof) > 656);
        QVERIFY(fitWeather(roof, defaultPreset().weather, defaultProfile()).message.str().find("will not see") !=
                std::string::npos);
    }

    void saysSoWithoutSky() {
        const Survey& cellar = surveyOf("checks/cellar.bsp");
        const Fit fit = fitWeather(cellar, defaultPreset().weather, defaultProfile());
        QVERIFY(!fit.weather);
        QVERIFY(fit.message.str().find("no open sky") != std::string::npos);
        QVERIFY(rainingHeight(cellar) > 100 && rainingHeight(cellar) < 192);
    }

    void saysWhySomeFloorStaysDry() {
        const auto message = [](float lowSky, float roof) {
            return QString::fromStdString(
                fitWeather(groundUnderTwoSkies(lowSky, roof), defaultPreset().weather, defaultProfile()).message.str());
        };
        // Any height under the low sky is also under the roof.
        VERIFY_CONTAINS(message(320, 400), "would rain indoors");
        // Rain from 256 above the ground starts over the low sky.
        VERIFY_CONTAINS(message(128, 128), "stays dry");
        const QString allWet = message(320, 128);
        VERIFY_CONTAINS(allWet, "wets 100%");
        QVERIFY(!allWet.contains("indoors") && !allWet.contains("stays dry"));
    }

    void saysWhySomeFloorStaysDryOnRealMaps() {
        SKIP_WITHOUT_SHARED_MAPS();
        const auto says = [](const char* map, const char* words) {
            const CheckInput input = surveyed(sharedPath("maps") / map);
            return fitWeather(*input.survey, defaultPreset().weather, input.profile).message.str().find(words) !=
                   std::string::npos;
        };
        QVERIFY(says("nzp/maps/Hangar.bsp", "would rain indoors"));
        QVERIFY(!says("wizardwars/maps/ww_rage.bsp", "indoors") && !says("wizardwars/maps/ww_rage.bsp", "stays dry"));
    }

    /// The shaft has no row: its only open air is the gap between its roof and the sky, which holds few drips.
    void makesItRain_data() {
        addMapRows({fixturePath(yard), fixturePath(quakeYard), fixturePath(quake2Yard), fixturePath(court),
                    fixturePath("checks/ponds.bsp"), fixturePath("checks/cellar.bsp"), demoPath()});
    }

    void makesItRain() {
        QFETCH(std::filesystem::path, path);
        const CheckInput input = surveyed(path);
        const Fit fit = fitWeather(*input.survey, defaultPreset().weather, input.profile);
        const std::set<std::string> skyless{"cellar",           "elevatordemo", "example",
                                            "example-halflife", "lq_nolcoz",    "mp_lobby"};
        QCOMPARE(fit.weather.has_value(), !skyless.contains(path.stem().string()));
        if (!fit.weather) {
            return;
        }
        const QString complaints = QString::fromStdString(complaintsAbout(withWeather(input, *fit.weather)));
        QVERIFY2(!complaints.contains("no-rain") && !complaints.contains("-limit"), qPrintable(complaints));

        QVERIFY(outdoorDrips(*input.survey, *fit.weather, fit.place) >= 30);

        const Gauge worst = *worstGauge(*input.survey, *fit.weather, input.profile);
        const RunResult run = simulate(*input.survey, *fit.weather, worst.place);
        QVERIFY(!run.overflow);
        QVERIFY(isWithinATenth(worst.drips, run.drips));
    }

    void makesItRainOnRealMaps_data() {
        SKIP_WITHOUT_SHARED_MAPS();
        addMapRows(sharedMaps());
    }

    void makesItRainOnRealMaps() { makesItRain(); }
};

QTEST_APPLESS_MAIN(FitTest)
#include "FitTest.moc"
