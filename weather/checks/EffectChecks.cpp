#include "bsp/base/Strings.h"
#include "weather/checks/CheckContext.h"
#include "weather/host/EffectClasses.h"

#include <algorithm>
#include <cmath>

namespace squall::weather {
namespace {

/// A number that the game reads otherwise than it was meant, or that does not fit its message.
void checkNumber(CheckContext& context, std::size_t index, const FieldInfo& info) {
    const Effect& effect = context.rainEntities.effects[index];
    const std::string text = textOf(effect, info);
    const std::optional<double> meant = readNumber(text).value;
    const double game = valueOf(effect, info);
    if (trimmed(text).empty() || (meant && info.zeroIsDefault && *meant <= 0) ||
        (meant && std::abs(*meant - game) < (info.bits > 0 ? 1 / info.resolution : 1e-5 * std::abs(*meant) + 1e-9))) {
        return;
    }
    const double wanted = meant ? std::clamp(*meant, 0.0, info.limit) : game;
    context
        .reportEffect(Problem::ValueChanged, index,
                      Text::tr("The game takes {} “{}” as {}.", info.name(), excerpt(text), formatNumber(game)))
        .fix = context.fixEffect(index, info, wanted);
}

void checkTrigger(CheckContext& context, std::size_t index, const EffectClass& own) {
    const Effect& effect = context.rainEntities.effects[index];
    const bool isFired = !effect.name.empty() && context.timeline.isFired(effect.name);
    if (!own.isSwitched() && isFired) {
        context.reportEffect(Problem::EffectIgnored, index,
                             Text::tr("In {} this is on for the whole map, and firing it does nothing.", own.owner));
    } else if (!own.startsOn(effect) && !isFired) {
        context
            .reportEffect(Problem::NeverTriggered, index,
                          Text::tr("It starts off and nothing in the map fires it, so the player never sees it."))
            .fix = context.fixBy(Text::tr("Start it on"),
                                 [index](RainEntities& edited) { edited.effects[index].spawnflags ^= startFlag; });
    }
}

void reportOverruled(CheckContext& context, std::size_t index, const EffectClass& own) {
    const Effect& effect = context.rainEntities.effects[index];
    const Text message =
        effect.isFog()
            ? Text::tr("{} uses only a map's first env_fog, and ignores this one.", own.owner)
            : Text::tr("{} has one weather for the whole map, and rain wins over snow. This entity changes nothing.",
                       own.owner);
    context.reportEffect(effect.isFog() ? Problem::DuplicateFog : Problem::EffectIgnored, index, message).fix =
        context.fixByDeleting(index);
}

/// What the map already holds is another game's weather, which has a note of its own.
void reportIfUnsaved(CheckContext& context, std::size_t index) {
    if (!context.rainEntities.effects[index].source) {
        context
            .reportEffect(Problem::EffectIgnored, index,
                          Text::tr("The mod that is chosen has no code for this, but Save would write it."))
            .fix = context.fixByDeleting(index);
    }
}

void checkSystem(CheckContext& context) {
    const Profile& profile = context.profile;
    const std::vector<Effect>& effects = context.rainEntities.effects;
    if (!profile.hasBuzerCode() && context.rainEntities.hasRain() && context.input.source != Source::Pcs) {
        context
            .report(Problem::NoRainCode,
                    Text::tr("{} has no code for {} and {}, so the player sees none of their weather.", profile.name,
                             profile.settingsClass, profile.modifierClass))
            .fix = context.fixBy(Text::tr("Delete them"), [](RainEntities& edited) {
            while (!edited.modifiers.empty()) {
                removeModifier(edited, edited.modifiers.size() - 1);
            }
            edited.settings.reset();
            edited.laterSettings.clear();
        });
    }
    const auto bare = std::ranges::find_if(effects, [&](const Effect& effect) {
        return !effect.isFog() && effect.source && classOf(effect, profile) != nullptr;
    });
    if (context.input.isProfileGuessed && profile.system == System::CounterStrike && bare != effects.end()) {
        context
            .report(Problem::OtherWeather,
                    Text::tr("This {} has no settings, so Squall takes it for Counter-Strike's. If it is "
                             "Featureful's or XashXT's, choose that mod.",
                             bare->className))
            .viewpoint = context.survey.viewOf(bare->origin);
    }
    if (effects.size() > maxEffects) {
        context.report(Problem::ParticleLimit, Text::tr("The map has {} entities of fog, rain and snow. Squall shows "
                                                        "and checks the first {}, and keeps the rest as they are.",
                                                        effects.size(), maxEffects));
    }
}

} // namespace

void checkEffects(CheckContext& context) {
    checkSystem(context);
    const std::span<const Effect> effects = playedEffects(context.rainEntities.effects);
    for (std::size_t index = 0; index < effects.size() && !context.stop.stop_requested(); ++index) {
        const EffectClass* own = classOf(effects[index], context.profile);
        if (own == nullptr) {
            reportIfUnsaved(context, index);
            continue;
        }
        if (isOverruled(effects, effects[index], context.profile)) {
            reportOverruled(context, index, *own);
            continue;
        }
        for (const FieldInfo& info : own->fields) {
            if (info.type == FieldType::Number) {
                checkNumber(context, index, info);
            }
        }
        checkTrigger(context, index, *own);
        (effects[index].isFog() ? checkFog : checkEmitter)(context, index, *own);
    }
    checkEmitters(context);
}

} // namespace squall::weather
