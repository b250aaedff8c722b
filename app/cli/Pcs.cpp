#include "app/cli/Job.h"
#include "app/cli/Output.h"
#include "app/options/EffectOptions.h"
#include "bsp/base/Text.h"

namespace squall::app {
namespace {

Outcome runPcs(const Arguments& arguments) {
    const Job job(arguments, Job::Systems::BuzerFirst);
    if (!job.profile.hasBuzerCode()) {
        refusePcs(job.opened.label(), job.profile);
    }
    if (job.source() == weather::Source::None) {
        job.refuseAsDry();
    }
    const QJsonObject json{{"weather", weatherJson(job.weather())}};
    if (!arguments.has("output")) {
        // The old file's comments are left out, since they could hold codes that a terminal obeys.
        return printedFile(weather::writePcs(job.weather()), json);
    }
    savePcsOf(job, job.weather(), arguments.path("output"));
    return wroteFile(arguments.path("output"), json);
}

} // namespace

Command pcsCommand() {
    return {Text::tr("Write the weather as a .pcs"),
            Options{{"output", "OUT.pcs", Text::tr("The file to write (default: standard output)")}} + jobOptions(),
            runPcs};
}

} // namespace squall::app
