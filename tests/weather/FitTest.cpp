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

float heightFor(const Survey& survey) {
    return rainingHeight(survey, defaultProfile());
}

/// The share of the drip limit that the simulation uses at the worst place.
double spentShare(const Survey& survey, const Weather& weather) {
    return simulate(survey, weather, worstGauge(survey, weather, defaultProfile())->place).drips / 2000;
}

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

/// Level ground from x -1024 to 1024. Counted from it, the sky is at 768 up to x 256 and at `lowSky` up to x 768; the
/// rest has a roof.
Survey groundUnderTwoSkies(float lowSky, float roof, float ground = 0) {
    constexpr bsp::Child solid = ~0;
    constexpr bsp::Child empty = ~1;
    constexpr bsp::Child sky = ~2;
    const bsp::Box bounds{{-1024, -256, ground}, {1024, 256, ground + 768}};
    auto map = std::make_shared<bsp::Map>(openSpace());
    map->entityText =
        bsp::parseEntities(fmt::format(R"({{}} {{"classname" "info_player_start" "origin" "0 0 {}"}})", ground + 36));
    map->models[0].bounds = bounds;
    map->leaves.push_back({.contents = bsp::Contents::Sky, .bounds = bounds});
    const glm::vec3 x(1, 0, 0);
    const glm::vec3 z(0, 0, 1);
    map->nodes = {{{z, 0}, {1, solid}, bounds},        {{x, 768}, {2, 3}, bounds},
                  {{z, roof}, {solid, empty}, bounds}, {{x, 256}, {4, 6}, bounds},
                  {{z, lowSky}, {5, empty}, bounds},   {{z, lowSky + 16}, {solid, sky}, bounds},
                  {{z, 768}, {7, empty}, bounds},      {{z, 784}, {solid, sky}, bounds}};
    for (bsp::Node& node : map->nodes) {
        node.plane.distance += node.plane.normal.z * ground;
    }
    return Survey(map);
}

} // namespace

class FitTest : public QObject {
    Q_OBJECT

private slots:
    void choosesTheLowestHeightThatServes() {
        // Rain starts 256 above the yard's floor, but in the court just above the hall's ceiling at 400.
        for (const char* map : {yard, quakeYard, quake2Yard}) {
            QCOMPARE(heightFor(surveyOf(map)), 256.0F);
        }
        QCOMPARE(heightFor(surveyOf(court)), 408.0F);
    }

    void keepsEveryPresetWithinEveryProfile() {
        for (const Profile& profile : allProfiles()) {
            for (const Preset& preset : allPresets().first(profile.hasBuzerCode() ? allPresets().size() : 0)) {
                CheckInput input = surveyedFixture("court");
                input.profile = profile;
                const Fit fit = fitWeather(*input.survey, preset, profile);
                const Weather weather = fit.weather.value();
                QCOMPARE(weather.mode, preset.weather.mode);
                QVERIFY(weather.windX >= preset.weather.windX / 4);
                // Neither a height nor a calm mends the absolute trace.
                const std::string complaints = complaintsAbout(withWeather(input, weather));
                QVERIFY2(complaints.empty() || (profile.id == "spirit" && complaints == "wrong-landing"),
                         complaints.c_str());
                QCOMPARE(fit.message.str().find("wrong-landing") != std::string::npos, !complaints.empty());
            }
        }
    }

    void aStormSpendsMostOfTheLimitAndADrizzleLittle() {
        for (const char* map : {court, yard}) {
            const auto spent = [map](const char* preset) {
                const Survey& survey = surveyOf(map);
                return spentShare(survey, *fitWeather(survey, *findPreset(preset), defaultProfile()).weather);
            };
            QVERIFY(spent("storm") > 0.8 && spent("blizzard") > 0.8);
            QVERIFY(spent("shower") > 1.5 * spent("drizzle") && spent("drizzle") > 0.1);
        }
    }

    void spendsTheIntensityThatIsAsked() {
        for (const double intensity : {0.1, 0.5, 0.8}) {
            const Fit fit = fitWeather(surveyOf(court), *findPreset("drizzle"), defaultProfile(), {intensity});
            QVERIFY(std::abs(spentShare(surveyOf(court), *fit.weather) - intensity) < 0.03);
        }
    }

    void calmsAWindThatWouldMisplaceTheSnowAndSaysSo() {
        const CheckInput input = surveyedFixture("ponds");
        const Preset gale{.weather = {.drips = 100, .distance = 600, .windX = 500, .mode = 1}};
        const Fit kept = fitWeather(*input.survey, gale, input.profile, {.height = 500, .keepsWind = true});
        QCOMPARE(kept.weather->windX, 500.0F);
        VERIFY_CONTAINS(bytesOf(kept.message), "wrong-landing");
        const Fit calmed = fitWeather(*input.survey, gale, input.profile, {.height = 500});
        QVERIFY(calmed.weather->windX >= 50 &&
                findingsOf(withWeather(input, *calmed.weather), "wrong-landing").empty());
        VERIFY_CONTAINS(bytesOf(calmed.message), "instead of 500");
    }

