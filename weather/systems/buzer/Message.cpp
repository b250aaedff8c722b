#include "weather/systems/buzer/Message.h"

#include <cmath>

namespace squall::weather {
namespace {

double stepsPerUnit(Field field) {
    return infoOf(field).isInteger ? 1 : 8;
}

} // namespace

double afterMessage(Field field, double value) {
    if (field == Field::FadeTime) {
        return value;
    }
    const double steps = std::trunc(value * stepsPerUnit(field));
    // Adding 0 turns -0 into 0.
    return (steps - 65536 * std::floor((steps + 32768) / 65536) + 0.0) / stepsPerUnit(field);
}

Weather afterMessage(const Weather& weather) {
    Weather received;
    for (const FieldInfo& info : weatherFields()) {
        setValue(received, info.field, afterMessage(info.field, valueOf(weather, info.field)));
    }
    return received;
}

bool wouldWrap(Field field, double value) {
    return std::abs(afterMessage(field, value) - value) >= 1;
}

} // namespace squall::weather
