#include "weather/systems/buzer/Message.h"

#include <cmath>

namespace squall::weather {

int highestSendable(const Profile& profile, Field field) {
    return infoOf(field).isInteger || profile.hasLargeCoordinates ? 32767 : 4095;
}

double afterMessage(const Profile& profile, Field field, double value) {
    if (field == Field::FadeTime) {
        return value;
    }
    // Adding 0 turns -0 into 0.
    if (profile.hasLargeCoordinates && !infoOf(field).isInteger) {
        return std::fmod(std::round(value), 32768) + 0.0;
    }
    const double stepsPerUnit = infoOf(field).isInteger ? 1 : 8;
    const double steps = std::trunc(value * stepsPerUnit);
    return (steps - 65536 * std::floor((steps + 32768) / 65536) + 0.0) / stepsPerUnit;
}

Weather afterMessage(const Profile& profile, const Weather& weather) {
    Weather received;
    for (const FieldInfo& info : weatherFields()) {
        setValue(received, info.field, afterMessage(profile, info.field, valueOf(weather, info.field)));
    }
    return received;
}

bool wouldWrap(const Profile& profile, Field field, double value) {
    return std::abs(afterMessage(profile, field, value) - value) >= 1;
}

} // namespace squall::weather
