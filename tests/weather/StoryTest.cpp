#include "bsp/load/LoadMap.h"
#include "bsp/logic/Logic.h"
#include "tests/support/EntityText.h"
#include "tests/support/OpenSpace.h"
#include "tests/support/Properties.h"
#include "tests/support/Refusal.h"
#include "tests/support/TestPaths.h"
#include "tests/weather/Assertions.h"
#include "tests/weather/SurveyedMaps.h"
#include "weather/entities/EntityReader.h"
#include "weather/entities/EntityWriter.h"
#include "weather/story/Arrival.h"
#include "weather/story/Rehearsal.h"
#include "weather/story/StoryEdits.h"

#include <QTest>

#include <algorithm>
#include <functional>
#include <optional>

using namespace squall;
using namespace squall::weather;
using namespace squall::test;

namespace {

const QStringList weatherEntities = {"rain_settings origin=0,0,500 m_flDistance=400",
                                     "rain_modify targetname=mist origin=0,0,9 m_iDripsPerSecond=300",
                                     "rain_modify targetname=storm origin=0,0,9 m_iDripsPerSecond=1505 m_flTime=10"};

/// A map of point entities. Those that a test gives come first, from index 1.
class Stage {
public:
    explicit Stage(const QStringList& entities)
        : original(entityText(QStringList{"worldspawn"} + entities + weatherEntities).toStdString()) {
        load(original);
    }

    const Timeline& timeline() const { return *timeline_; }
    const std::string& text() const { return map_.entityText.text; }

    /// Edits the story, writes it, and reads the map again.
    void edit(const std::function<void(StoryEdit&)>& change) {
        StoryEdit story(timeline());
        change(story);
        save(story.result());
    }

    void save(const Story& story) {
        RainEntities edited = rainEntities;
        edited.story = story;
        load(writeRainEntities(EntityFile(map_), edited, defaultProfile(), map_).text);
    }

    /// The seconds at which the logic fires the modifiers and "thunder", when `name` is fired at the start.
    QStringList played(std::string_view name, double seconds = 100) const {
        bsp::EntityStates states = map_.spawnStates;
        bsp::LogicSetup setup = logicSetupFor(rainEntities, defaultProfile(), false);
        setup.listeners.emplace_back("thunder");
        bsp::Logic logic(map_, states, setup);
        logic.fire(name);
        logic.advanceTo(seconds);
        QStringList heard;
        for (const bsp::LogicEvent& event : logic.takeEvents()) {
            if (event.kind == bsp::LogicEvent::Kind::Heard) {
                heard << QString::fromStdString(fmt::format("{}@{:.0f}", event.name, event.time));
            }
        }
        return heard;
    }

    QStringList shown(const Cue& cue) const {
        QStringList firings;
        for (const Firing& firing :
             timeline().rowOf(cue) != nullptr ? timeline().rowOf(cue)->firings : decltype(Row::firings)()) {
            firings << QString::fromStdString(fmt::format("{}@{:.0f}", firing.target, firing.time));
        }
        return firings;
    }

    const Firing& firing(const Cue& cue, std::size_t index = 0) const {
        return timeline().rowOf(cue)->firings.at(index);
    }

    const std::string original;
    RainEntities rainEntities;

private:
    void load(const std::string& text) {
        map_.entityText = bsp::parseEntities(text);
        rainEntities = readWeather(EntityFile(map_), defaultProfile()).rainEntities;
        timeline_.emplace(EntityFile(map_), map_, rainEntities, defaultProfile().targets);
    }

    bsp::Map map_ = openSpace();
    std::optional<Timeline> timeline_;
};

const Cue start;
const Cue gate{Cue::Kind::Entity, 1};

/// A counter is a point entity that fires its target as a trigger does.
QString counter(const QString& keys, const QString& name = "gate") {
    return "trigger_counter count=1 targetname=" + name + (keys.isEmpty() ? "" : " " + keys);
}

} // namespace

class StoryTest : public QObject {
    Q_OBJECT

private slots:
    void firesEachClipAtItsTime() {
        Stage stage({counter("")});
        stage.edit([](StoryEdit& story) {
            story.add(start, "mist", 10);
            story.add(gate, "storm", 3);
            story.add(gate, "thunder", 5);
            story.add(gate, "mist", 60);
        });
        QCOMPARE(stage.played(""), QStringList{"mist@10"});
        QCOMPARE(stage.played("gate"), (QStringList{"storm@3", "thunder@5", "mist@10", "mist@60"}));
        QCOMPARE(stage.shown(gate), (QStringList{"storm@3", "thunder@5", "mist@60"}));
        stage.save({});
        COMPARE_TEXT(stage.text(), stage.original);
    }

