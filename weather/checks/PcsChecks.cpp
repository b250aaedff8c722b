#include "bsp/base/Text.h"
#include "weather/analysis/Fit.h"
#include "weather/checks/CheckContext.h"
#include "weather/entities/EntityReader.h"

namespace squall::weather {
namespace {

void reportUnreadByProfile(CheckContext& context, const RainEntities& entities, const std::optional<Weather>& saved) {
    if (saved && entities.settings && weatherOf(entities, firstShownModifier(entities)) == *saved) {
        return;
    }
    Finding& finding = context.report(Problem::PcsIgnored, Text::tr("The rain code of the {} profile reads no .pcs, so "
                                                                    "the player gets none of this file's weather.",
                                                                    context.profile.id));
    if (!context.profile.hasBuzerCode()) {
        return;
    }
    if (context.input.source == Source::Pcs) {
        finding.fix = writingEntities();
    } else if (saved && !context.rainEntities.hasRain()) {
        finding.fix = context.fixBy(Text::tr("Use its weather as entities"), [&](RainEntities& edited) {
            applyConstantWeather(edited, *saved, placeInRain(context.survey, saved->height));
        });
    }
}

void checkReading(CheckContext& context, const PcsFile& file) {
    if (!file.reading) {
        context.report(
            Problem::PcsMisread,
            joined(file.refusal, Text::tr("The game reads the file without a word, but not as it was meant.")));
    } else if (const std::vector<Misreading>& misreadings = file.reading->misreadings; !misreadings.empty()) {
        constexpr std::size_t mostListed = 8;
        Text message = Text::tr("The game misreads the .pcs.");
        for (const Misreading& misreading : std::span(misreadings).first(std::min(mostListed, misreadings.size()))) {
            message = joined(message, misreading.message);
        }
        context.report(Problem::PcsMisread, message).fix = Fix{Text::tr("Rewrite the .pcs"), FixAction::RewritePcs};
    }
}

void checkRate(CheckContext& context) {
    const ModifierIndex shown = firstShownModifier(context.rainEntities);
    if (context.input.source == Source::Pcs && context.received(shown).drips == 0) {
        const Text message = Text::tr("The .pcs gives a rate of 0, so nothing falls. Its key for the rate is "
                                      "“drips”, and a key that is left out counts as 0.");
        context.report(Problem::NoDrips, shown, message).fix =
            context.fixSetting(shown, Field::Drips, infoOf(Field::Drips).defaultValue);
    }
}

} // namespace

void checkPcs(CheckContext& context) {
    checkRate(context);
    const CheckInput& input = context.input;
    const bool isPcsOrOverride = context.isPcsOrOverride();
    const RainEntities entities =
        isPcsOrOverride ? readRainEntities(context.map.entities(), context.profile).rainEntities : context.rainEntities;
    std::optional<Weather> saved;
    if (input.pcs && input.pcs->reading) {
        saved = input.pcs->reading->weather;
    }

    const bool isRead =
        Server(entities, context.profile, {Weather(), input.isDeathmatch.value_or(false)}).source() == Source::Pcs;
    // An override is judged as the weather in force, wherever its file lies.
    const bool isOverride = input.source == Source::Override;
    if (input.pcs && (isRead || isOverride)) {
        checkReading(context, *input.pcs);
    }
    if (isRead && (input.pcs || isPcsOrOverride) && input.mapName.size() > maxPcsMapNameBytes) {
        const Text message =
            Text::tr("The map's name is {} bytes long. The game has room for {} when it looks for the .pcs, so it "
                     "finds no weather or crashes. Rename the map, or use entities.",
                     input.mapName.size(), maxPcsMapNameBytes);
        context.report(Problem::NameTooLong, message).fix =
            isPcsOrOverride ? std::optional(writingEntities()) : std::nullopt;
    }
    if (isRead || isOverride || (!input.pcs && !isPcsOrOverride)) {
        return;
    }
    if (context.profile.readsPcs) {
        context.report(Problem::PcsIgnored,
                       Text::tr("The map has {}, so the game ignores the .pcs beside it, even while the entities "
                                "give no rain. Delete the file, or remove the entities.",
                                context.profile.settingsClass));
    } else {
        reportUnreadByProfile(context, entities, saved);
    }
}

} // namespace squall::weather
