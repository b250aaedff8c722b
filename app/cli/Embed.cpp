#include "app/cli/Job.h"
#include "app/cli/Output.h"
#include "app/files/WeatherOutput.h"
#include "bsp/base/Text.h"

#include <algorithm>

namespace squall::app {
namespace {

weather::RainEntities rainEntitiesToEmbed(const Job& job) {
    // Falling back to the map's own profile, and to the .pcs, lets embed convert weather for a profile that has other
    // class names or reads no .pcs.
    weather::RainEntities rainEntities = job.stored.entities.isEmpty()
                                             ? storedWeather(job.map(), {}, likelyProfile(job.map())).entities
                                             : job.stored.entities;
    const bool takesPcs = job.source() == weather::Source::Pcs || (!rainEntities.settings && job.pcs.reading);
    if (job.overriding || takesPcs) {
        weather::applyConstantWeather(rainEntities, job.overriding ? *job.overriding : job.pcs.reading->weather,
                                      placeForEntities(job.map()));
        if (!job.profile.firesConstantsOnce &&
            !std::ranges::all_of(rainEntities.modifiers, &weather::Modifier::isConstant)) {
            warn(Text::tr("The constant modifier wins: the map's named modifiers are kept, but triggering them will do "
                          "nothing."));
        }
    } else if (rainEntities.isEmpty()) {
        job.refuseAsDry();
    }
    return rainEntities;
}

Outcome runEmbed(const Arguments& arguments) {
    const std::filesystem::path target = arguments.requiredPath("output");
    if (extensionOf(target) != ".bsp" && extensionOf(target) != ".ent") {
        refuseOption("output", Text::tr("the name must end in .bsp or .ent"));
    }
    const Job job(arguments);
    const weather::RainEntities rainEntities =
        arguments.has("remove") ? weather::RainEntities() : rainEntitiesToEmbed(job);
    warn(entityHazards(job.opened, rainEntities, job.profile));
    warn(saveEntities(target, job.opened, rainEntities, job.profile));
    return wroteFile(entityDestination(target, job.opened));
}

} // namespace

Command embedCommand() {
    return {
        Text::tr("Write the weather into the map as entities"),
        Options{{"output", "OUT.bsp|OUT.ent", Text::tr("The map or the entity file to write; it may be MAP itself")},
                {"remove", "", Text::tr("Take the rain entities out instead")}} +
            jobOptions(),
        runEmbed};
}

} // namespace squall::app
