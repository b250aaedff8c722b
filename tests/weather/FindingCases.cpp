#include "tests/weather/FindingCases.h"

#include "bsp/base/Encoding.h"
#include "tests/support/EntityText.h"
#include "tests/support/TestPaths.h"
#include "tests/weather/SurveyedMaps.h"

#include <QTemporaryDir>

#include <fstream>

namespace squall::test {
namespace {

using namespace weather;

constexpr Weather fairRain{.drips = 800, .distance = 600, .height = 500};
constexpr std::string_view settingsText = R"({"classname" "rain_settings" "origin" "0 0 500" "m_flDistance" "600"})";
constexpr std::string_view fairPcs = "drips 800\ndistance 600\nheight 500\n";

CheckInput court(const Weather& weather = fairRain) {
    return withWeather(surveyedFixture("court"), weather);
}

CheckInput courtWhere(Field field, double value) {
    Weather weather = fairRain;
    setValue(weather, field, value);
    return court(weather);
}

std::string modifierText(std::string_view name, int drips, int fadeTime = 0) {
    return fmt::format(R"({{"classname" "rain_modify" "targetname" "{}" "m_iDripsPerSecond" "{}" "m_flTime" "{}"}})",
                       name, drips, fadeTime);
}

std::string firing(std::string_view className, std::string_view target) {
    return fmt::format(R"({{"classname" "{}" "target" "{}"}})", className, target);
}

CheckInput courtWithSettings(const std::string& others) {
    return withEntities(surveyedFixture("court"), std::string(settingsText) + others);
}

CheckInput onAndOff(const std::string& triggers, int offRate = 0) {
    return courtWithSettings(modifierText("on", 800) + modifierText("off", offRate) + triggers);
}

CheckInput besidePcs(CheckInput input, std::string_view text) {
    input.pcs = PcsFile{readPcs(text, "court.pcs")};
    if (!input.rainEntities.settings) {
        applyConstantWeather(input.rainEntities, input.pcs->reading->weather);
        input.source = Source::Pcs;
    }
    return input;
}

CheckInput under(std::string_view profile, CheckInput input) {
    input.profile = *findProfile(profile);
    return input;
}

CheckInput from(Source source, CheckInput input) {
    input.source = source;
    return input;
}

/// The ponds with a single water entity left, changed by `edit`.
CheckInput pond(std::string_view name, const std::function<void(bsp::Map&, bsp::BrushState&)>& edit = {}) {
    CheckInput input = withWeather(surveyedFixture("ponds"), {.drips = 800, .distance = 600, .height = 400});
    auto map = std::make_shared<bsp::Map>(input.survey->map());
    for (std::ptrdiff_t index = std::ssize(map->brushEntities) - 1; index >= 0; --index) {
        if (map->entities()[map->brushEntities[index].entity].value("targetname") != name) {
            map->brushEntities.erase(map->brushEntities.begin() + index);
            map->spawnStates.brushes.erase(map->spawnStates.brushes.begin() + index);
        }
    }
    if (edit) {
        edit(*map, map->spawnStates.brushes.front());
    }
    input.survey = std::make_shared<const Survey>(map);
    return input;
}

/// Rain that starts just under the yard's canopy, which is 256 wide.
CheckInput underCanopyRaisedBy(float rise) {
    CheckInput input =
        withWeather(surveyed(fixturePath("yard/maps/yard.bsp")), {.drips = 800, .distance = 600, .height = 180 + rise});
    auto map = std::make_shared<bsp::Map>(input.survey->map());
    bsp::BrushState& canopy = map->spawnStates.brushes.front();
    canopy.pose.origin.z = rise;
    canopy.bounds.min.z += rise;
    canopy.bounds.max.z += rise;
    input.survey = std::make_shared<const Survey>(map);
    return input;
}

void makeWater(bsp::Map& /*map*/, bsp::BrushState& state) {
    state.contents = bsp::Contents::Water;
}

std::vector<FindingCase> heightCases() {
    return {
        {"no-rain", "above the sky", "above the sky, which ends at 784", Cure::ByFix,
         [](bool bad) { return courtWhere(Field::Height, bad ? 785 : 783); }},
        {"no-rain", "below the ground", "below the ground", Cure::ByFix,
         [](bool bad) { return courtWhere(Field::Height, bad ? -70 : 70); }},
        {"no-rain", "a square far wider than the map", "distance 4000", Cure::ByFix,
         [](bool bad) {
             return withWeather(surveyedFixture("shaft"),
                                {.drips = 800, .distance = bad ? 4000.0F : 800, .height = 700});
         }},
        {"no-rain", "no sky", "no open sky", Cure::ByHand,
         [](bool bad) {
             return withWeather(surveyedFixture("cellar"),
                                {.drips = 80, .distance = 600, .height = bad ? 200.0F : 180});
         }},
        {"no-rain", "in Quake's solid sky", "above the sky", Cure::ByFix,
         [](bool bad) {
             return withWeather(surveyed(fixturePath("formats/quake/maps/yard29.bsp")),
                                {.drips = 800, .distance = 600, .height = bad ? 776.0F : 760});
         }},
        {"rain-indoors", "under the hall's ceiling", "which is at 400", Cure::ByFix,
         [](bool bad) { return courtWhere(Field::Height, bad ? 390 : 410); }},
        {"rain-indoors", "as snow", "It snows indoors", Cure::ByFix,
         [](bool bad) { return court({.drips = 100, .distance = 600, .mode = 1, .height = bad ? 390.0F : 410}); }},
        {"rain-indoors", "but not under a sky room", "which is at 192", Cure::ByHand,
         [](bool bad) {
             return withWeather(surveyedFixture(bad ? "cellar" : "stage"),
                                {.drips = 800, .distance = 600, .height = bad ? 150.0F : 300});
         }},
        {"rain-indoors", "but not under a bridge", "which is at 292", Cure::ByFix,
         [](bool bad) { return underCanopyRaisedBy(bad ? 100 : 500); }},
        {"no-rain", "a mode that the code lacks", "the mode is 2", Cure::ByFix,
         [](bool bad) { return under(bad ? "primext" : "standard", courtWhere(Field::Mode, 2)); }},
        {"guessed-classes", "a mod's own", "stop drips: mod_awning. Hidden, so drips fall through: mod_clear, mod_m",
         Cure::ByFix, [](bool bad) { return withWeather(surveyedFixture(bad ? "stage" : "ponds"), fairRain); }},
        {"leaky-roof", "outside the PVS", "func_wall at 0 0 648", Cure::ByHand,
         [](bool bad) {
             return withWeather(surveyedFixture("shaft"),
                                {.drips = 800, .distance = 1000, .height = bad ? 700.0F : 600});
         }},
    };
}

std::vector<FindingCase> loadCases() {
    // Snow that falls 500 units reaches the limit of 2000 drips at a rate of 800.
    return {
        {"drip-limit", "snow", "The highest rate that fits is 7", Cure::ByFix,
         [](bool bad) { return court({.drips = bad ? 830 : 740, .distance = 300, .mode = 1, .height = 500}); }},
        {"drip-limit", "only in the second modifier", "“storm”: A rate of 5000", Cure::ByFix,
         [](bool bad) { return courtWithSettings(modifierText("a", 800) + modifierText("storm", bad ? 5000 : 3000)); }},
        {"ring-limit", "over the pool", "the game holds 2000", Cure::ByFix,
         [](bool bad) {
             return under("paranoia", court({.drips = bad ? 2500 : 2200, .distance = 200, .height = 500}));
         }},
        {"wrong-landing", "far from the origin", "world's origin", Cure::ByHand,
         [](bool bad) { return under(bad ? "spirit" : "standard", pond("")); }},
        {"wrong-landing", "snow in a gale", "in wind", Cure::ByFix,
         [](bool bad) {
             return withWeather(surveyedFixture("ponds"),
                                {.drips = 100, .distance = 600, .windX = bad ? 500.0F : 20, .mode = 1, .height = 500});
         }},
    };
}

std::vector<FindingCase> waterCases() {
    return {
        {"world-water", "under the sky", "func_water", Cure::ByHand, [](bool bad) { return bad ? pond("") : court(); }},
        {"world-water", "but not in Quake II", "part of the world", Cure::ByHand,
         [](bool bad) {
             return withWeather(surveyed(fixturePath(bad ? "yard/maps/yard.bsp" : "formats/quake2/maps/yard38.bsp")),
                                fairRain);
         }},
        {"water-entity", "slime that looks like water", "skin -4", Cure::ByHand,
         [](bool bad) { return pond(bad ? "slime" : "lava"); }},
        {"water-entity", "solid", "makes it solid", Cure::ByHand,
         [](bool bad) {
             return pond("slime", [bad](bsp::Map&, bsp::BrushState& state) {
                 state.contents = bad ? bsp::Contents::Solid : bsp::Contents::Water;
             });
         }},
        {"water-entity", "a thin puddle that fades in", "skin -4", Cure::ByHand,
         [](bool bad) {
             return pond("slime", [bad](bsp::Map&, bsp::BrushState& state) {
                 state.appearance.colour.a = 0;
                 // The water's top is 48 above the pool's floor.
                 state.pose.origin.z = bad ? -47.5F : -49;
                 state.bounds.min.z += state.pose.origin.z;
                 state.bounds.max.z += state.pose.origin.z;
             });
         }},
        {"water-entity", "short of the floor", "down to height -64", Cure::ByHand,
         [](bool bad) { return bad ? pond("shallow") : pond("slime", makeWater); }},
        {"water-entity", "with an origin brush", "at height 33", Cure::ByHand,
         [](bool bad) { return bad ? pond("pivoted") : pond("slime", makeWater); }},
        {"water-entity", "sinks when triggered", "rings stay", Cure::ByHand,
         [](bool bad) {
             return pond("slime", [bad](bsp::Map& map, bsp::BrushState& state) {
                 makeWater(map, state);
                 map.entityText.entities[map.brushEntities.front().entity].pairs.push_back({"angle", "-2"});
                 map.entityText.entities.push_back(
                     {{{"classname", "func_button"}, {"target", bad ? "slime" : "door"}}});
             });
         }},
    };
}

std::vector<FindingCase> valueCases() {
    return {
        {"value-wraps", "the rate", "gets -25536", Cure::ByFix,
         [](bool bad) { return courtWhere(Field::Drips, bad ? 40000 : 32767); }},
        {"value-wraps", "the distance", "gets -4096", Cure::ByFix,
         [](bool bad) { return courtWhere(Field::Distance, bad ? 4096 : 4095.875); }},
        {"value-wraps", "but not in a .pcs", "gets -3192", Cure::ByFix,
         [](bool bad) { return from(bad ? Source::Entities : Source::Pcs, courtWhere(Field::Height, 5000)); }},
        {"value-wraps", "large coordinates", "only -32767 to 32767", Cure::ByFix,
         [](bool bad) { return under("paranoia2", courtWhere(Field::Distance, bad ? 32768 : 32767)); }},
        {"negative-rate", "below 0", "hangs", Cure::ByFix,
         [](bool bad) { return courtWhere(Field::Drips, bad ? -1 : 0); }},
        {"zero-distance", "exactly 0", "one column", Cure::ByFix,
         [](bool bad) { return courtWhere(Field::Distance, bad ? 0 : -50); }},
    };
}

std::vector<FindingCase> entityCases() {
    return {
        {"no-settings", "a modifier alone", "stays dry", Cure::ByFix,
         [](bool bad) {
             return withEntities(surveyedFixture("court"),
                                 modifierText("", 800) + std::string(bad ? "" : settingsText));
         }},
        {"no-settings", "beside a .pcs", "only the weather of the .pcs", Cure::ByFix,
         [](bool bad) {
             return besidePcs(withEntities(surveyedFixture("court"), bad ? modifierText("", 80) : ""), fairPcs);
         }},
        {"duplicate-settings", "two", "has 2 rain_settings", Cure::ByFix,
         [](bool bad) { return courtWithSettings(std::string(bad ? settingsText : "")); }},
        {"inherits-weather", "settings alone", "level change", Cure::ByFix,
         [](bool bad) { return courtWithSettings(bad ? "" : modifierText("", 0)); }},
        {"constant-wins", "over a named one", "always 300", Cure::ByFix,
         [](bool bad) { return courtWithSettings(modifierText("storm", 800) + modifierText(bad ? "" : "calm", 300)); }},
        {"constant-wins", "but not over inert ones", "always 800", Cure::ByFix,
         [](bool bad) {
             return from(bad ? Source::Entities : Source::Pcs,
                         besidePcs(withEntities(surveyedFixture("court"), modifierText("storm", 80)), fairPcs));
         }},
        {"constant-wins", "but not without settings", "“storm” has no effect. Others like it: 1.", Cure::ByFix,
         [](bool bad) {
             return withEntities(surveyedFixture("court"), std::string(bad ? settingsText : "") + modifierText("", 80) +
                                                               modifierText("storm", 800) + modifierText("calm", 1));
         }},
        {"constant-wins", "but not where deathmatch removes it", "always 500", Cure::ByFix,
         [](bool bad) {
             CheckInput input = courtWithSettings(modifierText("", 500) + modifierText("", 300));
             input.rainEntities.modifiers.front().spawnflags = notInDeathmatchFlag;
             input.isDeathmatch = !bad;
             return input;
         }},
        {"constant-wins", "over another constant", "rain_modify #2", Cure::ByFix,
         [](bool bad) { return courtWithSettings(modifierText("", 800) + (bad ? modifierText("", 300) : "")); }},
        {"never-triggered", "a misspelt target", "“storm”", Cure::ByFix,
         [](bool bad) {
             return courtWithSettings(modifierText("storm", 800) + firing("trigger_once", bad ? "Storm" : "storm"));
         }},
        {"never-triggered", "beside one that the game fires", "“spare”", Cure::ByFix,
         [](bool bad) {
             return courtWithSettings(modifierText("game_playerspawn", 800) + (bad ? modifierText("spare", 80) : ""));
         }},
        {"deathmatch", "spawn points and no level change", "Only a constant", Cure::ByFix,
         [](bool bad) {
             return courtWithSettings(modifierText("storm", 800) + firing("info_player_deathmatch", "") +
                                      firing("info_player_deathmatch", "") +
                                      (bad ? "" : firing("trigger_changelevel", "")));
         }},
        {"deathmatch", "unless the user says otherwise", "by its spawn points", Cure::ByFix,
         [](bool bad) {
             CheckInput input = courtWithSettings(modifierText("storm", 800) + firing("info_player_deathmatch", "") +
                                                  firing("info_player_deathmatch", ""));
             input.isDeathmatch = bad ? std::nullopt : std::optional(false);
             return input;
         }},
        {"deathmatch", "but not in Diffusion", "triggers change nothing", Cure::ByFix,
         [](bool bad) {
             CheckInput input = under(bad ? "primext" : "diffusion", courtWithSettings(modifierText("storm", 800)));
             input.isDeathmatch = true;
             return input;
         }},
        {"deathmatch", "the flag", "Not in deathmatch", Cure::ByFix,
         [](bool bad) {
             CheckInput input = court();
             input.rainEntities.settings->spawnflags = notInDeathmatchFlag;
             input.isDeathmatch = bad;
             return input;
         }},
        {"pcs-misread", "a decimal comma in an entity", "as 0, not 0.5", Cure::ByFix,
         [](bool bad) {
             return courtWithSettings(
                 fmt::format(R"({{"classname" "rain_modify" "m_flWindX" "{}"}})", bad ? "0,5" : "0.5"));
         }},
    };
}

std::vector<FindingCase> otherWeatherCases() {
    const auto naming = [](std::string_view mod, std::string_view fault, std::string_view nearMiss) {
        return FindingCase{"other-weather", mod, mod, Cure::ByHand, [=](bool bad) {
                               return withEntities(surveyedFixture("court"),
                                                   fmt::format(R"({{"classname" {}}})", bad ? fault : nearMiss));
                           }};
    };
    return {
        naming("Counter-Strike", R"("env_snow")", R"("env_fog")"),
        naming("Action Half-Life", R"("env_rain" "quantity" "50")", R"("env_bubbles" "quantity" "50")"),
        naming("Desert Crisis", R"("env_precip")", R"("env_prop")"),
        naming("Day of Defeat", R"("info_doddetect" "detect_weather_type" "1")", R"("info_doddetect")"),
        naming("Household Death", R"("weather_genie")", R"("weathervane")"),
        naming("weather_*", R"("weather_node"} {"classname" "weather_zone")", R"("weathervane")"),
    };
}

std::vector<FindingCase> effectCases() {
    const auto differing = [](std::string_view id, std::string_view says, Cure cure, const char* profile,
                              const char* fault, const char* nearMiss, const char* map = "court") {
        return FindingCase{id, fault, says, cure, [=](bool bad) {
                               return under(
                                   profile,
                                   withEntities(surveyedFixture(map),
                                                entityText(QString(bad ? fault : nearMiss).split(';')).toStdString()));
                           }};
    };
    using enum Cure;
    return {
        differing("no-fog", "up to 0.01", ByFix, "cstrike", "env_fog density=0.011", "env_fog density=0.01"),
        differing("no-fog", "without an enddist", ByFix, "featureful", "env_fog density=0.002",
                  "env_fog density=0.002 enddist=9"),
        differing("no-fog", "not beyond its start", ByFix, "standard", "env_fog startdist=500 enddist=500",
                  "env_fog startdist=500 enddist=501"),
        differing("duplicate-fog", "first env_fog", ByFix, "cstrike", "env_fog density=0.001;env_fog density=0.002",
                  "env_fog density=0.001"),
        differing("duplicate-fog", "a later one", ByFix, "standard", "env_fog enddist=9;env_fog enddist=8",
                  "env_fog enddist=9;env_fog enddist=8 targetname=a"),
        differing("fog-quirk", "density 0.001", ByFix, "featureful", "env_fog enddist=900",
                  "env_fog enddist=900 fogtype=3"),
        differing("fog-quirk", "no fade in", ByFix, "spirit", "env_fog enddist=900", "env_fog enddist=900 fadein=1"),
        differing("value-changed", "“1e3” as 1", ByFix, "standard", "env_fog enddist=1e3", "env_fog enddist=1000"),
        differing("value-changed", "“40000” as 150", ByFix, "featureful", "env_rain intensity=40000",
                  "env_rain intensity=400"),
        differing("effect-ignored", "rain wins", ByFix, "cstrike", "env_snow;env_rain", "env_snow"),
        differing("effect-ignored", "firing it does nothing", ByHand, "cstrike",
                  "env_rain targetname=a;trigger_auto target=a", "env_rain targetname=a"),
        differing("never-triggered", "starts off", ByFix, "standard", "env_fog enddist=9 targetname=a",
                  "env_fog enddist=9 targetname=a;trigger_auto target=a"),
        differing("particle-limit", "no limit", ByHand, "featureful", "env_rain intensity=300 update_period=0.01",
                  "env_rain intensity=300 update_period=0.1"),
        differing("no-rain", "sky straight above", ByFix, "featureful", "env_rain", "env_rain spawnflags=2", "cellar"),
        differing("no-rain", "sky straight above", ByFix, "featureful", "env_snow min_height=900",
                  "env_snow min_height=500"),
        differing("leaky-roof", "func_wall", ByHand, "featureful", "env_rain distance=400",
                  "env_rain distance=40 spawnflags=8 origin=0,0,8"),
        differing("no-rain-code", "rain_settings", ByFix, "cstrike", "rain_settings", "env_rain"),
        differing("other-weather", "Vampire Slayer", ByHand, "standard", "env_fog fogend=900", "env_fog enddist=900"),
        differing("other-weather", "does not draw", ByHand, "xashxt", "env_fog enddist=800", "env_fogger"),
    };
}

std::vector<FindingCase> fadeCases() {
    return {
        {"slow-start", "20 in a minute", "first 40 s", Cure::ByFix,
         [](bool bad) { return courtWithSettings(modifierText("on", bad ? 20 : 60, 60)); }},
        {"slow-start", "but not down to 1", "first 58 s", Cure::ByFix,
         [](bool bad) { return courtWithSettings(modifierText("on", 800) + modifierText("off", bad ? 2 : 1, 60)); }},
        {"sticks-off", "two buttons", "“on” is triggered", Cure::ByFix,
         [](bool bad) { return onAndOff(firing("func_button", "on") + firing("func_button", "off"), bad ? 0 : 1); }},
        {"sticks-off", "rain that can start again", "stays off", Cure::ByFix,
         [](bool bad) {
             return onAndOff(firing(bad ? "trigger_multiple" : "trigger_once", "on") + firing("trigger_once", "off"));
         }},
        {"sticks-off", "timed too closely", "stays off", Cure::ByFix,
         [](bool bad) {
             return onAndOff(
                 fmt::format(R"({{"classname" "multi_manager" "on" "0" "off" "10" "on#1" "{}"}})", bad ? 10.2 : 20));
         }},
        {"late-start", "a trigger near the start", "may have set off trigger_once", Cure::ByHand,
         [](bool bad) {
             // The yard's trigger fires "storm", and is 448 units from the start: 1.4 s at a run.
             return withEntities(
                 surveyed(fixturePath("yard/maps/yard.bsp")),
                 std::string(settingsText) + modifierText("mist", 300) + modifierText("storm", 800) +
                     fmt::format(R"({{"classname" "trigger_auto" "target" "mist" "delay" "{}"}})", bad ? 1.5 : 1.3));
         }},
    };
}

std::vector<FindingCase> fileCases() {
    const auto inMod = [](CheckInput input, const std::vector<bsp::KeyValue>& files) {
        input.files = modWith(files);
        return input;
    };
    return {
        {"pcs-misread", "an equals sign", "800", Cure::ByFix,
         [](bool bad) { return besidePcs(surveyedFixture("court"), bad ? "drips = 800\n" : "DRIPS 800\n"); }},
        {"pcs-misread", "refused", "Line 1 has no value.", Cure::ByHand,
         [](bool bad) {
             CheckInput input = bad ? surveyedFixture("court") : court();
             input.pcs = PcsFile{std::nullopt, Text::compose("Line 1 has no value.")};
             return input;
         }},
        {"pcs-misread", "given as an override, whatever the map has", "not 800", Cure::ByFix,
         [](bool bad) {
             return from(bad ? Source::Override : Source::Entities, besidePcs(courtWithSettings(""), "drips = 800\n"));
         }},
        {"no-drips", "an entity's key", "“drips”", Cure::ByFix,
         [](bool bad) { return besidePcs(surveyedFixture("court"), bad ? "m_iDripsPerSecond 800\n" : "drips 1\n"); }},
        {"no-drips", "dry entities, but not after a level change", "m_iDripsPerSecond", Cure::ByFix,
         [](bool bad) { return courtWithSettings(modifierText("", 0) + (bad ? "" : firing("info_landmark", ""))); }},
        {"no-drips", "an empty file", "rate of 0", Cure::ByFix,
         [](bool bad) { return besidePcs(surveyedFixture("court"), bad ? "" : fairPcs); }},
        {"name-too-long", "55 bytes", "55 bytes", Cure::ByFix,
         [](bool bad) {
             CheckInput input = besidePcs(surveyedFixture("court"), fairPcs);
             input.mapName = std::string(bad ? 55 : 54, 'a');
             return input;
         }},
        {"pcs-ignored", "by entities", "has rain_settings", Cure::ByHand,
         [](bool bad) { return besidePcs(bad ? court() : surveyedFixture("court"), fairPcs); }},
        {"pcs-ignored", "by the profile", "paranoia profile", Cure::ByFix,
         [](bool bad) { return under(bad ? "paranoia" : "spirit", besidePcs(surveyedFixture("court"), fairPcs)); }},
        {"pcs-ignored", "but not as an override", "paranoia profile", Cure::ByFix,
         [](bool bad) {
             return from(bad ? Source::Pcs : Source::Override,
                         under("paranoia", besidePcs(surveyedFixture("court"), fairPcs)));
         }},
        {"missing-sprite", "for snow", "snowflake.spr", Cure::ByFix,
         [=](bool bad) {
             return inMod(courtWhere(Field::Mode, bad ? 1 : 0),
                          {{"sprites/HI_RAIN.spr", "x"}, {"sprites/waterring.spr", "x"}});
         }},
        {"missing-sprite", "for rings", "waterring.spr", Cure::ByFix,
         [=](bool bad) { return inMod(bad ? court() : pond(""), {{"sprites/hi_rain.spr", "x"}}); }},
        {"missing-sprite", "in a folder that is switched off", "mod_addon, which the game searches only", Cure::ByFix,
         [=](bool bad) {
             return inMod(pond(""), {{bad ? "../mod_addon/sprites/hi_rain.spr" : "sprites/hi_rain.spr", "x"}});
         }},
        {"missing-sprite", "with no crash", "snowflake.spr, so the game draws nothing", Cure::ByFix,
         [=](bool bad) {
             return inMod(under("diffusion", courtWhere(Field::Mode, bad ? 1 : 0)),
                          {{"gfx/particles/raindrop.tga", "x"}, {"sprites/waterring.spr", "x"}});
         }},
        {"missing-sprite", "only in a mod", "hi_rain.spr", Cure::ByFix,
         [=](bool bad) { return bad ? inMod(pond(""), {}) : pond(""); }},
        {"no-rain-code", "a stock client", "client.dll", Cure::ByHand,
         [=](bool bad) {
             // "RainData" lies across the first mebibyte's end, where the file is read in two parts.
             return inMod(court(),
                          {{"cl_dlls/client.dll", std::string((1 << 20) - 4, '\0') + (bad ? "HudText" : "RainData")}});
         }},
        {"ent-override", "in force", "court.ent", Cure::ByHand,
         [](bool bad) {
             CheckInput input = court();
             input.entFile = bad ? bsp::EntFile::InForce : bsp::EntFile::Older;
             return input;
         }},
        {"other-game", "Quake II", "no such rain code", Cure::ByHand,
         [](bool bad) { return surveyed(fixturePath(bad ? "formats/quake2/maps/yard38.bsp" : "yard/maps/yard.bsp")); }},
    };
}

} // namespace

bsp::GameFiles modWith(const std::vector<bsp::KeyValue>& files) {
    static const QTemporaryDir root;
    static int count = 0;
    const auto mod = pathFromUtf8(root.path().toStdString()) / std::to_string(++count) / "mod";
    std::filesystem::create_directories(mod / "maps");
    std::ofstream(mod / "liblist.gam") << "game \"Test\"\n";
    for (const auto& [name, bytes] : files) {
        std::filesystem::create_directories((mod / name).parent_path());
        std::ofstream(mod / name, std::ios::binary) << bytes;
    }
    return {mod / "maps/court.bsp", {}};
}

std::vector<FindingCase> findingCases() {
    std::vector<FindingCase> all;
    for (const auto& cases : {heightCases(), loadCases(), waterCases(), valueCases(), entityCases(),
                              otherWeatherCases(), effectCases(), fadeCases(), fileCases()}) {
        all.insert(all.end(), cases.begin(), cases.end());
    }
    return all;
}

} // namespace squall::test