    void keepsTheDistanceAtAHeightWhereNothingIsBorn() {
        const Fit fit = fitWeather(surveyOf(court), defaultPreset(), defaultProfile(), {.height = 2000});
        QCOMPARE(fit.weather->distance, defaultPreset().weather.distance);
    }

    void neverLeavesLessThanAFifthOfTheWind() {
        const Preset gale{.weather = {.drips = 100, .distance = 600, .windX = 4000, .mode = 1}};
        QVERIFY(fitWeather(surveyOf("checks/ponds.bsp"), gale, defaultProfile(), {.height = 500}).weather->windX >=
                800);
    }

    void saysThatItFallsIndoors() {
        // Only a height under the low sky, and so under the roof, reaches most of this ground.
        const Fit fit =
            fitWeather(groundUnderTwoSkies(320, 400), *findPreset("blizzard"), defaultProfile(), {.height = 300});
        VERIFY_CONTAINS(bytesOf(fit.message), "It snows indoors on 12% of the floor");
    }

    void reachesAHighMapOnlyWithLargeCoordinates() {
        const Survey high = groundUnderTwoSkies(320, 128, 5000);
        VERIFY_CONTAINS(bytesOf(fitWeather(high, defaultPreset(), defaultProfile()).message), "-4095 to 4095");
        QCOMPARE(fitWeather(high, defaultPreset(), *findProfile("primext")).weather.value().height, 5256.0F);
    }

    void takesAMissingCeilingOrANamedTextureForSky() {
        QCOMPARE(fitWeather(surveyOf("checks/stage.bsp"), defaultPreset(), defaultProfile()).weather.value().height,
                 256.0F);
        auto stage = std::make_shared<bsp::Map>(surveyOf("checks/stage.bsp").map());
        stage->sky.room.reset();
        QVERIFY(!Survey(stage).hasOpenSky());

        auto cellar = std::make_shared<bsp::Map>(surveyOf("checks/cellar.bsp").map());
        cellar->overrides.skyTextures = {"stone"};
        QVERIFY(Survey(cellar).openAir() == OpenAir::Walked);
    }

    void thinsWhatAsksTooMuch() {
        const Weather blizzard{.drips = 20000, .distance = 3000, .mode = 1};
        const Fit fit = fitWeather(surveyOf(court), {.weather = blizzard}, defaultProfile());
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
        QCOMPARE(heightFor(grating), 256.0F);
        const Survey glass = shaftUnder(bsp::RenderMode::Texture);
        QCOMPARE(heightFor(glass), 256.0F);
        QVERIFY(fitWeather(glass, defaultPreset(), defaultProfile()).message.str().find("skylights") !=
                std::string::npos);
        const Survey roof = shaftUnder(bsp::RenderMode::Normal);
        QVERIFY(heightFor(roof) > 656);
        QVERIFY(fitWeather(roof, defaultPreset(), defaultProfile()).message.str().find("will not see") !=
                std::string::npos);
    }

    void saysSoWithoutSky() {
        const Survey& cellar = surveyOf("checks/cellar.bsp");
        const Fit fit = fitWeather(cellar, defaultPreset(), defaultProfile());
        QVERIFY(!fit.weather);
        QVERIFY(fit.message.str().find("no open sky") != std::string::npos);
        QVERIFY(heightFor(cellar) > 100 && heightFor(cellar) < 192);
    }

    void saysWhySomeFloorStaysDry() {
        const auto message = [](float lowSky, float roof) {
            return QString::fromStdString(
                fitWeather(groundUnderTwoSkies(lowSky, roof), defaultPreset(), defaultProfile()).message.str());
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
            return fitWeather(*input.survey, defaultPreset(), input.profile).message.str().find(words) !=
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
        const Fit fit = fitWeather(*input.survey, defaultPreset(), input.profile);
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

    void takesNoNoticeOfTheWorldsBounds_data() { makesItRain_data(); }

    void takesNoNoticeOfTheWorldsBounds() {
        QFETCH(std::filesystem::path, path);
        const CheckInput input = surveyed(path);
        auto wide = std::make_shared<bsp::Map>(input.survey->map());
        wide->models[0].bounds = {glm::vec3(-131072), glm::vec3(131072)};
        const Survey survey(wide);
        QCOMPARE(survey.hasOpenSky(), input.survey->hasOpenSky());
        QCOMPARE(heightFor(survey), heightFor(*input.survey));
    }
};

QTEST_APPLESS_MAIN(FitTest)
#include "FitTest.moc"