    void aTriggerGoesOnFiringWhatItFired_data() {
        QTest::addColumn<QStringList>("entities");
        QTest::addColumn<bool>("keepsItsKey");
        QTest::newRow("its own name") << QStringList{counter("target=thunder")} << true;
        QTest::newRow("a shared name") << QStringList{counter("target=thunder"), counter("target=thunder", "other")}
                                       << false;
    }
    void aTriggerGoesOnFiringWhatItFired() {
        QFETCH(QStringList, entities);
        QFETCH(bool, keepsItsKey);
        Stage stage(entities);
        stage.edit([](StoryEdit& story) { story.add(gate, "storm", 4); });
        QCOMPARE(stage.played("gate"), (QStringList{"thunder@0", "storm@4"}));
        QVERIFY(!stage.played("other").contains("storm@4"));
        QCOMPARE(bsp::parseEntities(stage.text()).entities[1].value("target") == "thunder", keepsItsKey);
        stage.save({});
        COMPARE_TEXT(stage.text(), stage.original);
    }

    void keepsToSixteenTargetsForEachManager() {
        Stage stage({});
        QStringList expected;
        stage.edit([&](StoryEdit& story) {
            for (int second = 1; second <= 40; ++second) {
                story.add(start, "thunder", static_cast<float>(second));
                expected << QString("thunder@%1").arg(second);
            }
        });
        QCOMPARE(stage.played(""), expected);
        const bsp::EntityText written = bsp::parseEntities(stage.text());
        for (const bsp::Entity& entity : written.entities) {
            QVERIFY(std::ranges::count_if(entity.pairs,
                                          [](const auto& pair) { return pair.key.starts_with("thunder"); }) <= 16);
        }
    }

    void repeatsATrack() {
        Stage stage({});
        stage.edit([](StoryEdit& story) { story.add(start, "thunder", 2, 30); });
        QCOMPARE(stage.played(""), (QStringList{"thunder@2", "thunder@32", "thunder@62", "thunder@92"}));
        QCOMPARE(stage.firing(start).period, 30.0F);
    }

    void showsAndEditsTheMappersWiring() {
        Stage stage({counter("target=relay delay=1"), "trigger_relay targetname=relay target=list delay=2",
                     "multi_manager targetname=list storm=4 thunder=6"});
        QCOMPARE(stage.shown(gate), (QStringList{"storm@7", "thunder@9"}));
        stage.edit([&](StoryEdit& story) { story.move(*stage.timeline().rowOf(gate), stage.firing(gate), 20); });
        QCOMPARE(stage.played("gate"), (QStringList{"thunder@9", "storm@20"}));
        stage.edit([&](StoryEdit& story) { story.remove(stage.firing(gate)); });
        QCOMPARE(stage.played("gate"), QStringList{"storm@20"});
        stage.save({});
        COMPARE_TEXT(stage.text(), stage.original);
    }

    void theMappersWiringFollowsANewName() {
        Stage stage({counter("target=storm"), "multi_manager targetname=list storm=4 storm#1=6 mist=8",
                     "func_door targetname=mist"});
        const auto rename = [&stage](std::size_t modifier, const std::string& name) {
            renameWithWiring(stage.rainEntities, stage.timeline(), modifier, name);
            stage.save(Story(stage.rainEntities.story));
        };
        rename(1, "gale");
        QCOMPARE(stage.played("gate"), QStringList{"gale@0"});
        QCOMPARE(stage.played("list"), (QStringList{"gale@4", "gale@6", "mist@8"}));
        rename(1, "storm");
        COMPARE_TEXT(stage.text(), stage.original);
        // The door must go on opening.
        rename(0, "haze");
        QVERIFY(stage.rainEntities.story.isEmpty());
    }

    void locksWhatTwoTriggersShare() {
        const Stage stage(
            {counter("target=list"), counter("target=list", "other"), "multi_manager targetname=list storm=4"});
        VERIFY_CONTAINS(bytesOf(stage.firing(gate).lock), "fired in more than one way");
        QVERIFY(stage.timeline().rowOf({Cue::Kind::Name, 0, "mist"})->isIdle);
        QVERIFY(!stage.timeline().isFired("mist"));
    }

    void cutsShortWiringThatBranchesWithoutEnd() {
        QStringList entities{counter("target=m0")};
        for (int level = 0; level < 30; ++level) {
            entities << QString("multi_manager targetname=m%1 m%2=1 m%2#1=2 storm=0").arg(level).arg(level + 1);
        }
        QVERIFY(Stage(entities).timeline().isCutShort());
    }

