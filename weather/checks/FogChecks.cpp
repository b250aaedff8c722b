#include "weather/checks/CheckContext.h"
#include "weather/entities/Dialects.h"
#include "weather/host/EffectClasses.h"
#include "weather/host/EffectEdits.h"
#include "weather/systems/fog/Fog.h"
#include "weather/systems/fog/FogClasses.h"

#include <algorithm>

namespace squall::weather {
namespace {

void reportNoFog(CheckContext& context, std::size_t index, const EffectClass& own, const Fog& fog) {
    const Effect& effect = context.rainEntities.effects[index];
    const FieldInfo* end = own.find("enddist") != nullptr ? own.find("enddist") : own.find("iuser3");
    if (end != nullptr) {
        const Text message =
            own.find("density") != nullptr && own.number(effect, end->entityKey) == 0
                ? Text::tr("{} draws no fog without an enddist, even where only the density counts.", own.owner)
                : Text::tr("The fog ends at {}, which is not beyond its start at {}, so the game draws none.",
                           formatNumber(fog.end), formatNumber(fog.start));
        context.reportEffect(Problem::NoFog, index, message).fix =
            context.fixEffect(index, *end, std::min<double>(std::max(2 * fog.start, 2000.0F), end->limit));
    } else if (!effect.isWorld()) {
        const Text message = Text::tr("{} takes a density above 0 and up to {}. With {} it draws no fog.", own.owner,
                                      formatNumber(maxCounterStrikeDensity), formatNumber(fog.density));
        context.reportEffect(Problem::NoFog, index, message).fix =
            context.fixEffect(index, *own.find("density"), 0.001);
    }
}

} // namespace

void checkFog(CheckContext& context, std::size_t index, const EffectClass& own) {
    const std::vector<Effect>& effects = context.rainEntities.effects;
    const Effect& effect = effects[index];
    const Fog fog = own.fog(own, effect);
    if (!fog.isOn()) {
        reportNoFog(context, index, own, fog);
        return;
    }
    if (const EffectIndex shown = firstShownEffect(effects, context.profile, EffectKind::Fog);
        own.startsOn(effect) && shown != index) {
        context
            .reportEffect(Problem::DuplicateFog, index,
                          Text::tr("This fog starts on, and so does a later one, which replaces it."))
            .fix = context.fixByDeleting(index);
    }
    const auto isModsOwn = [&](const bsp::Entity& entity) {
        return entity.className() == "env_fog" && !isEffect(entity, context.profile);
    };
    if (!effect.isWorld() && std::ranges::any_of(context.map.entities(), isModsOwn)) {
        context.reportEffect(Problem::FogQuirk, index,
                             Text::tr("These are the keys of {}, but the map also has a mod's own env_fog with other "
                                      "keys. That mod will not read these.",
                                      own.owner));
    }
    const FieldInfo* type = own.find("fogtype");
    if (type != nullptr && valueOf(effect, *type) == 0 && gameFloat(effect.value("density")) <= 0) {
        context
            .reportEffect(Problem::FogQuirk, index,
                          Text::tr("With no fogtype and no density, {} ignores the start and the end, and draws exp2 "
                                   "fog of density 0.001.",
                                   own.owner))
            .fix = context.fixBy(Text::tr("Make it linear"),
                                 [&](RainEntities& edited) { setValue(edited.effects[index], *type, 3); });
    } else if (context.profile.id == "spirit" && own.fade == FogFade::Whole && own.number(effect, "fadein") == 0) {
        context
            .reportEffect(Problem::FogQuirk, index,
                          Text::tr("By its source, Spirit 1.8 never shows a map's first fog if that has no fade in."))
            .fix = context.fixEffect(index, *own.find("fadein"), 1);
    } else if (&own == &fogClass(FogCode::PrimeXt)) {
        context.reportEffect(Problem::FogQuirk, index,
                             Text::tr("By its source, PrimeXT ignores the fog's colour, and draws a grey that grows "
                                      "lighter with the density."));
    }
}

} // namespace squall::weather
