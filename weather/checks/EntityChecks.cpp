#include "bsp/base/Text.h"
#include "bsp/game/EntityBox.h"
#include "bsp/game/EntityClass.h"
#include "weather/analysis/Fit.h"
#include "weather/checks/CheckContext.h"
#include "weather/entities/Dialects.h"
#include "weather/entities/EntityReader.h"
#include "weather/model/Presets.h"
#include "weather/story/StoryEdits.h"

#include <algorithm>
#include <set>

namespace squall::weather {
namespace {

bool isLeftOutOfDeathmatch(const RainEntity& entity) {
    return !entity.spawns(true);
}

/// The indices of the map's entities that the rain entities were read from.
std::set<std::size_t> sourcesOf(const RainEntities& rainEntities) {
    std::set<std::size_t> sources;
    const auto add = [&sources](const RainEntity& entity) {
        if (entity.source) {
            sources.insert(*entity.source);
        }
    };
    add(rainEntities.settings.value_or(Settings()));
    std::ranges::for_each(rainEntities.laterSettings, add);
    std::ranges::for_each(rainEntities.modifiers, add);
    return sources;
}

void checkSettingsExist(CheckContext& context) {
    const Profile& profile = context.profile;
    if (context.input.source == Source::Pcs) {
        const RainEntities inMap = readRainEntities(context.map.entities(), profile).rainEntities;
        if (!inMap.settings && !inMap.modifiers.empty()) {
            context
                .report(
                    Problem::NoSettings,
                    Text::tr("The map has {} but no {}. The modifiers then do nothing, and the player gets only the "
                             "weather of the .pcs.",
                             profile.modifierClass, profile.settingsClass))
                .fix = writingEntities();
        }
    } else if (!context.rainEntities.settings && !context.rainEntities.modifiers.empty()) {
        Finding& finding = context.report(
            Problem::NoSettings,
            Text::tr("The map has {} but no {}. The server then sends no weather at all, and the map stays dry.",
                     profile.modifierClass, profile.settingsClass));
        finding.fix = context.fixBy(Text::tr("Add {}", profile.settingsClass), [&](RainEntities& rainEntities) {
            Settings& settings = rainEntities.settings.emplace();
            settings.origin = {glm::vec2(rainEntities.modifiers.front().origin),
                               rainingHeight(context.survey, context.profile)};
            settings.distance = defaultWeather().distance;
        });
    }
}

void checkLaterSettings(CheckContext& context) {
    const RainEntities& rainEntities = context.rainEntities;
    if (!rainEntities.settings || rainEntities.laterSettings.empty()) {
        return;
    }
    Finding& finding = context.report(
        Problem::DuplicateSettings,
        Text::tr("The map has {} {} entities. The game uses the first everywhere, with height {} and distance {}, "
                 "and ignores the rest.",
                 rainEntities.laterSettings.size() + 1, context.profile.settingsClass,
                 formatNumber(rainEntities.settings->origin.z), formatNumber(rainEntities.settings->distance)));
    finding.viewpoint = context.survey.viewOf(rainEntities.laterSettings.front().origin);
    finding.fix =
        context.fixBy(Text::tr("Keep only the first"), [](RainEntities& edited) { edited.laterSettings.clear(); });
}

void checkSettingsAlone(CheckContext& context) {
    if (!context.rainEntities.settings || !context.rainEntities.modifiers.empty()) {
        return;
    }
    const Weather own = weatherOf(context.rainEntities, std::nullopt);
    Weather weather = own.isSnow() ? findPreset("light-snow")->weather : defaultPreset().weather;
    weather.distance = own.distance;
    weather.height = own.height;
    weather.mode = own.mode;
    weather.drips = std::min(weather.drips, rateFor(context.worstCase(weather), context.profile));
    const Text message =
        Text::tr("The map has {} but no {}. It is dry on a fresh start, and keeps the weather that the player brings "
                 "through a level change.",
                 context.profile.settingsClass, context.profile.modifierClass);
    context.report(Problem::InheritsWeather, message).fix =
        context.fixBy(Text::tr("Add constant weather"),
                      [&](RainEntities& rainEntities) { applyConstantWeather(rainEntities, weather); });
}

/// Where a level change leads in, a rate of 0 may be meant to end the rain that the player brings.
void checkAnyRate(CheckContext& context) {
    const std::vector<Modifier>& modifiers = context.rainEntities.modifiers;
    if (!context.rainEntities.settings || modifiers.empty() || std::ranges::any_of(modifiers, &Modifier::drips) ||
        bsp::hasRole(context.map, bsp::Role::Landmark)) {
        return;
    }
    const ModifierIndex shown = firstShownModifier(context.rainEntities);
    const Text message =
        Text::tr("No modifier has a rate above 0, so nothing falls. The key is “{}”, in just that letter case.",
                 infoOf(Field::Drips).entityKey);
    context.report(Problem::NoDrips, message).fix =
        context.fixSetting(shown, Field::Drips, infoOf(Field::Drips).defaultValue);
}

void checkConstants(CheckContext& context) {
    const std::vector<Modifier>& modifiers = context.rainEntities.modifiers;
    const auto winner = std::ranges::find_if(modifiers, &Modifier::isConstant);
    if (!context.rainEntities.settings || winner == modifiers.end() || modifiers.size() < 2 ||
        context.profile.firesConstantsOnce) {
        return;
    }
    // A modifier that is left out of deathmatch is not there to win, which the deathmatch check reports.
    if (isLeftOutOfDeathmatch(*winner) && context.isDeathmatch) {
        return;
    }
    const std::size_t index = winner - modifiers.begin();
    const Text message = Text::tr("This modifier is constant, so the rate is always {} and {} has no effect.",
                                  winner->drips, context.nameOf(index == 0 ? 1 : 0));
    Finding& finding = context.report(Problem::ConstantWins, index, andOthers(message, modifiers.size() - 2));
    finding.viewpoint = context.survey.viewOf(winner->origin);
    if (std::ranges::all_of(modifiers, &Modifier::isConstant)) {
        finding.fix = context.fixBy(Text::tr("Keep only the first"),
                                    [](RainEntities& rainEntities) { rainEntities.modifiers.resize(1); });
        return;
    }
    finding.fix = context.fixBy(Text::tr("Make every modifier wait for a trigger"), [&](RainEntities& rainEntities) {
        for (std::size_t modifier = 0; modifier < modifiers.size(); ++modifier) {
            makeTriggered(rainEntities, modifier, context.map);
        }
    });
}

void checkTriggers(CheckContext& context) {
    const std::vector<Modifier>& modifiers = context.rainEntities.modifiers;
    for (std::size_t index = 0; index < modifiers.size() && !context.stop.stop_requested(); ++index) {
        const Modifier& modifier = modifiers[index];
        if (modifier.isConstant() || context.timeline.isFired(modifier.name)) {
            continue;
        }
        Finding& finding =
            context.report(Problem::NeverTriggered, index,
                           Text::tr("No entity in the map targets this name, so the player never gets this weather. "
                                    "Let the map's start or a trigger fire it."));
        finding.viewpoint = context.survey.viewOf(modifier.origin);
        finding.fix = Fix{Text::tr("Fired by…"), FixAction::WireModifier};
    }
}

void checkDeathmatch(CheckContext& context) {
    const RainEntities& rainEntities = context.rainEntities;
    if (!rainEntities.settings || rainEntities.modifiers.empty() || !context.isDeathmatch) {
        return;
    }
    const Text guess =
        context.input.isDeathmatch ? Text() : Text::tr("Squall takes this for a deathmatch map by its spawn points.");
    const std::size_t shown = firstShownModifier(rainEntities).value_or(0);
    if (isLeftOutOfDeathmatch(*rainEntities.settings) || isLeftOutOfDeathmatch(rainEntities.modifiers[shown])) {
        const std::string name = isLeftOutOfDeathmatch(*rainEntities.settings)
                                     ? std::string(context.profile.settingsClass)
                                     : context.nameOf(shown);
        const Text message =
            Text::tr("{} has the flag “Not in deathmatch”, so deathmatch players do not get its weather.", name);
        context.report(Problem::Deathmatch, joined(message, guess)).fix =
            context.fixBy(Text::tr("Clear the flag"), [&](RainEntities& edited) {
                edited.settings->spawnflags &= ~notInDeathmatchFlag;
                edited.modifiers[shown].spawnflags &= ~notInDeathmatchFlag;
            });
    }

    const auto waits = [](const Modifier& modifier) {
        return !modifier.isConstant() && !isLeftOutOfDeathmatch(modifier);
    };
    const auto named = std::ranges::find_if(rainEntities.modifiers, waits);
    if (named == rainEntities.modifiers.end() || takesTriggers(context.profile, true)) {
        return;
    }
    Text message = Text::tr("In deathmatch no modifier can be triggered, so the players never get this weather. "
                            "Only a constant modifier works.");
    if (context.profile.inDeathmatch == InDeathmatch::AreConstant) {
        message = Text::tr("In deathmatch this rain code takes every modifier as constant: the first one's weather "
                           "falls from the start, and triggers change nothing.");
    }
    context.report(Problem::Deathmatch, named - rainEntities.modifiers.begin(), joined(message, guess)).fix =
        context.fixBy(Text::tr("Keep one constant modifier"), [&](RainEntities& edited) {
            const std::vector<std::size_t>& raining = context.raining();
            const bool staysShown = rainEntities.modifiers[shown].isConstant() || raining.empty();
            edited.modifiers = {rainEntities.modifiers[staysShown ? shown : raining.front()]};
            edited.modifiers.front().setConstantFlag(true);
            edited.story = {};
        });
}

void checkSpelling(CheckContext& context) {
    if (context.rainEntities.respellsNumbers) {
        return;
    }
    const std::set<std::size_t> sources = sourcesOf(context.rainEntities);
    for (const Misreading& misreading : readRainEntities(context.map.entities(), context.profile).misreadings) {
        if (misreading.entity && sources.contains(*misreading.entity)) {
            context.report(Problem::PcsMisread, misreading.message).fix =
                context.fixBy(Text::tr("Rewrite the numbers"),
                              [](RainEntities& rainEntities) { rainEntities.respellsNumbers = true; });
        }
    }
}

} // namespace

void checkOtherSystems(CheckContext& context) {
    const std::set<std::size_t> sources = sourcesOf(context.rainEntities);
    std::set<std::string> said;
    for (const OtherWeather& other : findOtherWeather(context.map.entities(), context.profile)) {
        const bool isDeleted =
            isEffect(context.map.entities()[other.entity], context.profile) && !context.rainEntities.leavesEffects &&
            std::ranges::count(context.rainEntities.effects, context.map.entities()[other.entity].className(),
                               &Effect::className) == 0;
        if (!isDeleted && !sources.contains(other.entity) && said.insert(other.explanation.str()).second) {
            const bsp::Map& map = context.map;
            const std::optional<std::uint32_t> brush =
                bsp::brushEntityOf(map, static_cast<std::uint32_t>(other.entity));
            context.report(Problem::OtherWeather, other.explanation).viewpoint =
                context.survey.viewOf(brush ? map.spawnStates.brushes[*brush].bounds.centre()
                                            : map.entities()[other.entity].vector("origin"));
        }
    }
}

void checkEntities(CheckContext& context) {
    checkSettingsExist(context);
    if (!context.isPcsOrOverride()) {
        for (const auto step : {checkLaterSettings, checkSettingsAlone, checkAnyRate, checkConstants, checkTriggers,
                                checkDeathmatch, checkSpelling}) {
            step(context);
        }
    }
}

} // namespace squall::weather
