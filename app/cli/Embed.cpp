#include "app/cli/Job.h"
#include "app/cli/Output.h"
#include "app/files/SourceFile.h"
#include "app/files/WeatherOutput.h"
#include "app/options/EffectOptions.h"
#include "bsp/base/Text.h"

#include <algorithm>
#include <optional>

namespace squall::app {
namespace {

weather::RainEntities importedWeather(const Job& job, const std::filesystem::path& from) {
    Remarks remarks;
    weather::RainEntities rainEntities = weatherFrom(from, job.opened, job.profile, remarks);
    warn(remarks);
    return rainEntities;
}

weather::RainEntities ownWeather(const Job& job) {
    // Falling back to the map's own profile, and to the .pcs, lets embed convert weather for a profile that has other
    // class names or reads no .pcs.
    return job.stored.entities.hasRain() || !job.profile.hasBuzerCode()
               ? job.stored.entities
               : storedWeather(job.map(), {}, likelyBuzerProfile(job.map())).entities;
}

weather::RainEntities rainEntitiesToEmbed(const Job& job, const Arguments& arguments) {
    const std::filesystem::path from = arguments.path("from");
    weather::RainEntities rainEntities = from.empty() ? ownWeather(job) : importedWeather(job, from);
    if (from.empty()) {
        rainEntities.effects = job.stored.entities.effects;
    }
    const weather::RainEntities before = rainEntities;
    assignEffects(arguments, rainEntities, job.profile, job.map());
    const bool setsEffects = rainEntities != before;
    // Fog that is set leaves the rain in its .pcs.
    const bool takesPcs = from.empty() && !setsEffects && job.profile.hasBuzerCode() &&
                          (job.source() == weather::Source::Pcs || (!rainEntities.settings && job.pcs.reading));
    if (job.overriding || takesPcs) {
        weather::applyConstantWeather(rainEntities, job.overriding ? *job.overriding : job.pcs.reading->weather,
                                      placeForEntities(job.map()));
        if (!job.profile.firesConstantsOnce &&
            !std::ranges::all_of(rainEntities.modifiers, &weather::Modifier::isConstant)) {
            warn(Text::tr("The constant modifier wins: the map's named modifiers are kept, but triggering them will do "
                          "nothing."));
        }
    } else if (rainEntities.isEmpty() && !setsEffects) {
        job.refuseAsDry();
    }
    return rainEntities;
}

Remarks saveIntoSource(const std::filesystem::path& target, const Job& job, const weather::RainEntities& rainEntities) {
    if (!FileStamp::of(target).exists && !rainEntities.isEmpty() &&
        (rainEntities.hasRain() || !rainEntities.leavesEffects)) {
        return saveWeatherAlone(target, job.opened, rainEntities, job.profile);
    }
    SourceFile source(target);
    source.setWeather(job.opened, rainEntities, job.profile);
    if (source.replacesOtherWeather() && !rainEntities.isEmpty()) {
        warn(Text::tr("{} had other weather than the compiled map, and this replaces it.", fileNameOf(target)));
    }
    return source.save();
}

Outcome runEmbed(const Arguments& arguments) {
    const std::filesystem::path target = arguments.requiredPath("output");
    const std::string extension = extensionOf(target);
    if (extension != ".bsp" && extension != ".ent" && extension != ".map") {
        refuseOption("output", Text::tr("the name must end in .map, .ent or .bsp"));
    }
    if (arguments.has("from") && arguments.has("remove")) {
        refuseOption("from", Text::tr("it cannot be given with --remove"));
    }
    const Job job(arguments, arguments.has("remove") ? Job::Systems::BuzerFirst : Job::Systems::Any);
    const weather::RainEntities rainEntities = arguments.has("remove")
                                                   ? withoutPrecipitation(job.stored.entities, job.profile)
                                                   : rainEntitiesToEmbed(job, arguments);
    warn(entityHazards(job.opened, rainEntities, job.profile));
    if (extension == ".map") {
        warn(saveIntoSource(target, job, rainEntities));
        return wroteFile(target);
    }
    warn(saveEntities(target, job.opened, rainEntities, job.profile,
                      arguments.has("no-backup") ? Backup::None : Backup::Keep));
    Outcome outcome = wroteFile(entityDestination(target, job.opened));
    if (const std::optional<Text> advice = disconnectAdvice(job.profile); advice && !outcome.text.empty()) {
        outcome.text += line(*advice);
    }
    return outcome;
}

} // namespace

Command embedCommand() {
    return {Text::tr("Write the weather into the map as entities"),
            Options{{"output", "OUT.bsp|.ent|.map",
                     Text::tr("The map, entity file or source to write; it may be MAP itself")},
                    {"from", "FILE", Text::tr("Take the weather and its wiring from this .map, .ent or .bsp")},
                    {"no-backup", "", Text::tr("Keep no backup of a .bsp or .ent, as after a compile")},
                    {"remove", "", Text::tr("Take the rain entities out instead")}} +
                jobOptions(),
            runEmbed};
}

} // namespace squall::app
