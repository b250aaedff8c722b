#include "bsp/base/Text.h"
#include "bsp/game/EntityClass.h"
#include "bsp/game/Targets.h"
#include "weather/checks/CheckContext.h"

#include <algorithm>
#include <cmath>

namespace squall::weather {
namespace {

/// A fade's first step comes after a second anyway, and a little more goes unnoticed.
constexpr float longestDryStart = 3;

/// The seconds from a dry start to the first drip. Each step of a fade adds the target rate divided by the steps left,
/// which rounds to 0 while the steps left outnumber the rate.
float secondsUntilWet(const Modifier& modifier) {
    return modifier.fadeTime <= 0 ? 0
                                  : std::max(1.0F, std::ceil(modifier.fadeTime - static_cast<float>(modifier.drips)));
}

void checkSlowStart(CheckContext& context, std::size_t index) {
    const Modifier& modifier = context.rainEntities.modifiers[index];
    // Beside other weather, a rate of 1 is the safe way to switch it off.
    const bool standsForDry = modifier.drips == 1 && context.raining().size() > 1;
    if (const float dry = secondsUntilWet(modifier); dry > longestDryStart && !standsForDry) {
        const Text message =
            Text::tr("From dry weather, nothing falls for the first {} s of this {} s fade: the game fades in whole "
                     "steps, and those towards a rate of {} round down to 0.",
                     formatNumber(dry), formatNumber(modifier.fadeTime), modifier.drips);
        context.report(Problem::SlowStart, index, message).fix =
            context.fixSetting(index, Field::FadeTime, modifier.drips);
    }
}

/// One way in which a modifier is triggered. `by` is null when nothing is known of the trigger.
struct Firing {
    const bsp::Entity* by = nullptr;
    float delay = 0;
    bsp::Role role = bsp::Role::None;
};

void addManagerFirings(const CheckContext& context, const bsp::Entity& manager, std::string_view name,
                       std::vector<Firing>& firings) {
    for (const bsp::KeyValue& pair : manager.pairs) {
        if (bsp::firesName(context.map, std::string_view(pair.key).substr(0, pair.key.find('#')), name,
                           context.profile.targets)) {
            firings.push_back({&manager, gameFloat(pair.value), bsp::Role::MultiManager});
        }
    }
}

std::vector<Firing> firingsOf(const CheckContext& context, std::string_view name) {
    const bsp::Map& map = context.map;
    std::vector<Firing> firings;
    for (const std::size_t index : bsp::entitiesTargeting(map, name, context.profile.targets)) {
        const bsp::Entity& entity = map.entities()[index];
        const std::size_t before = firings.size();
        const bsp::Role role = bsp::classOf(map, entity).role;
        if (role == bsp::Role::MultiManager) {
            addManagerFirings(context, entity, name, firings);
        }
        if (firings.size() == before) {
            firings.push_back({&entity, 0, role});
        }
    }
    if (firings.empty() || bsp::isFiredByGame(name)) {
        firings.emplace_back();
    }
    return firings;
}

/// A firing of a modifier that asks for drips.
struct Restart {
    std::size_t modifier = 0;
    Firing firing;
};

/// Whether the rate can rise again within `life` seconds of the firing `off` having taken it to 0.
bool canFollow(const CheckContext& context, const Firing& off, float fadeOut, const Firing& on, float fadeIn,
               float life) {
    if (on.role == bsp::Role::FiresAtStart) {
        return false;
    }
    if (off.by != on.by || on.role != bsp::Role::MultiManager) {
        return true;
    }
    std::vector<Firing> rounds{{on.by, 0}};
    addManagerFirings(context, *on.by, on.by->value("targetname"), rounds);
    return std::ranges::any_of(rounds, [&](const Firing& round) {
        // A fade finishes a second early, and one that is cut short never gets to 0.
        const float dryFrom = off.delay + (fadeOut > 0 ? std::max(1.0F, std::ceil(fadeOut - 1)) : 0);
        const float fired = round.delay + on.delay;
        return fired >= dryFrom && fired + fadeIn <= dryFrom + life;
    });
}

float longestLife(const CheckContext& context) {
    const Weather weather = context.received(std::nullopt);
    float depth = 0;
    for (const Floor& floor : context.survey.floors().all) {
        depth = std::max(depth, weather.height < floor.birthLimit ? weather.height - floor.z : 0);
    }
    return depth / weather.fallSpeed();
}

void checkSticking(CheckContext& context, std::size_t index, std::span<const Restart> restarts, float life) {
    const Modifier& off = context.rainEntities.modifiers[index];
    const std::vector<Firing> stops = firingsOf(context, off.name);
    const auto restart = std::ranges::find_if(restarts, [&](const Restart& on) {
        const float fadeIn = secondsUntilWet(context.rainEntities.modifiers[on.modifier]);
        return std::ranges::any_of(
            stops, [&](const Firing& stop) { return canFollow(context, stop, off.fadeTime, on.firing, fadeIn, life); });
    });
    if (restart != restarts.end()) {
        const Text message = Text::tr(
            "This modifier takes the rate to 0. If {} is triggered in the {:.1f} s before the last drip lands, the "
            "weather stays off until it is switched off again or the map reloads. A rate of 1 looks as dry "
            "and cannot stick.",
            context.nameOf(restart->modifier), life);
        context.report(Problem::SticksOff, index, message).fix = context.fixSetting(index, Field::Drips, 1);
    }
}

} // namespace

void checkFades(CheckContext& context) {
    const std::vector<Modifier>& modifiers = context.rainEntities.modifiers;
    std::vector<Restart> restarts;
    for (const std::size_t index : context.raining()) {
        if (!modifiers[index].isConstant() && !context.stop.stop_requested()) {
            checkSlowStart(context, index);
            for (const Firing& firing : firingsOf(context, modifiers[index].name)) {
                restarts.push_back({index, firing});
            }
        }
    }
    // Rain that starts only once cannot start again.
    if (restarts.empty() || (restarts.size() == 1 && restarts.front().firing.role == bsp::Role::FiresOnce)) {
        return;
    }
    const float life = longestLife(context);
    for (std::size_t index = 0; index < modifiers.size() && life > 0 && !context.stop.stop_requested(); ++index) {
        if (!modifiers[index].isConstant() && modifiers[index].drips == 0) {
            checkSticking(context, index, restarts, life);
        }
    }
}

} // namespace squall::weather