    void refusesMoreClipsThanTheLimit() {
        const Stage stage({});
        StoryEdit story(stage.timeline());
        for (std::size_t clip = 0; clip <= maxClips; ++clip) {
            story.add(start, "storm", 1);
        }
        VERIFY_CONTAINS(refusalOf([&] { story.result(); }), "at most 256");
    }

    void aRowsCurveIsTheGamesSteps() {
        Stage stage({counter("")});
        stage.edit([](StoryEdit& story) { story.add(gate, "storm", 5); });
        const std::vector<Message> messages =
            messagesOf(stage.timeline(), *stage.timeline().rowOf(gate), stage.rainEntities,
                       {stage.rainEntities, defaultProfile()}, 60);
        // The table under "Fades" in docs/weather.md.
        QCOMPARE(messages.size(), 10U);
        QCOMPARE(messages[1].time, 6.0);
        QCOMPARE(messages[1].weather.drips, 167);
        QCOMPARE(messages.back().time, 14.0);
        QCOMPARE(messages.back().weather.drips, 1505);
    }

    void anyStoryPlaysAsItIsShownAndLeavesNoTrace() {
        QVERIFY(holds([] {
            const QStringList wirings{"", "target=storm", "target=list", "target=list delay=2", "target=nothing"};
            Stage stage({counter(wirings[anyBelow(5)]), "multi_manager targetname=list mist=3 storm=8"});
            for (int round = anyBelow(6); round >= 0; --round) {
                stage.edit([&](StoryEdit& story) {
                    const Row* row = stage.timeline().rowOf(gate);
                    const auto time = static_cast<float>(anyBelow(50));
                    if (const int kind = row != nullptr ? anyBelow(3) : 0; kind == 0) {
                        story.add(gate, anyBelow(2) == 0 ? "mist" : "storm", time);
                    } else if (const Firing& firing = row->firings[anyBelow(static_cast<int>(row->firings.size()))];
                               kind == 1) {
                        story.move(*row, firing, time);
                    } else {
                        story.remove(firing);
                    }
                });
                RC_LOG() << stage.text() << '\n';
                QStringList played = stage.played("gate");
                QStringList shown = stage.shown(gate);
                played.sort();
                shown.sort();
                RC_ASSERT(played.join(' ').toStdString() == shown.join(' ').toStdString());
            }
            stage.save({});
            RC_ASSERT(stage.text() == stage.original);
        }));
    }

    void theChecksGoByTheStorysTimes() {
        const auto sticks = [](float restart) {
            CheckInput input =
                withEntities(surveyedFixture("court"),
                             entityText(weatherEntities +
                                        QStringList{"rain_modify targetname=stop origin=0,0,9 m_iDripsPerSecond=0"})
                                 .toStdString());
            input.rainEntities.story.tracks = {{.clips = {{"mist", 1}, {"stop", 20}, {"mist", restart}}}};
            input.rainEntities.modifiers.erase(input.rainEntities.modifiers.begin() + 1);
            return !findingsOf(input, "sticks-off").empty();
        };
        // Rain falls 900 units a second, so the last drip from height 500 lands within a second.
        QVERIFY(sticks(20.2F));
        QVERIFY(!sticks(30));
    }

    void tellsWhatBecomesOfRainThatIsBroughtIn() {
        Stage stage({});
        const auto arrival = [&stage](const RainEntities& rainEntities) {
            return arrivalIn(rainEntities, stage.timeline(), defaultProfile());
        };
        QCOMPARE(arrival(stage.rainEntities), Arrival::Carried);
        QCOMPARE(arrival({}), Arrival::CutOff);
        QCOMPARE(arrival(rainEntitiesFrom(defaultWeather())), Arrival::Replaced);
        stage.edit([](StoryEdit& story) { story.add(start, "storm", 5); });
        QCOMPARE(arrival(stage.rainEntities), Arrival::Replaced);
    }

    void showsARealMapsTrigger() {
        SKIP_WITHOUT_SHARED_MAPS();
        const auto map = bsp::loadMap(sharedPath("maps/raindemo/maps/raindemo1.bsp")).map;
        const EntityFile file(*map);
        const Timeline timeline(file, *map, readWeather(file, defaultProfile()).rainEntities, defaultProfile().targets);
        QCOMPARE(timeline.rows().size(), 2U);
        const Row& row = timeline.rows().back();
        COMPARE_TEXT(map->entities().at(row.cue.index).className(), "trigger_once");
        QVERIFY(row.firings.size() == 1 && row.firings[0].target == "rain" && row.firings[0].lock.empty());
    }
};

QTEST_APPLESS_MAIN(StoryTest)
#include "StoryTest.moc"
