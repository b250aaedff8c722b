#include "bsp/game/BrushClasses.h"
#include "bsp/game/Player.h"
#include "tests/support/TestPaths.h"
#include "tests/weather/FindingCases.h"
#include "tests/weather/SurveyedMaps.h"
#include "weather/analysis/Coverage.h"
#include "weather/analysis/WorstCase.h"
#include "weather/host/Run.h"
#include "weather/systems/buzer/Client.h"

#include <QTest>

using namespace squall;
using namespace squall::test;
using namespace squall::weather;

namespace {

/// Does what the program does when the fix's button is pressed.
CheckInput afterFix(CheckInput input, const Finding& finding) {
    const Fix& fix = finding.fix.value();
    if (const RainEntities* const rainEntities = std::get_if<RainEntities>(&fix.change)) {
        input.rainEntities = *rainEntities;
        input.source = input.source == Source::None ? Source::Entities : input.source;
        return input;
    }
    switch (std::get<FixAction>(fix.change)) {
    case FixAction::RewritePcs:
        input.pcs = PcsFile{readPcs(writePcs(input.pcs->reading->weather), "court.pcs")};
        break;
    case FixAction::ExportSprites:
        input.files =
            modWith({{"sprites/hi_rain.spr", "x"}, {"sprites/snowflake.spr", "x"}, {"sprites/waterring.spr", "x"}});
        break;
    case FixAction::WriteEntities:
        input.source = Source::Entities;
        break;
    case FixAction::WireModifier:
        input.rainEntities.story.tracks.push_back({.clips = {{input.rainEntities.modifiers[*finding.modifier].name}}});
        break;
    case FixAction::SetClasses: {
        auto map = std::make_shared<bsp::Map>(input.survey->map());
        for (const bsp::BrushClass& brushClass : bsp::brushClassesOf(*map)) {
            map->overrides.classes[brushClass.name] = bsp::Treatment::Solid;
        }
        input.survey = std::make_shared<const Survey>(map);
        break;
    }
    }
    return input;
}

RunResult runAt(const CheckInput& input, glm::vec3 origin) {
    const Server server(weatherOf(input.rainEntities, firstShownModifier(input.rainEntities)));
    return runWeather(input.survey->map(), input.profile, server, {.playerOrigin = origin, .seconds = 30});
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

    const std::vector<FindingCase> cases_ = findingCases();

private slots:
    void findsTheFaultAndNotTheNearMiss_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t i = 0; i < cases_.size(); ++i) {
            QTest::newRow((std::string(cases_[i].id) + ": " + std::string(cases_[i].fault)).c_str()) << i;
        }
    }

    void findsTheFaultAndNotTheNearMiss() {
        QFETCH(std::size_t, index);
        const FindingCase& tried = cases_[index];
        const std::vector<Finding> falseAlarms = findingsOf(tried.make(false), tried.id);
        QVERIFY2(falseAlarms.empty(), falseAlarms.empty() ? "" : falseAlarms.front().message.str().c_str());

        const CheckInput input = tried.make(true);
        const std::vector<Finding> findings = findingsOf(input, tried.id);
        QCOMPARE(findings.size(), 1U);
        const Finding& finding = findings.front();
        QVERIFY2(finding.message.str().find(tried.says) != std::string::npos, finding.message.str().c_str());
        if (finding.viewpoint) {
            QVERIFY(!bsp::stopsTrace(bsp::contentsAt(input.survey->map(), finding.viewpoint->origin)));
        }
        QCOMPARE(finding.fix.has_value(), tried.cure == Cure::ByFix);
        if (finding.fix) {
            QVERIFY(findingsOf(afterFix(input, finding), tried.id).empty());
        }
    }

    void everyIdHasACaseAndAnEntryInTheManual() {
        const std::string manual = readFile(sourcePath("docs/findings.md"), 1 << 20);
        for (std::size_t i = 0; i < problemCount; ++i) {
            const std::string id(idOf(static_cast<Problem>(i)));
            QVERIFY2(std::ranges::count(cases_, id, &FindingCase::id) > 0, id.c_str());
            QVERIFY2(manual.find("| `" + id + "` |") != std::string::npos, id.c_str());
        }
    }

    void listsErrorsThenWarningsThenNotes() {
        const std::vector<Finding> findings = *check(withEntities(
            surveyedFixture("court"), R"({"classname" "env_snow"} {"classname" "rain_settings" "origin" "0 0 900"}
                                         {"classname" "rain_modify" "m_iDripsPerSecond" "800"})"));
        QStringList listed;
        for (const Finding& finding : findings) {
            listed << QString::fromStdString(std::string(idOf(finding.severity())) + ' ' + std::string(finding.id()));
        }
        QCOMPARE(listed, QStringList({"error no-rain", "warning zero-distance", "note other-weather"}));
    }

    void soundWeatherHasNoFindings() {
        QVERIFY(check(surveyedFixture("court"))->empty());
        QVERIFY(check(withWeather(surveyedFixture("court"), {.drips = 800, .distance = 600, .height = 500}))->empty());
        QCOMPARE(complaintsAbout(surveyed(demoPath())).c_str(), "");
    }

    void draftsTheEditedModifiersLimitBeforeMeasuringTheOthers() {
        CheckInput input = withEntities(surveyedFixture("court"), R"(
            {"classname" "rain_settings" "origin" "0 0 500" "m_flDistance" "300"}
            {"classname" "rain_modify" "targetname" "a" "m_iDripsPerSecond" "6000" "m_flWindX" "1"}
            {"classname" "rain_modify" "targetname" "b" "m_iDripsPerSecond" "7000" "m_flWindX" "2"})");
        const auto limitsIn = [](const std::vector<Finding>& findings) {
            QStringList messages;
            for (const Finding& finding : findings) {
                if (finding.problem == Problem::DripLimit) {
                    messages << QString::fromStdString(finding.message.str());
                }
            }
            return messages;
        };
        std::vector<std::vector<Finding>> drafts;
        const Drafting drafting{0, *check(input),
                                [&](std::vector<Finding> draft) { drafts.push_back(std::move(draft)); }};

        // A rate changes nothing that has to be measured.
        input.rainEntities.modifiers[0].drips = 8000;
        QVERIFY(check(input, {}, drafting) && drafts.empty());

        input.rainEntities.settings->origin.z = 480;
        const std::vector<Finding> finished = *check(input, {}, drafting);
        const QStringList before = limitsIn(drafting.older);
        const QStringList after = limitsIn(finished);
        QCOMPARE(after, limitsIn(*check(input)));
        QVERIFY(after.size() == 2 && before.size() == 2 && after[0] != before[0] && after[1] != before[1]);
        QCOMPARE(drafts.size(), 1U);
        QCOMPARE(limitsIn(drafts[0]), QStringList({after[0], before[1]}));
        QCOMPARE(drafts[0].size(), finished.size());

        // A modifier that has gone dry keeps no finding, and the ring sprite's check measures no other modifier.
        input.files = modWith({{"sprites/hi_rain.spr", "x"}});
        input.rainEntities.settings->origin.z = 470;
        input.rainEntities.modifiers.push_back(input.rainEntities.modifiers[1]);
        input.rainEntities.modifiers[1].drips = 0;
        const Weather last = weatherInForce(input.rainEntities, 2, input.source, input.profile);
        qsizetype drafted = 0;
        QVERIFY(check(input, {}, {0, finished, [&](const std::vector<Finding>& draft) {
                                      drafted = limitsIn(draft).size();
                                      QVERIFY(!input.survey->knownWorstCases().find(last, input.profile));
                                  }}));
        QCOMPARE(drafted, 1);
    }

    void theSimulationBearsOutTheDripLimitAndItsFix() {
        const CheckInput input =
            withWeather(surveyedFixture("court"), {.drips = 900, .distance = 600, .mode = 1, .height = 500});
        const Finding finding = findingsOf(input, "drip-limit").at(0);
        QVERIFY(runAt(input, finding.viewpoint->origin).overflow);
        const RunResult fixed = runAt(afterFix(input, finding), finding.viewpoint->origin);
        QVERIFY(!fixed.overflow);
        QVERIFY(fixed.drips > 1800);
    }

    void theSimulationBearsOutTheLeak() {
        const CheckInput input = withWeather(surveyedFixture("shaft"), {.drips = 800, .distance = 1000, .height = 700});
        const double lifeToTheRoof = (700 - 656) / 900.0;
        QVERIFY(std::abs(runAt(input, {0, 0, 36}).life - lifeToTheRoof) < 0.02);
        QVERIFY(runAt(input, findingsOf(input, "leaky-roof").at(0).viewpoint->origin).life > 0.7);
    }

    void theServerBearsOutTheSlowStart() {
        CheckInput input = withWeather(surveyedFixture("court"), {.drips = 20, .distance = 600, .height = 500});
        input.rainEntities.modifiers[0].name = "on";
        input.rainEntities.modifiers[0].fadeTime = 60;
        const auto firstWet = [&input](const RainEntities& rainEntities) {
            Server server(rainEntities, input.profile);
            server.trigger("on");
            server.advanceTo(60);
            return server.messages().at(1).time;
        };
        QCOMPARE(firstWet(input.rainEntities), 40.0);
        QCOMPARE(firstWet(std::get<RainEntities>(findingsOf(input, "slow-start").at(0).fix->change)), 1.0);
    }

    void knowsEachModsTargetSyntax_data() {
        QTest::addColumn<QString>("firedIn");
        const char* const all = "standard spirit paranoia xashxt";
        for (const char* target : {"+storm", "-storm", "storm(*locus)", "storm(here)"}) {
            QTest::newRow(target) << all;
        }
        QTest::newRow("<storm") << "standard xashxt";
        QTest::newRow("storm.0.5") << "standard xashxt";
        QTest::newRow(">storm") << "spirit xashxt";
        QTest::newRow("&storm") << "spirit";
        for (const char* target : {"!storm", "++storm", "storm(nowhere)", "storm.named", "storms"}) {
            QTest::newRow(target) << "";
        }
    }

    void knowsEachModsTargetSyntax() {
        CheckInput input = withEntities(surveyedFixture("shaft"),
                                        fmt::format(R"({{"classname" "rain_settings"}} {{"classname" "a" "target" "{}"}}
                {{"classname" "rain_modify" "targetname" "storm"}} {{"classname" "a" "targetname" "here"}}
                {{"classname" "a" "targetname" "storm.named"}})",
                                                    QTest::currentDataTag()));
        QStringList firedIn;
        for (const char* profile : {"standard", "spirit", "paranoia", "xashxt"}) {
            input.profile = *findProfile(profile);
            if (findingsOf(input, "never-triggered").empty()) {
                firedIn << profile;
            }
        }
        QTEST(firedIn.join(' '), "firedIn");
    }

    void givesTheShareOfIndoorRainThatCoverageGives() {
        for (const float height : {100, 150, 300}) {
            const Weather weather{.drips = 800, .distance = 600, .windX = 100, .height = height};
            const CheckInput input = withWeather(surveyedFixture("court"), weather);
            const double share = computeCoverage(*input.survey, weather, input.profile)->share(CoverageKind::Indoors);
            const std::string message = findingsOf(input, "rain-indoors").at(0).message.str();
            QVERIFY2(message.find(fmt::format("on {:.0f}% of", 100 * share)) != std::string::npos, message.c_str());
        }
    }

    void showsIndoorRainFromTheFloorOfTheRoom() {
        const CheckInput input = withWeather(surveyed(demoPath()), {.drips = 800, .distance = 600, .height = 110});
        const Viewpoint view = findingsOf(input, "rain-indoors").at(0).viewpoint.value();
        // The house's floor is at 32, and the table in its middle at 64.
        QCOMPARE(view.origin.z, 32 + bsp::standingHeight);
        QVERIFY(glm::distance(view.origin, view.target) > 128);
    }

    void aNameFromTheMapIsSafeToShow() {
        CheckInput input = withWeather(surveyedFixture("court"), {.drips = 800, .distance = 600, .height = 500});
        input.rainEntities.modifiers[0].name = "\x1b[2J{}\xe4\xee\xe6\xe4\xfc";
        const std::string message = findingsOf(input, "never-triggered").at(0).message.str();
        QVERIFY(message.find('\x1b') == std::string::npos);
        QVERIFY(message.find("{}дождь") != std::string::npos);
    }

    void takesTheWildestValues() {
        for (const FieldInfo& info : allFields()) {
            for (const double value : {-info.limit, info.limit}) {
                CheckInput input =
                    withWeather(surveyedFixture("shaft"), {.drips = 800, .distance = 600, .height = 500});
                input.source = Source::Override;
                setValue(input.rainEntities, 0, info.field, value);
                const std::vector<Finding> findings = *check(input);
                for (const Finding& finding : findings) {
                    const QString message = QString::fromStdString(finding.message.str());
                    QVERIFY2(!message.contains("nan") && !message.contains("inf"), finding.message.str().c_str());
                }
            }
        }
    }

    void givesNothingOnceStopped() {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!check(surveyed(demoPath()), source.get_token()));
    }

    void findsTheFaultsOfPublishedMaps() {
        SKIP_WITHOUT_SHARED_MAPS();
        QVERIFY(!findingsOf(surveyed(sharedPath("maps/spirit/maps/weathdemo.bsp")), "drip-limit").empty());
        CheckInput testRain = surveyed(sharedPath("maps/paranoia/maps/test_rain.bsp"));
        QVERIFY(findingsOf(testRain, "wrong-landing").empty());
        testRain.profile = *findProfile("spirit");
        QCOMPARE(findingsOf(testRain, "wrong-landing").size(), 1U);
        QCOMPARE(findingsOf(surveyed(sharedPath("maps/raindemo/maps/raindemo2.bsp")), "inherits-weather").size(), 1U);
    }
};

QTEST_APPLESS_MAIN(CheckTest)
#include "CheckTest.moc"
