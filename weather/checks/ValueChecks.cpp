#include "bsp/base/Text.h"
#include "weather/analysis/Fit.h"
#include "weather/checks/CheckContext.h"
#include "weather/systems/buzer/Message.h"

#include <algorithm>
#include <cmath>

namespace squall::weather {
namespace {

double nearestSendable(const CheckContext& context, Field field, double value) {
    const double widest = highestSendable(context.profile, field);
    switch (field) {
    case Field::Height:
        return rainingHeight(context.survey, context.profile);
    case Field::Mode:
        return 1;
    case Field::Drips:
        return std::min<double>(std::abs(value), maxMessageDrips);
    default:
        return std::clamp(value, -widest, widest);
    }
}

void checkWrapping(CheckContext& context, Owner owner, ModifierIndex modifier) {
    for (const FieldInfo& info : weatherFields()) {
        const double value = valueOf(context.rainEntities, modifier, info.field);
        if (info.owner != owner || !wouldWrap(context.profile, info.field, value)) {
            continue;
        }
        const double arrives = afterMessage(context.profile, info.field, value);
        const int highest = highestSendable(context.profile, info.field);
        const bool isSymmetric = context.profile.hasLargeCoordinates && !info.isInteger;
        Text message =
            Text::tr("{} is {}, but the player gets {}: the server's message holds only {} to {}.", info.label(),
                     formatNumber(value), formatNumber(arrives), isSymmetric ? -highest : -highest - 1, highest);
        if (info.field == Field::Drips && arrives < 0) {
            message = joined(message, Text::tr("A negative rate can hang the game."));
        }
        context.report(Problem::ValueWraps, modifier, message).fix =
            context.fixSetting(modifier, info.field, nearestSendable(context, info.field, value));
    }
}

} // namespace

void checkValues(CheckContext& context) {
    const bool isSent = context.input.source == Source::Entities;
    if (isSent) {
        checkWrapping(context, Owner::Settings, std::nullopt);
    }
    for (std::size_t modifier = 0; modifier < context.rainEntities.modifiers.size(); ++modifier) {
        if (isSent) {
            checkWrapping(context, Owner::Modifier, modifier);
        }
        if (const int rate = context.rainEntities.modifiers[modifier].drips; rate < 0) {
            const Text message =
                Text::trn("The rate is {}. With a negative rate the game keeps all {} drips falling, and hangs "
                          "wherever none can be born.",
                          "The rate is {}. With a negative rate the game keeps {} drip falling, and hangs "
                          "wherever none can be born.",
                          context.profile.maxDrips, rate, context.profile.maxDrips);
            context.report(Problem::NegativeRate, modifier, message).fix =
                context.fixSetting(modifier, Field::Drips, nearestSendable(context, Field::Drips, rate));
        }
    }
    if (!context.possibleWeathers().empty() && std::abs(context.received(std::nullopt).distance) < 1) {
        const Text message = Text::tr("The distance is {}, so every drip falls in one column over the player's "
                                      "head. A distance that is left out counts as 0.",
                                      formatNumber(context.received(std::nullopt).distance));
        context.report(Problem::ZeroDistance, message).fix =
            context.fixSetting(std::nullopt, Field::Distance, infoOf(Field::Distance).defaultValue);
    }
}

} // namespace squall::weather
