#include "app/cli/Output.h"
#include "app/files/WeatherOutput.h"
#include "app/options/EffectOptions.h"
#include "app/options/Options.h"
#include "bsp/base/Text.h"

namespace squall::app {
namespace {

weather::FgdOptions chosenFgdOptions(const Arguments& arguments, const weather::Profile& profile) {
    weather::FgdOptions options;
    if (arguments.choice("lang", {"en", "ru"}) == 1U) {
        options.language = weather::FgdLanguage::Russian;
    }
    if (const auto encoding = arguments.choice("encoding", {"utf-8", "utf8", "cp1251", "windows-1251"})) {
        options.encoding = *encoding < 2 ? weather::FgdEncoding::Utf8 : weather::FgdEncoding::Cp1251;
    }
    const std::optional<StoredPcs> pcs = chosenPcs(arguments);
    if (pcs) {
        warn(pcs->remarks());
    }
    if (pcs || arguments.has("set")) {
        options.defaults = withAssignments(arguments, pcs ? pcs->reading->weather : weather::defaultWeather());
    }
    weather::RainEntities defaults;
    assignEffects(arguments, defaults, profile, bsp::Map());
    options.effects = defaults.effects;
    options.hasEffectDefaults = true;
    return options;
}

Outcome runFgd(const Arguments& arguments) {
    const weather::Profile profile = chosenProfile(arguments, weather::defaultProfile());
    std::string bytes = makeFgd(arguments.path("merge"), profile, chosenFgdOptions(arguments, profile));
    if (!arguments.has("output")) {
        return printedFile(std::move(bytes));
    }
    warn(saveFgd(arguments.path("output"), bytes));
    return wroteFile(arguments.path("output"));
}

} // namespace

Command fgdCommand() {
    return {Text::tr("Write the entities' FGD entries; --pcs and --set give their defaults"),
            Options{{"output", "OUT.fgd", Text::tr("The file to write (default: standard output)")},
                    {"lang", "en|ru", Text::tr("The language of the captions (default en)")},
                    {"encoding", "utf-8|cp1251", Text::tr("For Russian captions (default cp1251)")},
                    {"merge", "GAME.fgd", Text::tr("Write this FGD with the entries merged in")}} +
                overrideOptions() + commonOptions(),
            runFgd, MapCount::None};
}

} // namespace squall::app
