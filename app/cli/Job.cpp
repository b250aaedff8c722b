#include "app/cli/Job.h"

#include "app/options/EffectOptions.h"
#include "app/text/Console.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"
#include "bsp/game/BrushClasses.h"
#include "weather/systems/buzer/Client.h"

#include <QElapsedTimer>

#include <algorithm>

namespace squall::app {

namespace {

/// A mistyped name would otherwise change nothing without a word.
void warnOfIdleOverrides(const bsp::Map& map, const std::function<void(const Text&)>& tell) {
    const std::vector<bsp::BrushClass> classes =
        map.overrides.classes.empty() ? std::vector<bsp::BrushClass>() : bsp::brushClassesOf(map);
    for (const auto& [name, treatment] : map.overrides.classes) {
        if (std::ranges::count(classes, name, &bsp::BrushClass::name) == 0) {
            tell(Text::tr("The map has no brush entity of the class “{}”.", name));
        }
    }
    for (const std::string& name : map.overrides.skyTextures) {
        if (std::ranges::none_of(map.textures,
                                 [&](const bsp::Texture& one) { return bsp::skyTextureKey(one.name) == name; })) {
            tell(Text::tr("The map has no texture “{}”.", name));
        }
    }
}

} // namespace

Job::Job(const Arguments& arguments, Systems systems) {
    applyCodePage(arguments);
    read(arguments, systems, arguments.map(), [](const Text& message) { warn(message); });
}

Job::Job(const Arguments& arguments, const std::filesystem::path& path, std::vector<Text>& warnings) {
    read(arguments, Systems::Any, path, [&warnings](const Text& message) { warnings.push_back(message); });
}

void Job::read(const Arguments& arguments, Systems systems, const std::filesystem::path& path,
               const std::function<void(const Text&)>& tell) {
    seed = chosenSeed(arguments);
    QElapsedTimer clock;
    clock.start();
    opened = openMap(path, chosenOpenOptions(arguments));
    loadMilliseconds = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    std::ranges::for_each(opened.report.warnings, tell);
    warnOfIdleOverrides(map(), tell);
    pcs = readPcsOf(opened);
    const bool meansBuzer = systems == Systems::BuzerFirst || asksForBuzer(arguments) || pcs.stamp.exists;
    profile = chosenProfile(arguments, meansBuzer ? likelyBuzerProfile(map()) : likelyProfile(opened));
    isProfileChosen = arguments.has("profile");
    if (const weather::Profile own = meansBuzer && !isProfileChosen ? likelyProfile(opened) : profile;
        own.system != profile.system) {
        tell(Text::tr("This looks like a map for {}, which ignores BUzer's weather and any .pcs. For that game's own, "
                      "add --profile {}.",
                      own.name, own.id));
    }
    stored = storedWeather(map(), pcs, profile);
    weather::RainEntities edited = stored.entities;
    assignEffects(arguments, edited, profile, map());
    effects = std::move(edited.effects);
    weatherLevel = chosenWeatherLevel(arguments);
    const std::optional<StoredPcs> given = chosenPcs(arguments);
    overriding = chosenOverride(arguments, given, opened.map, profile,
                                source() == weather::Source::None ? std::nullopt : std::optional(weather()));
    if (overriding && stored.source == weather::Source::None && pcs.stamp.exists && !arguments.has("pcs")) {
        tell(Text::tr("--set starts from the defaults, not from the values in {}.", fileNameOf(pcs.path)));
    }
    pcs = given.value_or(pcs);

    std::ranges::for_each(pcs.remarks(), tell);
    for (const weather::Misreading& misreading : stored.misreadings) {
        tell(misreading.message);
    }
}

weather::Weather Job::weather() const {
    if (source() == weather::Source::None) {
        return {};
    }
    return overriding.value_or(
        weather::weatherOf(stored.rainEntities, weather::firstShownModifier(stored.rainEntities)));
}

weather::RainEntities Job::rainEntities() const {
    weather::RainEntities entities = overriding ? weather::rainEntitiesFrom(*overriding) : stored.rainEntities;
    entities.effects = effects;
    return entities;
}

weather::EffectServer Job::effectServer(weather::EffectStart start) const {
    start.weatherLevel = weatherLevel;
    return {effects, profile, map(), start};
}

weather::Weather Job::clientWeather() const {
    const weather::RainEntities entities = rainEntities();
    return weather::clientWeather(entities, weather::firstShownModifier(entities), source(), profile);
}

void Job::refuseAsDry() const {
    if (!pcs.refusal.empty()) {
        throw Error(opened.label(), Text::tr("it has no weather but its .pcs, which was refused"));
    }
    throw Error(opened.label(),
                Text::tr("it has no weather; “squall fit” proposes some, and --set or --pcs gives your own"));
}

} // namespace squall::app
